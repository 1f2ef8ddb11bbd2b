### Counted nouns. COUNT sets the thousands apart.

amount-states = { $count ->
    [1] 1 state
   *[other] { COUNT($count) } states
}
amount-nodes = { $count ->
    [1] 1 node
   *[other] { COUNT($count) } nodes
}
amount-leaves = { $count ->
    [1] 1 leaf
   *[other] { COUNT($count) } leaves
}
amount-leaves-scored = { $count ->
    [1] 1 leaf scored
   *[other] { COUNT($count) } leaves scored
}
amount-cuts = { $count ->
    [1] 1 cut
   *[other] { COUNT($count) } cuts
}
amount-repeats = { $count ->
    [1] 1 repeat
   *[other] { COUNT($count) } repeats
}
amount-moves = { $count ->
    [1] 1 move
   *[other] { COUNT($count) } moves
}
amount-plies = { $count ->
    [1] 1 ply
   *[other] { COUNT($count) } plies
}
amount-levels = { $count ->
    [1] 1 level
   *[other] { COUNT($count) } levels
}
amount-cells = { $count ->
    [1] 1 cell
   *[other] { COUNT($count) } cells
}
amount-rows = { $count ->
    [1] 1 row
   *[other] { COUNT($count) } rows
}
amount-positions = { $count ->
    [1] 1 position
   *[other] { COUNT($count) } positions
}
amount-games = { $count ->
    [1] 1 game
   *[other] { COUNT($count) } games
}
amount-openings = { $count ->
    [1] 1 opening
   *[other] { COUNT($count) } openings
}
amount-iterations = { $count ->
    [1] 1 iteration
   *[other] { COUNT($count) } iterations
}
amount-mistakes = { $count ->
    [1] 1 mistake
   *[other] { COUNT($count) } mistakes
}
amount-steps = { $count ->
    [1] 1 step
   *[other] { COUNT($count) } steps
}
amount-questions = { $count ->
    [1] 1 question
   *[other] { COUNT($count) } questions
}
amount-variants = { $count ->
    [1] 1 variant
   *[other] { COUNT($count) } variants
}
# A move's place: "2nd of 3".
# Arguments: $place, $count
amount-place-among = { NUMBER($place, type: "ordinal") ->
    [one] { $place }st
    [two] { $place }nd
    [few] { $place }rd
   *[other] { $place }th
} of { $count }
