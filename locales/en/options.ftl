### What the browser page calls the options, their values and the samples.

# Arguments: $word, $meaning
options-explained = { $word }: { $meaning }
options-preset-galo = Universidade Aberta (Jogo do Galo)
options-preset-aima = Russell and Norvig
options-preset-cs188 = Berkeley
options-on = on
options-off = off
options-down = downwards
options-right = rightwards

options-galo = Jogo do Galo (tic-tac-toe)
options-galo-center = Jogo do Galo, X in the centre
options-aima = Russell and Norvig's tree
options-deep-cut = A tree with a deep cut
options-chance = A tree with chance
options-outline = A tree with names
options-two-parents = A node with two parents
options-connect-puzzle = Connect Four, a win in two
options-connect-four = Connect Four
options-four-by-four = Three in a row on 4×4
options-nim = Nim
options-grundy = Grundy's game
options-unknown-leaf = An unknown leaf
options-three-players = Three players
options-given-counts = Monte Carlo: given counts
options-monte-carlo = Monte Carlo: tic-tac-toe
options-quoted = “{ $label }”
