### Words that are read in answers and trees. Each message is a list, in lower case, with commas.
### The words of every language are always read.

# A node is pruned.
words-yes = yes, y, true
# A node is not pruned.
words-no = searched, visited, n, false, none
# It starts a denial: "not pruned".
words-not = no, not
# The starts of the words for a cut.
words-cut = cut, prun, skip
# The other answer to "Cut, or go on?".
words-go = go, go on, g, continue
words-infinity = infinity
# The role of a chance node in a tree.
words-chance = chance, exp, expect, expectation, expected, avg, average, random
# An empty list.
words-nothing = none, nothing
words-and = and
words-or = or
# No value of an unknown leaf.
words-never = none, never, no, impossible
# Every value of an unknown leaf.
words-always = any, all, always
# Results of a playout.
words-win = win, w, won
words-loss = loss, l, lose, lost
words-draw = draw, d, tie
# Commands in practice and play.
words-quit = quit, exit
words-undo = undo, u
words-hint = hint
words-why = why
words-help = help

# They say who moves next, beside a board: "O to move".
words-turn = move, moves, mover, turn, play, plays, player, next, go, goes
# With these, such a line speaks of something else than the coming move.
words-other-turn = last, just, after, first, previous, you, human, computer, ai
# All other words of a line such as "the root is MIN".
words-root = root, player, node, turn, first, starts, moves, move, plays, the, is, to, a
# A number after one of these is part of a name: "Node 2".
words-counted = node, state, move, child, branch, level, option, action
words-leaf = leaf, terminal
# The keys of a node, as in JSON.
words-name = name, label, id
words-edge = move, edge, action
words-value = value, val, estimate, score, utility, payoff
words-odds = p, prob, probability, odds, weight, chance
words-role = type, nodetype, role, player, turn
words-children = children, successors, branches
