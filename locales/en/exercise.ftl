### Grading, practice, generated exercises and worksheets.

exercise-nothing-to-check = there is no answer to check
exercise-answer-flags = give { OPTION("value") }, { OPTION("move") }, --strategy, --cuts, --scored, { OPTION("pruned") } or --answers
exercise-no-such-move = '{ $name }' is not a move from the root
exercise-no-such-node = '{ $text }' is not a node of this tree
exercise-no-such-value = no leaf of this tree is worth { $text }
# Arguments: $name, $value
exercise-no-such-pair = no leaf called { $name } is worth { $value }
exercise-no-such-edge = '{ $text }' is not an edge of this tree
exercise-list-each = an edge is a parent and its child; list other nodes one by one
exercise-wrong-kind-of-node = '{ $text }' is not a leaf
# Arguments: $text, $one, $other
exercise-two-nodes = '{ $text }' could mean the node at { $one } or the one at { $other }
exercise-use-path = give its path, as in { $path }, or its parent with it, as in B-E
exercise-state-forms = give a state's number as #5, its board, or the moves to it as b2-a1
exercise-numbers-in-doubt = these numbers can be read in two ways, and only one of them is right
exercise-say-which-numbers = write a leaf as NAME=VALUE, and a state's number as #5
exercise-not-in-tree = the sheet has a row for { $path }, but this exercise has no such node
exercise-same-flags = give check the same flags that made the blank sheet
exercise-no-rows = the sheet has no rows below its headings
exercise-one-column = all the sheet's cells are in one column
exercise-import-with-commas = open the blank sheet with the comma as its separator (in Excel: Data, From Text/CSV), and fill it in there
exercise-one-answer-per-cell = put the value, α and β each in its own column
exercise-formula-error = A spreadsheet reads -inf as a formula. Type '-inf, with the apostrophe.
exercise-no-header = the sheet has no heading row with the columns path and value
exercise-make-blank = start from plytree search --blank --format csv, and save it as CSV
exercise-bad-path = '{ $text }' is not a path such as r.0.2
exercise-path-twice = the path { $text } has two rows
exercise-ragged-row = this row has more cells than the heading; a decimal comma needs quotes, or a point
# Arguments: $line, $column
exercise-row = line { $line }, column { $column }

exercise-correct = Correct.
exercise-incorrect = Not correct: { $mistakes }.
exercise-first-mistake = First mistake
exercise-why = Why
exercise-diagnosis = Possible cause
exercise-entry = Entry
exercise-yours = Your answer
exercise-expected = Right answer
exercise-origin = Kind
exercise-new-mistake = new mistake
exercise-follows = caused by an earlier one
# Arguments: $entry, $given, $expected
exercise-you-have = { $entry }: you have { $given }; it should be { $expected }.
# Arguments: $entry, $given, $expected
exercise-you-have-it = { $entry }: you have it as { $given }; it should be { $expected }.
# Arguments: $entry, $expected
exercise-missing = { $entry } is missing; it should be { $expected }.
# Arguments: $entry, $given
exercise-extra = { $entry }: you have { $given }, which should not be there.
exercise-root-value = The root's value
exercise-the-tree = The tree
exercise-another-tree = other states
exercise-this-tree = the one that these conventions give
exercise-the-move = The move
exercise-the-strategy = The strategy
exercise-the-cuts = The number of cuts
exercise-scored-entry = Scored leaf { $place }
exercise-a-pruned-leaf = A pruned leaf
exercise-value-of = The value of { $node }
# Arguments: $letter, $node
exercise-first-limit = The starting { $letter } of { $node }
# Arguments: $letter, $node
exercise-final-limit = The final { $letter } of { $node }
exercise-nothing = nothing
exercise-searched = searched
exercise-pruned = pruned
# Arguments: $played, $value, $best
exercise-move-worth = Move { $played } is really worth { $value }, and the best move is worth { $best }.
exercise-no-choice = The root has no move to choose.
exercise-starts-at-root = A strategy starts at the root, state 1.
# Arguments: $given, $parent
exercise-not-a-child = The search generates no child { $given } below { $parent }.
# Arguments: $node, $value
exercise-only-a-bound = The search finds only a bound for { $node } ({ $value }). A strategy goes only through exact values.
exercise-never-searched = { $node } is pruned, so it has no value.
# Arguments: $node, $value, $parent, $best
exercise-not-chosen = Here { $node } is worth { $value }, but { $parent } is worth { $best }.
exercise-stops-early = The strategy goes on after { $node }, down to a leaf.
exercise-stops-here = The strategy stops at { $node }.
exercise-cuts-at = The cuts are at { $nodes }. A cut counts only if it prunes something.
exercise-no-cuts = Nothing is pruned in this search.
exercise-comes-next = { $node } is not pruned, and it is the next leaf that the search reaches.
exercise-is-reached = { $node } is not pruned.
# Arguments: $node, $alpha, $beta
exercise-reached-with = { $node } is not pruned: the search reaches it with α = { $alpha } and β = { $beta }.
exercise-no-more-leaves = The list is complete before this entry.
# Arguments: $rule, $letter, $chain
exercise-limit-goes = { $rule } A MAX node raises α to a higher value from a child, and a MIN node lowers β to a lower one. Here { $letter } is { $chain }.
# Arguments: $flags, $slip
exercise-because = { $slip } ({ $flags })
exercise-slip-strict = you did not cut at equal values
exercise-slip-equal = you cut at equal values
exercise-slip-direction = you took the children in another order
exercise-slip-deep = you missed the deep cuts
exercise-slip-symmetry = you did not use symmetry
exercise-slip-no-cuts = you made no cuts
exercise-slip-cuts = you made cuts, and this exercise has none
exercise-slip-convention = you used another course's convention

