### Games in which each player has its own payoff.

payoffs-player = player { $number }
payoffs-could-be-tuples = the numbers in round brackets were read as a further level of a two-player tree; if they are tuples, give { OPTION("algorithm", "maxn") }
payoffs-name-maxn = for a payoff per player, give { OPTION("algorithm", "maxn") }
payoffs-no-tuples = max^n needs a tree whose leaves are tuples, with a number for each player
payoffs-example = write it as [[(3,8),(5,2)],[(4,4),(9,1)]]
# Arguments: $tuple, $length, $players
payoffs-unequal = the tuple { $tuple } has a length of { $length }, where the others have { $players }
# Arguments: $players, $most
payoffs-player-count = a tuple needs from 2 to { $most } entries, and these have { $players }
payoffs-not-a-tuple = this leaf is one number, where the others are tuples of { $players }
payoffs-unknown-entry = a tuple cannot have an unknown entry
# Arguments: $tuple, $sum
payoffs-wrong-sum = the tuple { $tuple } does not add up to { OPTION("sum") } { $sum }
# Arguments: $player, $players
payoffs-no-such-player = there is no { $player }, since the tuples have { $players } entries
payoffs-not-for-tuples = { $flag } has no meaning for max^n, which searches tuples
payoffs-no-cuts = max^n cuts nothing unless { OPTION("sum") } or { OPTION("leaf-range") } limits the tuples
# Arguments: $text, $players
payoffs-bad-tuple = '{ $text }' is not a tuple of { $players } numbers
payoffs-no-such-leaf = no leaf is { $tuple }
payoffs-sum-out-of-reach = no tuple of these values adds up to { $sum }

payoffs-algorithm = max^n for { $players } players (the entry of the player to move is marked)
payoffs-first-of-equals = in a tie, the first child
payoffs-sum = entries add up to { $sum }
payoffs-range = entries in { $interval }
payoffs-shallow-cut = shallow cut
payoffs-immediate-cut = immediate cut
payoffs-cut = cut
payoffs-ties = Ties
# Arguments: $node, $player, $chosen, $others
payoffs-tie = at { $node }, { $player } gets as much from { $others } as from { $chosen }
payoffs-ties-matter = { $ties }. The first is taken; another choice could change the root.

# Arguments: $player, $entry, $node
payoffs-first = It gives { $entry } to { $player }, and is the first tuple at { $node }.
# Arguments: $player, $entry, $old, $node
payoffs-improves = It gives { $entry } to { $player }, which is more than { $old }, so { $node } now has this tuple.
# Arguments: $player, $entry, $old, $node
payoffs-keeps = It gives { $entry } to { $player }, which is no more than { $old }, so { $node } keeps its tuple.
# Arguments: $player, $entry
payoffs-too-little = It can give at most { $entry } to { $player }, so it is not chosen.
# Arguments: $player, $entry, $node, $rest
payoffs-cuts-at-most = Immediate cut: { $player } has { $entry } at { $node }, which is the most that any player can get. So the search prunes { $rest }.
# Arguments: $player, $entry, $node, $other, $left, $theirs, $rest
payoffs-cuts-shallow = Shallow cut: { $player } has { $entry } at { $node }, which leaves at most { $left } for { $other }. That player can already get { $theirs }. So the search prunes { $rest }.
# Arguments: $node, $tuple, $player, $child
payoffs-finishes = { $node } is worth { $tuple }: { $player } chooses { $child }.
# Arguments: $node, $tuple
payoffs-finishes-cut = { $node } returns { $tuple }, which is only its best before the cut.
# Arguments: $node, $tuple
payoffs-averages = { $node } is worth { $tuple }: each entry is the weighted average of its children's.

payoffs-hint-value = Each player looks only at its own entry, and takes the whole tuple of the first best child. Chance averages each entry.
payoffs-hint-cut = Cut if the player to move has the most that it can get. Cut too if the rest of the sum is no more than the player above can already get.
# Arguments: $played, $player, $entry, $best
payoffs-move-worth = { $played } gives { $entry } to { $player }, where the best move gives { $best }.
payoffs-needs-max-n = { $flag } needs { OPTION("algorithm", "maxn") }
payoffs-no-lower-limit = with three or more players, { OPTION("sum") } cuts only if the entries have a lower limit, as with { OPTION("leaf-range") } 0,{ $sum }
payoffs-tuples-or-levels = each group in round brackets could be one leaf for { $length } players, or a MIN node with { $length } leaves
payoffs-name-the-search = give { OPTION("algorithm", "maxn") } for players, or { OPTION("algorithm", "minimax") } for MAX and MIN
