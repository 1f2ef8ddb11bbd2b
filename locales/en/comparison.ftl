### Evaluations side by side, and samples of positions.

comparison-evaluation = Evaluation
comparison-truth = Truth
comparison-any-move = any
comparison-nodes = Nodes
comparison-beatable = Can be beaten
comparison-move-values = The value of each move
comparison-compare-key = * marks the moves chosen. Truth: who wins after the move, and in how many moves; = is a draw.
comparison-compare-key-unsolved = * marks the moves chosen. The position is too large to solve quickly, so its true result is not shown.
comparison-counts = Nodes are those that alpha-beta generates, with the galo conventions. An error is a position in which a chosen move makes the result worse. The whole game has { $positions }.
comparison-partial = Nodes are those that alpha-beta generates, with the galo conventions. The game is too big to count errors in all its positions.
# Arguments: $label, $depth
comparison-at-depth = { $label }, depth { $depth }
comparison-right-moves = Keeps the result
comparison-right = right
comparison-wrong = wrong
comparison-all-agree = They choose the same moves in every position.
comparison-chart-title = Errors by search depth, in { $positions }
comparison-chart-key = A filled mark means that it cannot be beaten. An empty mark means that it can.
comparison-chart-needs-errors = the game is too big to count errors, so there is nothing to plot
comparison-deepest = { OPTION("depth") } runs from 1 to { $most } here
comparison-left-out = left out: { $cause }

comparison-parameters = Parameters
# Arguments: $depth, $errors, $names
comparison-fewest = Fewest errors at depth { $depth }: { $errors }, with { $names }.
# Arguments: $first, $last
comparison-each-from = each from { $first } to { $last }
# Arguments: $name, $positions
comparison-sweep-title = Errors by { $name }, in { $positions }
comparison-vary-form = '{ $text }' is not a parameter with its values
comparison-vary-examples = write w=1..20, w=0..1:0.25 or w=1,2,10
comparison-varied-twice = { $name } is varied twice
comparison-too-many-values = the parameters have more than { $most } combinations of values, which is the limit
comparison-unused-parameter = no evaluation uses { $name }
comparison-use-parameter = write it in a formula, such as { $name }*(x2-o2) + (x1-o1)

comparison-share = Share
comparison-interval = 95% interval
comparison-sample-counts = Nodes are those that alpha-beta generates, with the galo conventions. An error is a position in which a chosen move makes the result worse. { $origin }
comparison-listed = The list has { $positions }.
# Arguments: $positions, $first, $last, $seed, $too_hard
comparison-drawn = The sample has { $positions } in which the moves differ in result, from plies { $first } to { $last } of random games with seed { $seed }. Left out as too hard to solve: { $too_hard }.
comparison-sample-of = a sample of { $positions }
# Arguments: $found, $wanted
comparison-short-sample = only { $found } of the { $wanted } positions wanted for the sample were found and solved
comparison-no-sample = no position was found that can be solved quickly and whose moves differ in result
comparison-no-positions = the file lists no positions
comparison-bar-key = Each bar is a 95% interval.
comparison-really-differ = Do they really differ?
comparison-leader = Against
comparison-errs-alone = Wrong alone
comparison-worse = worse
comparison-unclear = may be luck
comparison-test-key = Each is compared with the one that has the fewest errors at its depth. Wrong alone: the positions in which only it is wrong / only the other is wrong. p is how often luck gives so large a difference, corrected for the number of tests. Below 0.05 counts as worse.
comparison-sample-too-large = a sample has at most { $most } positions
comparison-depth-panel = Depth { $depth }
comparison-sweep-key = The mark is at the first value with the fewest errors, and is filled if that cannot be beaten. A dashed line does not use the parameter.
comparison-sweep-sample-key = The mark is at the first value with the fewest errors, and its bar is a 95% interval. A dashed line does not use the parameter.
