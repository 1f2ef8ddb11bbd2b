### NegaScout.

negascout-name = NegaScout (values are for the player to move)
negascout-again = again
negascout-searched-again = Searched again
negascout-none-again = nothing
# Arguments: $node, $alpha, $parent
negascout-tests = The search uses a null window, which only tests whether { $node } gives { $parent } more than α = { $alpha }.
# Arguments: $value, $parent
negascout-searches-again = The test gave { $parent } { $value }, which is between its α and β. The true value may be higher, so that child is searched again.
# Arguments: $node, $value, $beta, $pruned
negascout-cut = Cut: { $node } has { $value } ≥ β = { $beta }, so it prunes { $pruned }.
negascout-fixed = NegaScout has conventions of its own, so it cannot take { $option }
negascout-not-by-node = NegaScout may search a node twice, so its working cannot be graded node by node
negascout-use-practice = plytree practice asks for it step by step, and check takes its value, its move and the leaves scored
