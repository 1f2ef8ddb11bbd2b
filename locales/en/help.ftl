### Help. An option has its meaning, and may have a brief one for -h. Each line of details is a paragraph.

help-usage = Usage:
help-synopsis = plytree COMMAND [OPTIONS]
help-any-options = [OPTIONS]
help-has-all = ; --help has all
help-examples-heading = Examples
help-help = Print help
help-version = Print version
help-shell = The shell

help-under-own = Options
help-under-position = Position
help-under-trees = Trees that are written out
help-under-search = Search
help-under-cuts = Cuts (each implies --algorithm alphabeta)
help-under-tuples = Several players (--algorithm maxn)
help-under-monte-carlo = Monte Carlo (--algorithm mcts)
help-under-limits = Limits
help-under-shown = What to show
help-under-pictures = Pictures
help-under-answer = Your answer
help-under-facts = Facts about unknown leaves
help-under-generated = Generated exercises (a tree has --branching 3,2 and --depth 3 by default)
help-under-output = Output

help-iterations = On a game, how many playouts to make [default: 50]
help-explore = The constant C in mean + C·√(ln N / n) [default: √2]
help-credit = Whose wins a node counts. mover: the player who moved into it. root: the player who moves at the root. single: totals of one player [default: mover]
help-playouts = With given counts, each iteration's result for the player at the root: win,loss,draw or numbers

help-boards-brief = Boards to score, or heaps
help-boards = Boards to score, rows from the top; or heaps, such as 3,4,5
help-eval-eval-brief = galo, aima, cells, or a formula: "3*x2 - o1"
help-eval-eval = galo, open-lines, aima, cells, zero, a formula or exec:COMMAND [default: galo; zero on heaps]
help-eval-win = A finished game's score [default: as in search]

help-value-only = Only who wins, which can be much quicker
help-batch-brief = Solve a position per line of this file
help-batch = Solve a board or a list of moves per line of this file, on all cores
help-memory-brief = The most that the solver's table may grow to
help-memory = The most that the solver's table may grow to: 512 (MiB), 64M, 2G [default: 1G]

help-about-eval = Score boards, showing the lines counted
help-details-eval = Formats: table, markdown, csv, xlsx, json
help-examples-eval =
    plytree eval O../.X./... XO./.X./...
    plytree eval --moves "b2 a1" --eval "3X2 + X1 - (3O2 + O1)"

help-about-solve = The exact result of a position, and of each move
help-details-solve = Formats: table, markdown, csv, xlsx, json; --batch writes a JSON line per position
help-examples-solve =
    plytree solve --moves b2
    plytree solve --game mnk:5,5,4 --value-only
    plytree solve --game connect4 --batch positions.txt

help-compare-eval-brief = galo, aima, cells, or a formula: "3*x2 - o1"
help-compare-eval = A name, a formula or exec:COMMAND; LABEL= before it names it. Give the flag once for each [default: all the named ones]
help-compare-entries-brief = More evaluations, one to a line
help-compare-entries = More evaluations, one to a line, or a folder of .py files; one that fails is left out, and the rest go on
help-allow-exec = Let a plan, a list of entries or an older record start programs
help-vary-brief = Try each value of a parameter: w=1..20
help-vary = Try each value of a parameter of the formulas: w=1..20, w=0..1:0.25 or w=1,2,10; repeat it for each
help-compare-depth-brief = A depth, a range such as 1-6, or full
help-compare-depth = A depth, a range such as 1-6, or full [default: 2; for a chart against depth 1-6, or 1-4 on a sample]
help-compare-sample-brief = Count errors in this many random positions
help-compare-sample = Count errors in this many random positions; 0 counts none [default: the whole game if it is small, otherwise 200]
help-compare-seed = The sample's seed [default: 1]
help-positions = Count errors in these positions: a board or a list of moves per line
help-disagree-brief = Show boards on which they choose differently
help-disagree = Show the simplest boards on which they choose differently, and who is right

help-about-compare = Evaluation functions side by side
help-details-compare = Formats: table, markdown, csv, xlsx, json; svg, png and pdf plot the errors
help-examples-compare =
    plytree compare --eval galo --eval "mine=5*x2 - 5*o2" --depth 1-4 --disagree
    plytree compare --eval "w*(x2-o2) + (x1-o1)" --vary w=1..12
    plytree compare --algorithm minimax,alphabeta --order best,worst -o chart.svg

help-question-ask-brief = Parts to ask for: values,pruned,move and others
help-question-ask = The parts to ask for [default: all but successors; strategy only in games]
help-question-integers = An unknown leaf is a whole number

