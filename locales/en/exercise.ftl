### Grading, practice, generated exercises and worksheets.

exercise-nothing-to-check = there is no answer to check
exercise-answer-flags = give { OPTION("value") }, { OPTION("move") }, --strategy, --cuts, --scored, { OPTION("pruned") } or --answers
exercise-no-such-move = '{ $name }' is not a move from the root
exercise-no-such-node = '{ $text }' is no node of this tree
exercise-no-such-value = no leaf of this tree is worth { $text }
# Arguments: $name, $value
exercise-no-such-pair = no leaf called { $name } is worth { $value }
exercise-no-such-edge = '{ $text }' is no edge of this tree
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
exercise-one-column = the sheet's cells have all landed in one column
exercise-import-with-commas = open the blank sheet with the comma as its separator (in Excel: Data, From Text/CSV), and fill it in there
exercise-one-answer-per-cell = put the value, α and β each in its own column
exercise-formula-error = A spreadsheet takes -inf for a formula. Type '-inf, with the apostrophe.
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
exercise-diagnosis = Diagnosis
exercise-entry = Entry
exercise-yours = Your answer
exercise-expected = Right answer
exercise-origin = Origin
exercise-new-mistake = new
exercise-follows = follows from an earlier one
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
exercise-move-worth = Move { $played } is truly worth { $value }, and the best is { $best }.
exercise-no-choice = The root has no move to choose.
exercise-starts-at-root = A strategy starts at the root, state 1.
# Arguments: $given, $parent
exercise-not-a-child = The search generates no child { $given } below { $parent }.
# Arguments: $node, $value
exercise-only-a-bound = The search proves only a bound for { $node } ({ $value }), and a strategy runs through exact values.
exercise-never-searched = A cut skips { $node }, so it has no value.
# Arguments: $node, $value, $parent, $best
exercise-not-chosen = Here { $node } is worth { $value }, but { $parent } is worth { $best }.
exercise-stops-early = The strategy goes on after { $node }, down to a leaf.
exercise-stops-here = The strategy stops at { $node }.
exercise-cuts-at = The cuts are at { $nodes }; a cut counts only if it skips something.
exercise-no-cuts = Nothing is skipped in this search.
exercise-comes-next = No cut skips { $node }, and it is the next leaf in the order of the search.
exercise-is-reached = No cut skips { $node }.
# Arguments: $node, $alpha, $beta
exercise-reached-with = No cut skips { $node }: it is reached with α = { $alpha } and β = { $beta }.
exercise-no-more-leaves = The list is complete before this entry.
# Arguments: $rule, $letter, $chain
exercise-limit-goes = { $rule } Here { $letter } is { $chain }.
exercise-right-with = this is right with { $flags }
# Arguments: $flags, $slip
exercise-because = { $flags } ({ $slip })
exercise-slip-strict = no cut on equality
exercise-slip-equal = a cut on equality
exercise-slip-direction = another order of children
exercise-slip-deep = deep cuts missed
exercise-slip-symmetry = symmetry ignored
exercise-slip-no-cuts = no cuts made
exercise-slip-cuts = cuts made where none were asked for
exercise-slip-convention = another course's convention