exercise-practice-intro = Answer each question. Type ? to see the answer, or quit to stop.
# Arguments: $node, $parent
exercise-next-node = Next comes { $node }, a child of { $parent }.
# Arguments: $node, $parent, $played
exercise-next-state = Next comes { $node }, a child of { $parent }, by move { $played }.
exercise-ask-score = What does { $node } score?
# Arguments: $node, $role
exercise-ask-value = What value does { $node } ({ $role }) return?
exercise-ask-window = What are α and β when the search reaches { $node }?
# Arguments: $child, $value, $node
exercise-ask-cut = { $child } returns { $value } to { $node }. Cut, or go on?
exercise-type-window = (two numbers; inf is allowed)
exercise-type-cut = (cut/go)
exercise-ask-strategy = What is the strategy? List its nodes, from the root down.
exercise-hint-score = Count the lines that have marks of only one player. Put those counts into the evaluation.
exercise-hint-ended = The game is over there: a win scores as the conventions say, and a draw 0.
exercise-hint-value = MAX returns the highest of its children's values, and MIN the lowest. Chance multiplies each by its odds, and adds them.
exercise-hint-negamax = Change the sign of each value that comes from the other player. Then take the highest.
exercise-hint-window = α is the highest value that MAX can already get above this node. β is the lowest that MIN can already get.
exercise-hint-cut = At a MAX node, compare its best value so far with β. At a MIN node, compare it with α.
exercise-hint-strategy = From the root, follow the child that gave each node its exact value.
exercise-go-on = { $explanation } There is no cut, so the search goes on.
exercise-right-answer = Right.
exercise-try-again = Not yet. { $hint }
# Arguments: $answer, $explanation
exercise-answer-is = The answer is { $answer }. { $explanation }
exercise-cut-word = cut
exercise-go-word = go on
exercise-two-numbers = give two numbers, α and then β, as in -inf 3
exercise-cut-or-go = answer cut or go
exercise-question = Question
exercise-asked = Asked
exercise-first-try = Right
exercise-after-hint = Right after a hint
exercise-kind-score = leaf scores
exercise-kind-value = values of inner nodes
exercise-kind-window = α and β
exercise-kind-cut = cut or go on
exercise-kind-strategy = strategy
# Arguments: $right, $asked
exercise-total = Score: { $right } of { $asked } right at the first try.
exercise-stopped-early = You stopped with { $left } left.

exercise-cannot-meet = no exercise of this shape was found that meets { $flags }
exercise-loosen = ask for less, or raise { OPTION("depth") }, { OPTION("branching") } or { OPTION("values") } (a cut needs 2 levels, a deep cut 4)
# Arguments: $leaves, $values
exercise-few-values = { OPTION("no-ties") } needs a different value for each of { $leaves }, but { OPTION("values") } has only { $values }
exercise-few-variants = these flags give only { $found } of the same difficulty
exercise-exercise-too-big = a generated tree may have up to { $most } nodes
exercise-nothing-to-generate = an exercise is given already; add { OPTION("plies") } N for a position further on
exercise-needs-depth = a generated tree needs a { OPTION("depth") } from 1
exercise-game-too-short = the game does not go on after { $plies }
exercise-only-generated = { $flag } is for generated exercises, but an exercise is given
exercise-only-generated-trees = { $flag } is for generated trees, not for positions of a game