help-plan = An exam's title and questions, in TOML
help-count = How many variants to make [default: 1]
help-worksheet-paper = The paper's size [default: a4]
help-force = Overwrite files that exist

help-files = Forms (xlsx, ods or CSV), or folders of them
help-set-brief = The folder of forms that `worksheet` wrote
help-set = The folder with the forms and the record that `worksheet` wrote
help-points-brief = Weights: values=4,alpha-beta=3,pruned=3
help-points = Each part's weight [default: successors=2, leaves=3, values=4, alpha-beta=3, pruned=3, move=1, strategy=1]
help-accept-brief = Accept another convention too: cut=strict
help-accept = Another convention that earns marks too, such as cut=strict; repeatable
help-feedback = Write a PDF for each student into this folder
help-mark-paper = The size of the feedback's paper [default: a4]
help-mark-ask = Without --set, the parts that were asked for
help-mark-integers = An unknown leaf is a whole number

help-about-worksheet = Make sheets or an exam, with keys and answer forms
help-details-worksheet =
    -o names a folder [default: worksheets], or one file for all: exam.pdf, exam.tex, quiz.xml.
    Without an exercise, alpha-beta trees are generated.
    Formats: pdf, latex, moodle; json writes the PDFs and lists them on standard output
help-examples-worksheet =
    plytree worksheet --count 30 --seed 1 -o class-a
    plytree worksheet --count 4 --seed 1 --lang pt -o exame.pdf
    plytree worksheet --count 30 --seed 1 -o quiz.xml
    plytree worksheet --example galo --ask successors,leaves,values

help-about-mark = Mark a class's answer forms, with partial credit
help-details-mark =
    Give --set, or the flags of one exercise. A file that cannot be marked is listed, and the exit status is then 2.
    Formats: table, markdown, csv, xlsx, json
help-examples-mark =
    plytree worksheet --count 3 --seed 1 -o homework
    plytree mark homework --set homework -o marks.xlsx

help-generation-seed-brief = The same seed gives the same result again
help-generation-seed = The same seed always gives the same exercise [default: a new one, which is printed]
help-values-brief = The leaves' range: 1-20, -9..9
help-values = The leaves' range: 1-20, -9..9 [default: 1-20]
help-uneven = Let some branches end early
help-chance = Put chance between the players: --levels max,chance,min,chance
help-generation-players = Leaves that are tuples for so many players [default with --algorithm maxn: 3]
help-unknowns = Make so many of the leaves unknown, for `plytree when`
help-generation-plies = A position so many random moves into the game, instead of a tree [default with --game: 4; 2 on heaps and small boards]
help-min-cuts = At least this many cuts
help-deep-cut = A cut by an α or β from above the parent; needs --depth 4
help-unique-best = No other move as good as the best
help-no-ties = All leaves differ, and the answer does not depend on --cut
help-undecided = A position that neither side wins within the depth

help-time-limit-brief = Give up after this long: 10, 200ms, 5m
help-time-limit = Give up after this long, with exit status 3: 10, 0.5, 200ms, 5m

help-method-depth-brief = How many moves to look ahead, or full
help-method-depth = How many moves (plies) to look ahead, or full [default: 2 on a board, otherwise full]
help-algorithm-brief = minimax, alphabeta, negascout, maxn, mcts
help-algorithm = The algorithm [default: minimax]
help-preset = A course's conventions; any flag that you give overrides them [default: galo on a board, otherwise aima]
help-method-eval-brief = galo, aima, cells, or a formula: "3*x2 - o1"
help-method-eval = galo, open-lines, aima, cells, zero, a formula such as "3*x2 + x1 - o1", FILE.py:FUNCTION or exec:COMMAND
help-symmetry = Keep only one of the moves that give the same board, turned or mirrored [default: on]
help-order = The order in which children are searched
help-transpositions = Reuse the value of a position that is reached again
help-deepen = Search each depth in turn, up to --depth
help-method-win = A win's score [default: 1000, or more if an estimate could reach that]
help-quickest = A win scores 1 less for each move from the root
help-cut = equal: cut at ≥ β and ≤ α. strict: cut only at > and <
help-returns = soft: a node returns its best child's value. bound: its value starts from α or β. clamp: its value also stays between α and β
help-deep-cuts = With off, a node gets only its parent's own best value, and no α or β from higher up [default: on]
help-window = The root's α and β; inf is allowed
help-leaf-range = The lowest and highest value of any leaf, which allow more cuts; inf is allowed. With none, there are no cuts across a chance node
help-sum = What the entries of each tuple add up to, which may allow cuts
help-max-nodes = The most nodes to record [default: 2000000]

