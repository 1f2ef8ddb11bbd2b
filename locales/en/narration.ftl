### What a tutor says at each step.

narration-the-state = state { $id }
# Arguments: $heading, $conventions
narration-start = { $heading }. Conventions: { $conventions }.
# Arguments: $node, $caption
narration-subtree = The subtree below { $node }. { $caption }
# Arguments: $played, $node
narration-generates = Move { $played } generates { $node }.
# Arguments: $role, $node, $moves
narration-expands = { $role } expands { $node }, which has { $moves }.
# Arguments: $role, $node, $children
narration-expands-all = { $role } expands { $node } and generates { $children }; the last is searched first.
# Arguments: $role, $node, $child
narration-expands-only = { $role } expands { $node } and generates { $child }.
narration-drops = These moves are left out, because they give the same board turned or mirrored: { $moves }.
narration-drops-heaps = These moves are left out, because another move gives the same heaps: { $moves }.
# Arguments: $alpha, $beta
narration-window = It starts with α = { $alpha } and β = { $beta }.
# Arguments: $alpha, $beta
narration-negated-window = It starts with α = { $alpha } and β = { $beta }, seen from its own side.

# Arguments: $node, $value
narration-leaf = { $node } is a leaf worth { $value }.
# Arguments: $node, $value
narration-estimated = { $node } is at the depth limit, and its estimate is { $value }.
# Arguments: $node, $terms, $sum, $value
narration-summed = { $node } is at the depth limit, so it is estimated: { $terms }. That gives { $sum } = { $value }.
# Arguments: $node, $ending, $value
narration-ended = { $node } ends the game ({ $ending }), which is worth { $value }.
narration-for-mover = For MIN, who is to move there, that is { $value }.
# Arguments: $node, $original, $value
narration-repeat = { $node } is the same position as { $original }, so its value { $value } is reused.
# Arguments: $node, $value
narration-repeat-itself = The search has been at { $node } before, so its value { $value } is reused.

# Arguments: $child, $value, $negated
narration-flips = { $child } returns { $value }. Negamax changes the sign, which gives { $negated }.
# Arguments: $child, $value
narration-passes = { $child } passes { $value } up to its parent.
# Arguments: $child, $value
narration-returns = { $child } returns { $value }.
# Arguments: $role, $node, $value
narration-first-value = It is { $role }'s first value at { $node }, so the best so far is { $value }.
# Arguments: $node, $value
narration-keeps-start = That is no better than { $value }, which { $node } started with.
# Arguments: $role, $node, $old, $value
narration-improves = { $role } prefers that to { $old }, so { $node } now has { $value }.
# Arguments: $role, $node, $value
narration-keeps = For { $role }, that is no better than { $value }, so { $node } does not change.
# Arguments: $letter, $old, $new
narration-limit-moves = { $letter } goes from { $old } to { $new }.
# Arguments: $odds, $node
narration-weighs = It counts in the average of { $node }, with odds { $odds }.
narration-narrows = That average is now in { $interval }.

# Arguments: $name, $test, $has, $holds, $rest
narration-cut = { $name } ({ $test }): { $holds }, and { $has }. So the search prunes { $rest }.
# Arguments: $side, $limit, $source
narration-already-has = { $side } can already get { $limit } from { $source }
# Arguments: $letter, $limit
narration-window-limit = the search started with { $letter } = { $limit }
# Arguments: $limit, $node
narration-chance-limit = only a value beyond { $limit } could change what { $node } returns
# Arguments: $node, $value
narration-can-hold = { $node } is at most { $value }
# Arguments: $node, $value
narration-can-reach = { $node } is at least { $value }
# Arguments: $node, $value
narration-at-most = the average of { $node } is at most { $value }
# Arguments: $node, $value
narration-at-least = the average of { $node } is at least { $value }
narration-other-reply = its other move ({ $name })
# Arguments: $count, $names
narration-other-replies = its other { $count } moves ({ $names })
narration-for-max = Only the test in brackets is from MIN's side.

# Arguments: $node, $value, $role, $child
narration-finishes = { $node } is worth { $value }: { $role } chooses { $child }.
# Arguments: $node, $value
narration-finishes-upper = { $node } returns { $value }, which is only a bound: its true value is at most that.
# Arguments: $node, $value
narration-finishes-lower = { $node } returns { $value }, which is only a bound: its true value is at least that.
narration-clamps = The best value, { $value }, is not between α and β, so the nearer of those is returned.
narration-only-bound = { $node } returned the same, but only as a bound.
narration-proved-counts = That number is only its α or β, so the average uses what its leaves showed instead.
narration-negamax-cut = Cut
narration-value-for-max = That value is from MAX's side.
# Arguments: $node, $sum, $value
narration-averages = { $node } is worth the weighted sum { $sum } = { $value }.
# Arguments: $value, $best, $strategy
narration-end = The search is over. The root is worth { $value }, the best move is { $best }, and the strategy is { $strategy }.
narration-end-without-move = The search is over. The root's value is { $value }.

# Arguments: $step, $last
narration-step-of = Step { $step } of { $last }
narration-step = Step
narration-steps = Steps
narration-states = States
narration-narration = Narration
narration-no-more-cuts = There are no more cuts in that direction.
narration-live-formulas = The values of inner nodes are formulas: change a leaf, and the root changes too.
narration-values-for-max = The column of values is from MAX's side.
narration-plain-values = Shaded values are plain numbers, because a formula would be wrong after a cut or an infinity. The other inner nodes have formulas.
# Arguments: $node, $side, $value, $rest
narration-best-possible = Cut: { $side } has { $value } at { $node }, and no leaf can be better for it. So the search prunes { $rest }.
# Arguments: $node, $value
narration-loops = { $node } repeats a position above it, and such a loop is worth { $value }.
narration-the-leaf = the leaf worth{ "\u00A0" }{ $value }
narration-the-root = the root
narration-the-heaps = position{ "\u00A0" }{ $sizes }
narration-the-board = the board after{ "\u00A0" }{ $moves }
narration-next-leaf = The next leaf is worth { $value }.
# Arguments: $node, $sum, $value
narration-summed-briefly = { $node } is at the depth limit, and its estimate is { $sum } = { $value }.
# Arguments: $value, $best
narration-end-briefly = The root is worth { $value }, and the best move is { $best }.
narration-takes = take{ "\u00A0" }{ $amount }
# Arguments: $amount, $heap
narration-takes-from = { $amount }{ "\u00A0" }from{ "\u00A0" }heap{ "\u00A0" }{ $heap }
# Arguments: $size, $one, $other
narration-splits = { $size }{ "\u00A0" }into{ "\u00A0" }{ $one }+{ $other }
narration-the-position = the position after{ "\u00A0" }{ $moves }
narration-first-round = Round 1 searches to depth 1.
narration-next-round = Round { $round } starts again from the root, to depth { $round }.
# Arguments: $round, $found, $order
narration-round-orders = Round { $round } found { $found }. The best goes first, so the order is now { $order }.
narration-round-keeps-order = It does not use the last round to order the moves; { OPTION("order", "previous") } would.
narration-round-over = Round { $round } is over.
narration-code = Code
