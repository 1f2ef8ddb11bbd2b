### Monte Carlo tree search.

monte-carlo-not-counts = '{ $text }' is not wins/visits, with a whole number of visits
monte-carlo-no-counts = this node has no wins/visits
monte-carlo-example = write counts as 37/100[60/79,1/10,2/11], or as B=60/79
monte-carlo-impossible-wins = { $counts } is impossible: the wins must be from 0 to the visits
monte-carlo-totals-need-single = for totals of any size, give { OPTION("credit", "single") }
# Arguments: $counts, $parent
monte-carlo-more-than-parent = { $counts } is impossible: it has more visits than its parent, { $parent }
# Arguments: $counts, $visits
monte-carlo-children-have-more = { $counts } is impossible: its children have { $visits } visits in all
monte-carlo-no-chance = Monte Carlo search takes no chance nodes
monte-carlo-needs-numbers = Monte Carlo search needs every leaf to be a finite number
monte-carlo-fewer-iterations = each iteration adds one: lower { OPTION("iterations") }, or raise { OPTION("max-nodes") }
monte-carlo-bad-explore = the constant C must be a number from 0, such as 1.4 or sqrt(2), not '{ $text }'
monte-carlo-bad-result = a playout's result is win, loss, draw or a number from 0 to 1, not '{ $text }'
monte-carlo-player-form = write the player as mcts:1000 or mcts:1000:0.7, with its iterations and its constant, not 'mcts:{ $text }'
monte-carlo-only-sampled = a Monte Carlo player chooses by chance, so it can only be sampled: give { $flags }
monte-carlo-not-for-sampling = { $flag } has no meaning for Monte Carlo search
monte-carlo-needs-sampling = { $flag } needs { OPTION("algorithm", "mcts") }
monte-carlo-only-given = { $flag } is for a tree of given counts, such as 37/100[60/79,1/10,2/11]
monte-carlo-only-games = { $flag } is for a game; on given counts, each of { OPTION("playouts") } is an iteration
monte-carlo-two-players = { OPTION("credit", "single") } has no meaning in a game with an opponent
monte-carlo-not-by-hand = random playouts cannot be worked by hand, so a Monte Carlo exercise needs given counts
monte-carlo-too-many-steps = more than { $most } iterations cannot be stepped through in a picture

monte-carlo-algorithm = Monte Carlo tree search
monte-carlo-explore = UCB with C = { $constant }
monte-carlo-credit-mover = a node counts the wins of the player who moved into it
monte-carlo-credit-root = every node counts the wins of the player who moves at the root
monte-carlo-credit-single = one player
monte-carlo-half-win = a draw is half a win
# Arguments: $low, $high
monte-carlo-scale = leaves count from { $low } (a loss for MAX) to { $high } (a win)
monte-carlo-seed = seed { $seed }
monte-carlo-results = playouts ({ $results })

monte-carlo-wins-visits = Wins/visits
monte-carlo-total-visits = Total/visits
monte-carlo-before = Before
monte-carlo-new-node = new
monte-carlo-was = was { $counts }
monte-carlo-mean = Mean
monte-carlo-truth = Perfect play
monte-carlo-at = At
monte-carlo-child = Child
monte-carlo-unvisited = not visited
monte-carlo-iteration = Iteration { $number }
monte-carlo-selected = Selected
monte-carlo-added = Added
monte-carlo-result = Result
monte-carlo-most-visited = Most visited
monte-carlo-most-visited-line = most visited
monte-carlo-path-selected = path selected
monte-carlo-thickness = visits
monte-carlo-why-visits = the most visited move of a Monte Carlo search
monte-carlo-win-for = a win for { $player }
monte-carlo-loss-for = a loss for { $player }
monte-carlo-a-draw = a draw
# Arguments: $share, $player
monte-carlo-share-for = { $share } of a win for { $player }

# Arguments: $number, $stage, $told
monte-carlo-stage = Iteration { $number }, { $stage }. { $told }
monte-carlo-selection = selection
monte-carlo-expansion = expansion
monte-carlo-playout = playout
monte-carlo-update = back-propagation
# Arguments: $node, $scores, $child
monte-carlo-selects = The children of { $node } score: { $scores }. The first with the highest score is { $child }.
# Arguments: $parent, $played, $node
monte-carlo-tries = The first move not yet tried from { $parent } is { $played }, which adds { $node }.
# Arguments: $parent, $node
monte-carlo-grows = { $parent } has visits but no children, so it gets a new one, { $node }.
# Arguments: $node, $moves, $result
monte-carlo-plays-out = From { $node }, the random moves { $moves } end in { $result }.
# Arguments: $node, $result
monte-carlo-ends-in = From { $node }, the result is { $result }.
monte-carlo-counts-change = Each node up to the root counts the result ({ $changes }).
# Arguments: $best, $counts
monte-carlo-end = The search is over. The most visited move is { $best }, with { $counts }.
monte-carlo-end-selection = The path selected is { $path }. Without a result, no count changes.
monte-carlo-end-without-move = The search is over, and the root has no move.

# Arguments: $iteration, $node
monte-carlo-ask-select = { $iteration }: which child of { $node } is selected?
# Arguments: $iteration, $result, $node
monte-carlo-ask-counts = { $iteration } ends in { $result }. What are the counts of { $node } now?
monte-carlo-hint-select = Work out mean + C·√(ln N / n) for each child, where N is the parent's visits. A child without visits comes first.
monte-carlo-hint-counts = The visits go up by one; { $credit }.
monte-carlo-kind-select = Selections
monte-carlo-selection-of = the node selected in iteration { $iteration }
monte-carlo-selections = give one node for each iteration: { $count } in all
monte-carlo-counts-of = the counts of { $node }
# Arguments: $node, $before, $after
monte-carlo-counts-go = { $node } starts with { $before } and ends with { $after }.
# Arguments: $best, $counts
monte-carlo-best-is-most-visited = The best move is the most visited: { $best }, with { $counts }.
monte-carlo-read-as-game = the fractions were read as scores of a game; in a tree of counts, every node below the root has wins/visits
monte-carlo-could-be-counts = the fractions were read as scores; if they are wins/visits, give { OPTION("algorithm", "mcts") }
monte-carlo-counts-under-keys = counts are read only as wins/visits, in brackets or in an outline
# Arguments: $node, $child
monte-carlo-picks = Of the children of { $node }, { $child } is the first with the highest UCB.
monte-carlo-mean-part = mean
monte-carlo-bonus-part = + bonus
monte-carlo-playout-ends = The playout, move by move: { $result }
