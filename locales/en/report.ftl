### Tables, and what stands above and below them.

# Arguments: $first, $last
report-and = { $first } and { $last }
report-chance = chance
report-yes = yes
report-no = no
report-none = none
# Arguments: $some, $count
report-and-more = { $some } and { $count } more

report-generation = Gen.
report-state = State
report-played = Move
report-level = Level
report-value = Value
report-sum = Sum
report-parent = Parent
report-expansion = Expansion
report-notes = Notes
report-depth = Depth
report-leaves-so-far = Leaves so far
report-term = Term
report-counted = Counted
report-alpha-cut = alpha cut
report-beta-cut = beta cut
report-short-cut = { $letter } cut
report-skips = prunes { $moves }
report-skipped = pruned
report-same-as = same as { $id }
report-wins = { $mark } wins
report-draw = draw

report-tic-tac-toe = Tic-tac-toe
report-connect-four = Connect Four
report-white = X
report-black = O
# Arguments: $mark, $side
report-mark-as = { $mark } ({ $side })
# Arguments: $game, $result
report-finished = { $game }, game over: { $result }
# Arguments: $root, $role
report-tree-from = Tree with root { $root } ({ $role })

report-best-move = Best move
# Arguments: $value, $side, $root
report-value-for = { $value } for { $side }, which is { $root } for MAX
report-marked-strategy = Strategy (*)
report-counts = Counts
report-by-ply = States by ply
report-scored = Leaves scored
report-conventions = Conventions
# Arguments: $levels, $states
report-top-levels = Only the top { $levels } of { $states } are shown; --all shows everything.
report-symmetric = Left out by symmetry
report-mirrors = Image of
report-how = How
report-mirror-left-right = mirrored left to right
report-mirror-top-bottom = mirrored top to bottom
report-half-turn = turned 180°
report-quarter-right = turned 90° clockwise
report-quarter-left = turned 90° anticlockwise
report-mirror-diagonal = mirrored in the \ diagonal
report-mirror-antidiagonal = mirrored in the / diagonal
report-reordered = the same heaps
report-equivalent = equivalent

report-minimax = minimax
report-expectimax = expectimax
report-expectiminimax = expectiminimax
report-expectiminimax-with-cuts = expectiminimax with alpha-beta
report-alphabeta = alpha-beta
report-negamax = negamax (values are for the player to move)
report-negamax-alphabeta = negamax alpha-beta (values are for the player to move)
report-to-depth = depth { $depth }
report-to-the-end = full depth
report-deepening = iterative deepening
report-evaluation = evaluation { $name }
report-symmetry-on = symmetry on
report-symmetry-off = symmetry off
report-transpositions = transpositions
report-order-left = left to right
report-order-right = right to left
report-order-stack = stack order (last child first)
report-order-eval = best estimate first
report-order-best = best move first
report-order-worst = worst move first
report-order-previous = ordered by the last round
report-cut-equal = cuts at equal values
report-cut-strict = no cut at equal values
report-returns-soft = fail-soft values
report-returns-bound = values start from α or β
report-returns-clamp = values stay between α and β
report-no-deep-cuts = no deep cuts
report-window = window { $interval }
report-leaf-range = leaves in { $interval }
report-win = win { $score }
report-win-quickest = win { $score } minus 1 per ply
report-game-ended = The game is over ({ $result }), so the formula is not used.
report-symmetry-only = only the symmetries that the evaluation keeps ({ $kept })
report-symmetry-broken = symmetry off (the evaluation is not known to keep any)
report-order-fewest = the order that scores the fewest leaves
report-pruned = Pruned
report-nothing = nothing
# Arguments: $moves, $id
report-at-state = { $moves } at state { $id }
# Arguments: $tops, $nodes, $leaves
report-pruned-size = { $tops } ({ $nodes } in all, { $leaves })
# Arguments: $tops, $nodes
report-pruned-many = { $tops } (more than { $nodes } in all)
report-tied-with = tied with { $others }
report-is-loop = loop
report-no-chance-cuts = no cuts across chance
# Arguments: $game, $mover
report-game-to-move = { $game }, { $mover } to move
report-order-random = random order
# Arguments: $game, $state
report-with-state = { $game }: { $state }
# Arguments: $game, $heaps
report-with-heaps = { $game } with heaps { $heaps }
report-nim = Nim
report-grundy = Grundy's game
report-subtraction = Subtraction game (take { $amounts })
# Arguments: $length, $size
report-in-a-row = { $length } in a row on { $size }
report-falling = { $game }, with falling pieces