exercise-sheet-title = Game-tree search: exercise { $number }
exercise-key-title = Key to exercise { $number }
exercise-name-line = Name:
exercise-rule-equal = A MAX node cuts as soon as its value is ≥ β, and a MIN node as soon as its value is ≤ α.
exercise-rule-strict = A MAX node cuts only when its value is > β, and a MIN node only when its value is < α.
exercise-rule-soft = A node returns its best child's value, even if that is not between α and β.
exercise-rule-chance = A chance node (a circle) is worth the sum of its children's values, each times its odds.
exercise-rule-chance-window = It makes no cut, and each of its children starts with α = −∞ and β = +∞.
exercise-what-value = What is the root's value?
exercise-what-move = Which move is best?
exercise-reproduce = To reproduce this:
exercise-too-big-for-page = the tree is too large to read on one page
# Arguments: $number, $count
exercise-part = Part { $number } of { $count }. The root is the same in each part.
exercise-seed-of-set = Seed of the set
exercise-smaller-game = lower { OPTION("depth") }, or start later in the game with { OPTION("plies") } or { OPTION("moves") }
exercise-smaller-tree = lower { OPTION("depth") } or { OPTION("branching") }
# Arguments: $child, $value, $letter, $node
exercise-ask-limit = After { $child } returns { $value }, what is { $letter } at { $node }?
exercise-hint-limit = MAX raises α when it finds a higher value. MIN lowers β when it finds a lower one. Otherwise nothing changes.
exercise-hint-negated-limit = Change the sign of the child's value. If that is higher than α, it is the new α.
exercise-kind-limit = Updates of α or β
exercise-windows-shown = Square brackets hold a node's [α,β].
exercise-formula = Unless the game is over, a leaf scores { $formula }.
exercise-ends = A finished game scores { $win } if MAX has won, −{ $win } if MIN has, and 0 if it is drawn.
exercise-ends-quickest = A win for MAX scores { $win }, minus 1 for each move from the root. A win for MIN scores the same with a minus sign, and a draw scores 0.
exercise-negated-leaves = In negamax, change the sign of that score where MIN is to move.
# Arguments: $one, $other
exercise-same-family = Moves { $one } and { $other } give the same board, turned or mirrored: keep one.
exercise-family-missing = None of your moves is like { $played }.
exercise-slip-last-child = you made no cut below a chance node's last child
exercise-slip-chance-cuts = you made cuts below a chance node's last child
exercise-rule-chance-last = Its last child starts with the α and β that would make the sum equal to the chance node's own α and β. The others start with α = −∞ and β = +∞.
exercise-rule-chance-range = A chance node cuts as soon as its sum cannot be between α and β (Star1).
exercise-other-tree = this sheet is for another tree
exercise-hint-window-open = Each child of a chance node starts with α = −∞ and β = +∞.
exercise-hint-window-last = Below a chance node, only the last child has a window: the values that would make the sum equal to the chance node's α and β. The others start with α = −∞ and β = +∞.
exercise-hint-window-range = Below a chance node, α and β are the values that would make the sum reach the chance node's α and β, if all later children were as high, or as low, as a leaf can be.
exercise-other-cause = Or
exercise-rule-algorithm = The search is { $name }.
# Arguments: $name, $depth
exercise-rule-depth = The search is { $name }, to depth { $depth }.
exercise-rule-left = It takes children from left to right.
exercise-rule-right = It takes children from right to left.
exercise-rule-order = It takes children in this order: { $order }.
exercise-rule-bound = A MAX node's value starts from its α, and a MIN node's from its β.
exercise-rule-clamp = A node never returns less than its first α, or more than its first β.
exercise-rule-shallow = A node gets only its parent's best value so far, and no α or β from higher up.
exercise-rule-leaf-range = Every leaf is in { $range }, so a player who reaches its best end of that range makes a cut.
exercise-rule-no-symmetry = Symmetry is not used: every move has its own node.
exercise-rule-same-heaps = Of the moves that leave the same heaps, only the first is kept.
exercise-rule-symmetry = Of the moves that give the same board, turned or mirrored, only the first is kept.
exercise-rule-some-symmetries = Of the moves that give the same board, only the first is kept. For this, a board can be: { $ways }.
exercise-rule-transpositions = A position that comes again is not searched again if its value is already known.
exercise-rule-deepening = It searches to depth 1, then to depth 2, and so on. The tree is that of the last round.