exercise-practice-intro = Answer each question. ? shows the answer, and quit ends.
# Arguments: $node, $parent
exercise-next-node = Next comes { $node }, a child of { $parent }.
# Arguments: $node, $parent, $played
exercise-next-state = Next comes { $node }, a child of { $parent }, by move { $played }.
exercise-ask-score = What does { $node } score?
# Arguments: $node, $role
exercise-ask-value = What value does { $node } ({ $role }) return?
exercise-ask-window = With what α and β is { $node } entered?
# Arguments: $child, $value, $node
exercise-ask-cut = The value { $value } comes from { $child } to { $node }. Cut, or go on?
exercise-type-window = (two numbers; inf is allowed)
exercise-type-cut = (cut/go)
exercise-ask-strategy = What is the strategy? (the states' numbers, from the root)
exercise-hint-score = Count the lines that hold one side's marks only, and put the counts into the evaluation.
exercise-hint-ended = The game is over there: a win scores as the conventions say, and a draw 0.
exercise-hint-value = MAX returns the greatest of the values that reached it, MIN the least, and chance their weighted sum.
exercise-hint-negamax = Negate each value that comes from the other side, and take the greatest.
exercise-hint-window = α is the best that MAX is sure of on the way here, and β the best that MIN is.
exercise-hint-cut = Compare a MAX node's best so far with β, and a MIN node's with α.
exercise-hint-strategy = From state 1, follow the child that gave each node its exact value.
exercise-go-on = { $explanation } That makes no cut, so the search goes on.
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
exercise-kind-value = values backed up
exercise-kind-window = α and β
exercise-kind-cut = cut or go on
exercise-kind-strategy = strategy
# Arguments: $right, $asked
exercise-total = Score: { $right } of { $asked } right at the first try.
exercise-stopped-early = The exercise was left with { $left } to go.

exercise-cannot-meet = no exercise of this shape was found that meets { $flags }
exercise-loosen = ask for less, or raise { OPTION("depth") }, { OPTION("branching") } or { OPTION("values") } (a cut needs 2 levels, a deep cut 4)
# Arguments: $leaves, $values
exercise-few-values = { OPTION("no-ties") } needs a different value for each of { $leaves }, but { OPTION("values") } has only { $values }
exercise-few-variants = only { $found } of like difficulty could be made from these flags
exercise-exercise-too-big = a generated tree may have up to { $most } nodes
exercise-nothing-to-generate = an exercise is given already; add { OPTION("plies") } N for a position further on
exercise-needs-depth = a generated tree needs a { OPTION("depth") } from 1
exercise-game-too-short = the game does not go on after { $plies }
exercise-only-generated = { $flag } is for generated exercises, but an exercise is given
exercise-only-generated-trees = { $flag } is for generated trees, not for positions of a game

exercise-sheet-title = Game-tree search: exercise { $number }
exercise-key-title = Key to exercise { $number }
exercise-name-line = Name:
exercise-rule-equal = A MAX node cuts once its value is ≥ β, and a MIN node once its value is ≤ α.
exercise-rule-strict = A MAX node cuts only once its value is > β, and a MIN node once its value is < α.
exercise-rule-soft = A node returns its best child's value, even outside the window.
exercise-rule-chance = A chance node (a circle) is worth the sum of its children's values, each times its odds.
exercise-rule-chance-window = It makes no cut, and each of its children starts with α = −∞ and β = +∞.
exercise-conventions = Conventions: { $list }.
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
exercise-hint-limit = MAX raises α to a greater value, and MIN lowers β to a smaller one. Otherwise it stays as it was.
exercise-hint-negated-limit = Negate the child's value. α rises to that if it is greater, and otherwise stays as it was.
exercise-kind-limit = Updates of α or β
exercise-windows-shown = Square brackets hold a node's [α,β].
exercise-formula = Unless the game is over, a leaf scores { $formula }.
exercise-ends = A finished game scores { $win } if MAX has won, −{ $win } if MIN has, and 0 if it is drawn.
exercise-ends-quickest = A win for MAX scores { $win } less 1 for each ply from the root, a win for MIN the negative of that, and a draw 0.
exercise-negated-leaves = Under negamax, negate that where MIN is to move.
# Arguments: $one, $other
exercise-same-family = Moves { $one } and { $other } give the same board, turned or mirrored: keep one.
exercise-family-missing = None of your moves is like { $played }.
exercise-slip-last-child = no cut below a chance node's last child
exercise-slip-chance-cuts = cuts below the last child of a chance node
exercise-rule-chance-last = Its last child starts with the α and β that would make the sum equal to the chance node's own α and β. The others start with α = −∞ and β = +∞.
exercise-rule-chance-range = Every leaf is in { $range }. Cut as soon as the sum is sure to miss the window (Star1).
exercise-other-tree = this sheet is for another tree
exercise-hint-window-open = Each child of a chance node starts with α = −∞ and β = +∞.
exercise-hint-window-last = Below a chance node, only the last child has a window: the values that would make the sum equal to the chance node's α and β. The others start with α = −∞ and β = +∞.
exercise-hint-window-range = Below a chance node, α and β are the values that would make the sum reach the chance node's α and β, if all later children were as high, or as low, as a leaf can be.
