### Why a search was refused or stopped.

search-too-deep = the tree is more than { $levels } levels deep, which is the limit
search-limit-depth = give a smaller { OPTION("depth") }
search-interrupted = interrupted
search-out-of-time = the time limit (--time-limit) was reached
search-over-budget = the tree has more than { $budget } nodes
search-shrink-tree = lower { OPTION("depth") }, prune with { OPTION("algorithm", "alphabeta") }, count with --summary, or raise { OPTION("max-nodes") }
    .page = lower { OPTION("depth") }, turn on the alpha-beta cuts, or raise { OPTION("max-nodes") }
search-too-many-remembered = there are more than { $budget } positions to remember
search-raise-budget = raise { OPTION("max-nodes") }, or use a smaller problem
search-no-estimate = the search needs an estimate for node { $name }, which has none
search-write-estimate = write it after a tilde, as in B~4[3,12], or give { OPTION("eval", "zero") }
search-previous-needs-deepen = { OPTION("order", "previous") } needs { OPTION("deepen") }, whose last round gives the order
# Arguments: $alpha, $beta
search-empty-window = the window needs α < β, but they are { $alpha } and { $beta }
# Arguments: $name, $score, $low, $high
search-outside-leaf-range = leaf { $name } is worth { $score }, outside { OPTION("leaf-range") } { $low },{ $high }
search-win-not-positive = { OPTION("win") } must be above zero, not { $win }
# Arguments: $win, $plies
search-win-used-up = { OPTION("quickest") } subtracts 1 for each ply, so after { $plies } plies nothing is left of { OPTION("win") } { $win }
search-win-infinite = { OPTION("quickest") } cannot count down from an infinite { OPTION("win") }
search-no-moves = the game goes on at { $name }, but has no moves there
search-opposite-infinities = chance node { $name } would average +∞ with −∞, which has no value
# Arguments: $depth, $value, $best
search-last-round = depth { $depth } was finished: value { $value }, best move { $best }
search-proved-so-far = proved so far: { $moves }
search-nothing-proved = nothing is proved so far
# Arguments: $id, $last
search-no-such-state = there is no state { $id }; the states are numbered 1 to { $last }
# Arguments: $step, $last
search-no-such-step = there is no step { $step }; the steps are numbered 1 to { $last }
search-root-is-bound = the root's value is outside the window, so it is only a bound ({ $value }) and no best move is known
# Arguments: $estimate, $win
search-estimate-past-win = an estimate of size { $estimate } is as good as a win ({ $win }), or better; raise { OPTION("win") }
search-bad-leaf-range = { OPTION("leaf-range") } needs two different numbers, the lower first
search-fewest-conflict = { OPTION("order", "fewest") } cannot be worked out with { $other }
search-range-at-chance = { OPTION("leaf-range") } in a tree with chance nodes
# Arguments: $nodes, $plain
search-window-differs = the preset galo starts from the window of a loss and a win, and so generates { $nodes } states; the textbook's { OPTION("window", "-inf,inf") } gives { $plain }
search-too-many-orders = this tree has too many orders for { OPTION("order", "fewest") } to go through
search-try-best-order = use { OPTION("order", "best") }, which comes close, or raise { OPTION("max-nodes") }