help-format-brief = The output's format, such as markdown, csv or json
help-format = The output's format; each command lists its own below
help-output = Write to this file; its extension picks the format
help-lang-brief = The language
help-lang = The language [default: from the locale]
help-color = When to use colour; auto follows NO_COLOR [default: auto]
help-ascii = Keep tables and messages to ASCII

help-move-timeout = How long an exec: program, or an entry of a league, may take for one reply. An entry's average must be under a fifth of this [default: 5]

help-player-brief = random, perfect, minimax:2:galo and others
help-player = The player

help-audit-as-brief = Audit it only as x, or only as o
help-audit-as = Audit it only as this side; x is also MAX on heaps [default: both]
help-audit-sample-brief = Try it on this many random positions
help-audit-sample = Try it on this many random positions, in a game too big to go through
help-audit-seed = The sample's seed [default: 1]

help-match-players-brief = random, perfect, minimax:2:galo and others
help-match-players = The players; LABEL= before one names it. Each pair plays on both sides
help-match-entries-brief = More players, one to a line
help-match-entries = More players, one to a line, or a folder of .py files; one that fails forfeits, and the rest go on
help-match-depth-brief = Evaluations play as minimax at this depth
help-match-depth = Let each evaluation that is entered play as minimax at this depth
help-openings-brief = Play a league on this many random openings
help-openings = Play a league on this many random openings, each with both colours
help-match-plies = The random moves of each opening [default: 4; 2 on heaps and on boards of up to 16 cells]
help-games = Play this many games per pairing, all from one position, instead of working out exact odds
help-match-seed-brief = The same seed gives the same result again
help-match-seed = The seed of the openings or the games [default: a new one, which is printed]

help-play-players-brief = random, perfect, minimax:2:galo and others
help-play-players = Your opponent; or two players, X and O, of whom either may be `human`
help-play-as-brief = Your side against one player: x or o
help-play-as = Your side against one player; x is also MAX on heaps [default: x]
help-play-seed-brief = The same seed gives the same result again
help-play-seed = The seed of the players' choices [default: a new one, which is printed]

help-about-choose = A player's move, and its reasons
help-examples-choose =
    plytree choose points --board X../.O./..X
    plytree choose outcome-sum --moves b2

help-about-audit = Prove that a player cannot lose, or show how it does
help-examples-audit =
    plytree audit center-corner
    plytree audit minimax:2:galo --game connect4 --sample 50
    plytree audit "exec:python3 player.py"

help-about-match = Rank players, by exact odds or in a league
help-examples-match =
    plytree match random win-block perfect
    plytree match --game connect4 --depth 3 galo cells --openings 20 --seed 1

help-about-play = Play against a player, or watch two
help-examples-play =
    plytree play
    plytree play forks --as o
    plytree play random perfect --seed 7

help-game-brief = ttt, connect4, nim:3,4,5, mine.py and others
help-game = ttt (the default), mnk:COLS,ROWS,K, connect4, connect:COLS,ROWS,K, nim:3,4,5, subtract:21,3, grundy:7; or your own: FILE.py[:NAME], openspiel:NAME, exec:COMMAND
help-misere = Completing a line, or making the last move of a heap game, loses
help-board = The board, rows from the top: XO./.X./...
help-moves-brief = Moves to play first: "b2 a1" or 4453
help-moves = Moves to play first: "b2 a1", 51, or columns such as 4453
help-to-move = Who moves in the position [default: the side with fewer marks]
help-file-brief = Read a tree or a board from this file
help-file = Read a tree or a board from this file; - is standard input
help-notation = Read the text only in this notation [default: the one that it resembles]
help-marks = What the text writes for X, O and a blank: 1,-1,0 or R,Y
help-count-from = Where numbered cells, columns and (row,column) pairs start [default: 1; pairs need it]
help-example-brief = A sample; `plytree examples` lists them
help-example = A sample exercise; `plytree examples` lists them
help-from-brief = Start again from this numbered state
help-from = Start again from this numbered state of the search that the other flags describe

help-tree-brief = A tree, such as [[3,12,8],[2,4,6]]
help-tree = A tree: [[3,12,8],[2,4,6]], an outline, adjacency lines, JSON or .efg
help-branching-brief = Children per node: 3, or 3,2,2 level by level
help-branching = Children per node of a tree given by its leaves: 3, or 3,2,2 level by level. For a generated tree also a range: 2-3
help-root = Who moves at the root [default: max]
help-levels = Who moves at each level; the list repeats [default: max,min; with tuples 1,2,3…]
help-let-option = Give an unknown leaf its value: x=5
help-loop-option = If a node comes again below itself, it is a leaf with this value

