### Exams, answer forms and marks.

marks-successors = moves kept
marks-leaves = leaves
marks-values = values
marks-limits = α and β
marks-pruned = cuts
marks-played = move
marks-strategy = strategy
marks-root = root
marks-nothing-to-ask = this exercise has nothing to ask of { $parts }
marks-not-asked = --ask { $part } has no effect, since the exercise has no such part

marks-what-skipped = Which leaves are pruned?
marks-skipped-leaves = Pruned leaves
marks-what-strategy = What is the strategy, from the root down?
marks-what-selected = At which node does each selection stop?
marks-ask-successors = Which of the moves from { $node } does symmetry keep? (one of each kind)
marks-hint-successors = Two moves are of one kind if turning or mirroring one board gives the other.
marks-hint-move = Take the child whose exact value the root has.
marks-task-successors = In the empty grids, draw the moves that symmetry keeps: the first of each kind, in reading order.
marks-task-leaves = Score each leaf that is not pruned.
marks-task-values = In the box of each inner node that is not pruned, write the value that it returns.
marks-task-counts = Write the wins/visits that each node has afterwards.
marks-task-limits = Beside it, write α and β, and each change to them.
marks-task-pruned = Cross out what is pruned.
# Arguments: $node, $role, $children
marks-has-children = { $node } ({ $role }) has the children { $children }.
# Arguments: $name, $meaning
marks-term = { $name }: { $meaning }
marks-number-line = Number:
marks-version = Version { $number }
marks-version-heading = Version
# Arguments: $title, $version
marks-titled = { $title }, { $version }
marks-key-of = { $title }: key
marks-question = Question { $number }
# Arguments: $question, $points
marks-worth = { $question } (points: { $points })
marks-default-title = Game-tree search
marks-node = Node
marks-skipped-heading = Pruned
# Arguments: $variants, $file, $key, $folder
marks-wrote-exam = Wrote { $variants } to { $file }, the key to { $key }, and the answer forms to { $folder }.

marks-bad-plan = this is not TOML: { $cause }
marks-unknown-key = a plan has no key '{ $key }' here
marks-wants-text = '{ $key }' takes a text in quotes
marks-wants-points = 'points' takes a number above 0
marks-wants-value = '{ $key }' takes a text, a number, true or false, or a list of those
marks-no-questions = the plan has no question; start each with a line [[question]]
marks-too-many-questions = a plan may have up to { $most } questions
marks-plan-too-large = a plan may have up to { $megabytes } MiB
marks-in-plan = with --plan, { $flag } belongs in the plan, as a key of a question
# Arguments: $number, $line
marks-question-at = question { $number }, line { $line }
marks-newer = this { $what } is from a later plytree

marks-bad-key = the form's first cell has been changed to '{ $key }'
marks-not-a-form = this is not an answer form; a form is an xlsx, ods or CSV file
marks-columns-moved = the form's hidden first column has been moved or removed
marks-column-removed = the form's column of values has been removed
marks-row-twice = the form has two rows for '{ $node }'
marks-too-large = a form may have up to { $megabytes } MiB, packed or unpacked
marks-too-many-rows = a form may have up to { $most } rows
marks-damaged = the workbook is damaged ({ $cause })
marks-bad-record = this is not the record of a set: { $cause }
marks-record-hint = --set takes the folder with set.json that worksheet wrote
marks-needs-exercise = say what was set: give --set FOLDER, or the flags of one exercise
marks-set-or-flags = { $flag } cannot go with --set, whose record has the exercises
marks-other-set = this form belongs to another set
marks-no-such-variant = the set has no variant { $number }
marks-no-match = this sheet's tree is in no variant of the set
marks-needs-form = a plain sheet holds one question, and this set has several: the answer form is needed
marks-no-files = there is no file to mark
marks-points-form = expected a part and its points, as in values=4, not '{ $text }'
marks-no-such-part = there is no part '{ $name }'
marks-no-points = none of the parts that were asked has any points
marks-accept-form = expected a convention and its value, as in cut=strict, not '{ $text }'
marks-plain-sheets = a plain sheet has no place for the move, the strategy or the moves kept, so their points go to the other parts
# Arguments: $file, $question, $doubts
marks-look-at = look at { $file }, question { $question }: { $doubts }
marks-not-read = '{ $text }' cannot be read as an answer
marks-marked-as-cutting = { $node } has both a value and an x, so it counts as not pruned

