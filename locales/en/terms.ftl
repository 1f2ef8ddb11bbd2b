### What the terms of a formula count.

terms-turn = +1 if X is to move, and −1 if O is
# Arguments: $marks, $own, $other
terms-lines = lines with exactly { $marks } { $own } and no { $other }
terms-open = lines with no { $other }
terms-center = { $own } marks in the centre
terms-corners = { $own } marks in corners
terms-edges = { $own } marks on the edges, apart from the corners
terms-cells = the lines through each { $own }, added up
# Arguments: $marks, $own
terms-runs = unbroken straight runs of exactly { $marks } { $own }
terms-longest = the length of the longest run of { $own }
terms-threats = empty cells that would complete a line for { $own }
terms-ready = the threats of { $own } that can be played now
terms-moves = the number of legal moves
terms-cell = +1 if X holds that cell, and −1 if O does
terms-table = a weight for each cell, rows from the top: the sum for X's cells, minus the same for O
terms-heaps = the heaps that are not empty
terms-counters = the counters in all the heaps
terms-nim-sum = the exclusive or of the heaps' sizes