help-search-seed = The seed of playouts, or of --order random [default: 1]

help-plain = Print the narration, even on a terminal

help-about-search = Solve a tree or a position, and print or draw it
help-details-search = Formats: table, tree, markdown, csv, json, brackets, svg, png, pdf, tikz, mermaid, dot, html, xlsx
help-examples-search =
    plytree search                          the Jogo do Galo exercise
    plytree search --from 4                 its follow-up question
    plytree search --tree "[[3,12,8],[2,4,6],[14,5,2]]" --algorithm alphabeta
    plytree search --game nim:1,2 -o nim.svg

help-about-step = Follow a search step by step
help-details-step =
    On a terminal this is interactive; press ? for the keys. Piped, it prints the narration.
    Formats: table and markdown (the narration), json (the events), html (a lesson), xlsx, pdf (a page per step), tikz (a Beamer frame); with --at, any picture format
help-examples-step =
    plytree step --algorithm alphabeta
    plytree step --example aima --algorithm alphabeta --plain
    plytree step -o lesson.html
    plytree step --theme slide --steps key -o lecture.pdf

help-practice-ask = The parts to ask for [default: all but successors and move]

help-check-value = The root's value
help-check-move = A best move
help-strategy = The chosen states from the root: 1,2,9
help-cuts-brief = The number of cuts
help-cuts = The number of cuts; implies --algorithm alphabeta
help-scored-brief = The leaves scored, in order
help-scored = The leaves scored, in order, by name or by value
help-check-pruned-brief = What is pruned: nodes, edges or values
help-check-pruned = What is pruned: nodes, edges, pairs such as C-I, leaves' values, or none; implies --algorithm alphabeta
help-selected = With given counts: the node at which each selection stops
help-answers-brief = A blank CSV sheet, filled in
help-answers = The sheet or the form of `search --blank` (csv, xlsx), filled in
help-when = Your ranges for the unknown leaves, such as "x <= 3"; --value, --move and --pruned are then facts

help-standalone = With tikz, a whole document for pdflatex

help-about-practice = Do an exercise, one question at a time
help-details-practice =
    Without an exercise, one is generated. Answers may be piped in, one to a line.
    Formats of the closing score: table, markdown, csv, xlsx, json
help-examples-practice =
    plytree practice
    plytree practice --example galo
    plytree practice --example aima --algorithm alphabeta

help-about-check = Check your answer, and explain its first mistake
help-details-check =
    Formats: table, markdown, csv, xlsx, json
    The exit status is 1 if the answer is wrong.
help-examples-check =
    plytree check --from 4 --value 12 --strategy 1,2,9
    plytree check --example aima --algorithm alphabeta --scored 3,12,8,2,14,5,2
    plytree search --example aima --blank -o mine.csv
    plytree check --example aima --answers mine.csv

help-about-generate = Make an exercise from a seed
help-details-generate =
    The default output is a file that `plytree search --file` reads. Constraints are met under the search flags given here, with alpha-beta as the default.
    Formats: table, brackets, json; csv and the picture formats give the blank question
help-examples-generate =
    plytree generate --seed 7
    plytree generate --branching 2-3 --depth 4 --deep-cut --no-ties -o tree.txt
    plytree generate --game ttt --plies 3 --unique-best

help-about-examples = List the sample exercises
help-examples-examples =
    plytree examples
    plytree search --example chance

help-node = This node returns this value
help-skips = At least these are pruned
help-reaches = None of these is pruned
help-fact-integers = The unknowns are whole numbers

help-when-value = The root returns this
help-when-move = This is the move chosen
help-when-pruned = Exactly these are pruned; or none
help-when-blank = Draw the question: the tree, with boxes to fill in

help-about-when = Find the values of unknown leaves that prune a node
help-details-when =
    An unknown leaf is ?, NAME=? or a bare name. The algorithm is alpha-beta by default.
    Formats: table, markdown, csv, xlsx, json; svg, png and pdf draw a number line.
    The exit status is 1 if no values meet the facts.
help-examples-when =
    plytree when --tree "[[3,12],[x,4]]"
    plytree when --tree "[[3,12],[x,4]]" --move C
    plytree when --tree "[[a,[b,c]],[d,e,f]]"

