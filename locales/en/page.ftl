### The browser page.

page-explore = Explore
page-practise = Practise
page-compare = Compare
page-theme = Light or dark
page-close = Close
page-undo = Undo
page-redo = Redo
page-result = Result
page-detail = Details
# Arguments: $name, $role, $ply
page-node-at = { $name }: { $role }, level { $ply }. Arrows go to other nodes.

page-working = Working…
page-progress = { $count } positions so far…
page-stop = Stop
page-stopped = the search was stopped before its end; a smaller { OPTION("depth") } is quicker
page-crashed = the search failed, perhaps for lack of memory; what you typed is kept
page-retry = Try again
page-no-files = a web page reads no file by its name; open the file with the button, or paste its text
page-only-program = only the plytree program can do this, and not this page
page-no-time-limit = this page has no time limit; a long search has a button to stop it
page-too-long = this page takes a text of up to { $bytes } bytes; the plytree program takes longer ones

page-take-away = Take away
page-download = Download
page-copy-link = Copy the link
page-copy-command = Copy the command
page-save-page = Save this page
page-about-page = The saved page is one file that opens on this exercise, without your answers. It needs no network.
page-lesson = Lesson (HTML)
page-my-answers = My answers (CSV)
page-too-large-for-png = This picture is too large for a PNG. Download the SVG instead.

page-start-from = Example
page-your-own = Your own
page-generated = A new exercise
page-source = Tree or board, typed or pasted
page-open-file = Open a file
page-tap-cells = Tap a cell to play there
page-cuts = Alpha-beta cuts
page-conventions = Conventions
page-reading = The position
page-generating = New exercises
page-drawing = The picture
page-default = default
page-default-is = default ({ $word })

page-step-through = Step through it
page-stop-stepping = Show the result
page-tap-node = Tap a node to change it.
page-tap-state = Tap a state to see its score.
page-last-good = The picture is the last one that could be drawn.
# Arguments: $levels, $states
page-top-levels = The search has { $states }, so only its top { $levels } are drawn. Tap a node to search again from it.
page-search-from-here = Search from here
page-scores = For MAX, it scores { $sum }.
page-would-score = The search goes on below it. As a leaf it would score { $sum }.
# Arguments: $name, $value, $meaning
page-term = { $name } = { $value }: { $meaning }
page-value-for-max = Value, for MAX
page-add-child = Add a child
page-remove-node = Remove
page-cannot-edit = this node cannot be changed so
page-too-large-to-edit = a tree of over { $most } is changed only in its text
page-copied-shared = Each parent of a shared node now has a copy of its own.
page-even-odds = That node's children now have equal odds. Tap it to give others.

page-fill-in = Fill in
page-guide-me = Guide me
page-new-exercise = New exercise
page-easier = Easier
page-another = Another
page-harder = Harder
page-another-exercise = Another exercise
page-own-exercise = To practise on a tree or a board of your own, give it in Explore and come back.
page-too-large-to-practise = this tree is too large to work by hand: an exercise has up to { $most }
page-smaller-game = lower { OPTION("depth") }, or start later in the game
page-smaller-tree = use a smaller tree
page-scoring = How a leaf is scored
page-check = Check
page-show-me = Show me
page-start-again = Start again
page-bring-back = Bring my answers back

page-symmetry = Symmetry
page-about-symmetry = Two moves are of the same kind if you can turn or mirror one board to get the other. They have the same value, so the tree keeps only one of them.
page-pick-moves = Which of { $mover }'s moves does symmetry keep? Tap one of each kind.
page-your-moves = Your moves
page-right-images = Right. The tree has the first move of each kind, which is as good as yours.
page-revealed-moves = The tree now has the moves that are kept.

page-task-tree = Tap each inner node, and write its value.
page-task-boards = Tap each leaf and write its score. Then write the values of the nodes above.
page-task-cuts = Also write each node's last α and β. Tap an edge to prune what is below it.
page-task-strategy-edges = To give the strategy, tap its edges, down to a leaf.
page-task-strategy-nodes = To give the strategy, tap its leaf and choose “Strategy”.
page-next-node = Next node
page-cut-off = Pruned
page-pruned-leaves = Pruned leaves:
page-on-strategy = Strategy
page-last-limit = Last { $letter }
page-the-root = The root
page-after-moves = After { $moves }
page-leaf-named = { $name } (leaf)
# Arguments: $name, $role
page-node-named = { $name } ({ $role })
page-unfinished = No mistake so far. The marked node still needs its value.
page-unfinished-or-cut = No mistake so far. The marked node still needs its value, unless it is pruned.
page-values-right = The values are right.
page-limits-left = All that you wrote is right. α or β is still to be written at { $states }.
page-adopt = My course does it that way

# Arguments: $number, $count
page-question-of = Question { $number } of { $count }.
page-answer = Answer
page-tap-strategy = You can tap its last node.

page-evaluation = Evaluation { $number }
page-remove-evaluation = Remove evaluation { $number }
page-add-evaluation = Add your own
page-formula-example = mine = 5*(x2-o2) + x_center
page-about-formulas = A formula gives the score for X. It can use these terms, numbers, + - * / ^, comparisons such as x2 > 1, min, max, abs and if(test, then, else). It may start with a name and =. To find a good weight, write a letter for it, and give its values under Parameters.
page-sampling = Sample of positions
page-about-samples = Errors are counted in the whole of a small game, and in { $count } random positions of a big one, unless you give a number.
page-no-evaluation = none of the evaluations can be read yet
page-terms = What a formula can count
page-disagreements = Where they disagree
page-to-move = { $mover } to move
page-known-facts = What is known about the search
page-task-tuple-cuts = Tap an edge to prune what is below it.
page-state-facts = State a fact about the search to see each unknown's range.
page-language = Language
page-save-homework = Save as homework
page-about-homework = Homework opens on this exercise, as “Fill in” or “Guide me” is now, with no way to check or see the solution. To mark it: plytree mark FOLDER --set homework.html
page-forget = Forget my work
page-ask-forget = Delete your answers, your name and your settings from this browser?
page-hand-in = Hand in
page-your-name = Your name
page-your-number = Your student number
page-save-answers = Save my answers
page-ready-to-hand-in = Every node has a value. When you are done, save your answers under “Hand in”.
page-open-answers = Open saved answers
page-about-handing-in = Fill in the tree, save your answers, and send that file to your teacher.
page-first-counts = Your first answer to each question counts. At the end, save your answers and send that file to your teacher.
page-needs-name = write your name first
page-not-answers = this file is not one of answers that this page has saved
page-other-homework = these answers are for another exercise
page-one-value = “{ $text }” is not one value
page-odds = Odds of its children, from the left
page-bad-odds = write { $count } odds that add up to 1
page-evaluations = Evaluations
page-searches = Searches
page-algorithms = Algorithms
page-orders = Orders of moves
page-errors = Errors, and the move that each one plays here
page-glossary = What the words mean
page-turned = The tree is drawn on its side, so left is at the top.