marks-move-to = The move to { $node }
marks-first-of-each = Symmetry keeps the first move of each kind, in reading order.
marks-left-blank = It was left blank.
marks-file = File
marks-student = Student
marks-variant = Variant
marks-mark = Mark
marks-out-of = Out of
marks-students = Students
marks-marked = Marked
marks-mean = Mean
# Arguments: $mark, $out_of
marks-share = { $mark } of { $out_of }
marks-common = Most common mistakes
marks-unreadable = Not marked
marks-reason = Reason
marks-blank-part = left blank: { $part }
marks-wrong-part = wrong: { $part }
marks-missed-cut = a missed cut
marks-false-cut = a wrong cut
marks-accepted = Marked under { $flags }, which is accepted too.
marks-feedback-title = Feedback for { $name }
# Arguments: $count, $folder
marks-wrote-feedback = Wrote feedback to { $folder }; files: { $count }.
marks-all-answers = { $title }: all the answers
marks-short-question = Q{ $number }
marks-terms-are = Here { $terms }.
marks-playouts-give = The playouts give, in order: { $results }.
marks-form-values = Fill in the yellow cells of each node that is not pruned.
marks-form-successors = Name each move that symmetry keeps as a cell, such as a1 for the top left.
marks-form-pruned = Put an x beside each node that is pruned.
marks-several-match = this sheet fits more than one variant, so the answer form is needed
# Arguments: $marked, $all
marks-files-marked = { $marked } of { $all }
marks-your-tree = Your answers:
marks-ringed-tree = Your answers, with a double outline on the first mistake:
marks-cost = Credit
marks-no-cost = kept: an earlier mistake caused it
marks-lost = lost
marks-ask-needs-blank = --ask needs --blank
marks-successors-need-form = CSV has no place for the moves kept; write a picture or xlsx
marks-gaps-numbers = Give the value that each node returns, as in 3, -0.5, 7/3 or -inf.
marks-gaps-tuples = Give the tuple that each node returns, as in (1,2,3).
marks-gaps-limits = Give the last α and β that the node has.
marks-gaps-skipped = Write x in each gap of a node that is pruned.
marks-gaps-cut-short = Write x at a node that is pruned, or that makes a cut.
marks-first-moves = Moves from { $node } that symmetry keeps, the first of each kind:
marks-no-gaps = this exercise leaves nothing to ask in a quiz
marks-large-quiz = the quiz has { $megabytes } MB, and many Moodle sites take 2; lower --count or --scale
marks-bad-entry = '{ $key }' is missing or damaged
marks-on-command-line = give --{ $name } on the command line
marks-no-such-convention = '{ $name }' is not a convention that can be accepted
marks-one-question = this form has several questions; `plytree mark` takes those
marks-no-threads = no workbook can be written, since no thread can be started
marks-too-many-tabs = the workbook has more than { $most } tabs
marks-other-tab = { $file } has other answers on a second tab; only the tab with the most answers is read
marks-ruling-form = each row needs a student, a question's number and a mark, under the headings student, question, mark; write 3.5 with a point
marks-ruling-for-several = more than one file has the student { $student }; name the file instead
marks-no-such-question = there is no question { $number }
marks-ruling-too-high = the mark must be from 0 to { $most }
# Arguments: $student, $number
marks-ruling-twice = { $student } has two marks for question { $number }
# Arguments: $student, $number
marks-ruling-for-nobody = no file is of the student { $student }, and a student without a file needs a mark for question { $number } too
marks-only-rulings = { $student } has no file here, and gets only your own marks
# Arguments: $number, $students, $file
marks-awaits-marks = question { $number } has no mark yet for { $students } of the students; enter those in { $file }
marks-by-teacher = This mark was given by your teacher.
marks-not-marked-yet = not marked yet
# Arguments: $one, $other, $name
marks-same-student = { $one } and { $other } both have the student { $name }
# Arguments: $one, $other, $number
marks-same-number = { $one } and { $other } have the number { $number } under different names
# Arguments: $one, $other
marks-same-file = { $one } and { $other } are identical files
marks-other-record = { $folder } has the forms or the record of another set
marks-replace-or-move = give another -o, or --force to replace that set
marks-has-work = { $file } has someone's work in it, which --force does not replace
marks-runs-program = this would start the program '{ $command }'
marks-allow-exec = a program runs with your rights; if you trust it, give --allow-exec
marks-no-reply = the record has no value for { $line }
# Arguments: $variant, $number
marks-key-differs = question { $number } of variant { $variant } does not give the key that the record holds
# Arguments: $slips, $others
marks-slips-and-more = Mistakes: { $slips }. Other entries that are wrong only because of them: { $others }.
marks-too-many-slips = With more than { $most } mistakes, those entries earn nothing.
marks-lost-too = lost: an earlier mistake caused it
marks-on-paper = Answer this question on the paper.
marks-rule-rounding = Give a value as a fraction, or round it to two decimal places or more. Do not round a small value to 0.
marks-rule-whole = { $name } is a whole number.
marks-rule-real = { $name } may be any number, whole or not.
marks-rule-range = Write a range as in { $name } <= 3, 3 < { $name } <= 4, always or never.
marks-rule-ucb = Selection goes down to a leaf. At each node it takes the child with the highest w/n + C·√(ln N / n), where w/n is the child's wins/visits and N is its parent's visits. A child with no visits goes first. In a tie, take the child on the left.
marks-rule-ucb-opponent = Where the opponent chooses, use 1 − w/n in place of w/n.
marks-moves-in-tree = Write a move as the name of the node that it leads to.
marks-moves-on-board = Write a move as its cell: the column's letter, then the row from the top, so that a1 is the top left.
marks-moves-in-columns = Write a move as its column's number, from 1 on the left.
marks-moves-on-heaps = Write a move as the heap before and after it: 5>3, or 7>6+1 for a split.
marks-moves-in-line = Put commas between the moves of a strategy.
marks-needs-unknown = { OPTION("integers") } is for a question with an unknown leaf
marks-only-generated-games = { $flag } is for a generated position of a game, with { OPTION("game") }
marks-number-as-answer = look at { $file }: a value is the student's number, which their spreadsheet may have filled in
marks-rule-growth = A leaf that has visits gets one new child, N1, N2 and so on, and the playout counts there too. Give its counts only if it has a place on the form.
marks-rule-root-counts = The root counts the wins of the player who does not move there.
marks-rule-stack = The search takes a node's children from the last to the first, but it scores leaves at the depth limit from the first to the last.
# Arguments: $alpha, $beta
marks-rule-window = The root starts with α = { $alpha } and β = { $beta }.
marks-form-limits = Give its last α and β; write infinity as inf or -inf.
marks-below-cuts = Entries that earn nothing because you pruned their nodes: { $count }.
marks-line-to = the line to { $node }
marks-not-homework = this page holds no exercise; in Practise, choose “Take away” and then “Save as homework”