help-direction = Which way the tree grows [default: down]
help-theme = print needs no colour; slide is 16:9, with large letters [default: color]
help-show = Show only these. sums, lines and code are extras: alone, they are added to the rest
help-hide = Leave these out; the list is that of --show
help-scale = How many times larger a PNG is than the SVG [default: 2]

help-summary = Totals only; nothing is recorded, so the tree may be of any size
help-compact = One line per state
help-show-symmetric = List each move that symmetry leaves out, with the state that it is like
help-all = On a terminal, show every state of a table of over 1,000
help-focus = Show only the subtree of this state
help-draw-depth = Show only this many levels, with their values
help-strategy-only = Show only the strategy, and the other children of its nodes
help-draw-order = The order in which children are laid out [default: natural]
help-view-blank-brief = The question, with boxes to fill in
help-view-blank = The question: no inner values, cuts or strategy, and boxes to fill in (pictures, csv and xlsx)
help-view-ask = With --blank, the parts to leave open [default: those of a worksheet]
help-at = The tree as it stands at this step of `plytree step`
help-steps = key has a step only for each inner node's value, each cut and the end [default: all]
help-merge = With --transpositions, draw each position once

help-about-plytree = Learn and teach game-tree search
help-details-plytree =
    After a command, -h gives the flags that most people need, and --help all of them.
    Exit status: 0 done, 1 a negative verdict (check, debug, audit, when), 2 bad input, 3 a limit was reached.
help-examples-plytree =
    plytree search
    plytree step --tree "[[3,12,8],[2,4,6],[14,5,2]]" --algorithm alphabeta

help-about-completions = Print a shell's completion script
help-examples-completions = plytree completions bash -o plytree.bash

help-about-man = Print the manual page
help-examples-man = plytree man -o plytree.1

-help-list-of-players = Players: random, win-block, center-corner, forks, points, line-strength, outcome-sum, perfect, rules:win,block,fork,block-fork,center,opposite-corner,corner,edge (any of these, in order), minimax:DEPTH:EVAL, negamax:DEPTH:EVAL, mcts:ITERATIONS, exec:COMMAND; any of them followed by +pyramid
help-details-choose =
    { -help-list-of-players }
    Formats: table, markdown, csv, xlsx, json
help-details-audit =
    { -help-list-of-players }
    An exec: program reads a line such as "X../.O./... X" per move, and writes its move, such as c3.
    Formats: table, markdown, csv, xlsx, json
    The exit status is 1 if the player can lose, or makes an error in a sample.
help-details-match =
    { -help-list-of-players }
    Formats: table, markdown, csv, xlsx, json
help-details-play =
    { -help-list-of-players }
    During the game, type a move, or undo, hint, why or quit.
    Formats of the closing review: table, markdown, csv, xlsx, json
help-about-debug = Find the bug in your own minimax or alpha-beta
help-debug-search-brief = FILE.py, a folder of files, or exec:COMMAND
help-debug-search = FILE.py, FILE.py:FUNCTION, a folder of files, or exec:COMMAND
help-debug-algorithm = What it is meant to be [default: alphabeta]
help-debug-feedback = Write a report for each file here
help-debug-cut = Demand this rule for cuts [default: either]
help-debug-returns = Demand this kind of returned value [default: any]
help-debug-deep-cuts = Demand deep cuts, or none [default: either]
help-debug-order = Demand this order of moves [default: any]
help-examples-debug =
    plytree debug mine.py
    plytree debug mine.py:minimax --algorithm minimax -o bug.png
    plytree debug submissions --feedback feedback -o marks.xlsx
help-details-debug =
    The code runs with your own rights.
    Formats: table, markdown, csv, xlsx, json; a picture or html shows the small tree.
    The exit status is 1 unless every search is correct.
help-compare-algorithm-brief = Compare searches, such as minimax and alphabeta
help-compare-algorithm = Compare the work of searches, not the errors of evaluations; give it once for each
help-compare-order = An order of moves for each search that prunes; give it once for each [default: left]
help-messages = Your own wording or translation, for any of the messages that plytree messages prints
help-first-commands = Most people need only these
help-more-exercises = More kinds of exercise
help-programming = For your own programs and evaluations
help-setting-up = Setting up
help-topics = Topics, for plytree help TOPIC
help-topic-positions = How to give a game, a board or a tree
help-topic-conventions = How to search as your course does
help-topic-pictures = What to show, and how to draw it
help-topic-exercises = How to shape a generated exercise
help-topic-glossary = What the words mean
# Arguments: $flags, $topic
help-see-topic = { $flags } (plytree help { $topic })
help-about-messages = Print every message, to change or translate with --messages
help-examples-messages = plytree messages --lang es -o mine.ftl
