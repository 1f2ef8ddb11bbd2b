### Faults in numbers, games, boards and moves.

input-hint = hint: { $text }
# Arguments: $line, $column
input-line-and-column = at line { $line }, column { $column }:
input-did-you-mean = did you mean { $name }?
input-choose-from = choose from { $names }
input-too-big = the input is larger than { $mebibytes } MiB, which is the limit
input-not-text = this is not a text file; save it as plain text or CSV

input-not-a-number = '{ $text }' is not a number
input-number-forms = write numbers as 3, -2.5, 1/3 or inf, with at most 300 digits
input-unexpected = '{ $symbol }' is not expected here
input-expected = '{ $symbol }' is missing
input-decimal-point = write decimals with a point, as in 0.5

input-unknown-game = there is no game called '{ $name }'
input-game-form = '{ $text }' does not have the numbers that its game needs
# Arguments: $columns, $rows
input-board-size = a board has from 1 to 64 cells, so it cannot be { $columns }×{ $rows }
# Arguments: $length, $columns, $rows
input-line-length = a line of { $length } does not fit a { $columns }×{ $rows } board
input-take-nothing = a move must be allowed to take at least 1
input-not-a-heap = '{ $text }' is not the size of a heap
input-no-heaps = the game needs at least one heap
# Arguments: $heaps, $counters
input-heaps-too-big = the limit is { $heaps } heaps and { $counters } counters in all

input-not-a-board = this is not a board
input-board-example = write the rows from the top, with a dot for each blank, as in XO./.X./...
input-not-a-cell = '{ $cell }' is neither a mark nor a blank
input-cell-symbols = use X, O and a dot for a blank, or say what stands for X and O, as in { OPTION("marks", "R,Y") }
input-numbers-as-marks = programs disagree on what 0, 1 and 2 mean; say what stands for X, O and a blank, as in { OPTION("marks", "1,2,0") }
input-marks-form = two or three different symbols are needed, for X, O and a blank, as in 1,-1,0; not '{ $text }'
input-zero-in-doubt = there are too many 0s for each to be an O
input-name-zero = if 0 is a blank, give { OPTION("marks", "X,O,0") }
input-zero-as-blank = 0 is read as a blank, since the board also has the letter O
input-zero-as-mark = 0 is read as an O; if it is a blank, give { OPTION("marks", "X,O,0") }
# Arguments: $columns, $rows
input-other-size = if that size is meant, give { OPTION("game") } mnk:{ $columns },{ $rows },K for K in a row, or connect:{ $columns },{ $rows },K if the pieces fall
input-try-connect-four = for Connect Four, give { OPTION("game", "connect4") }
input-two-movers = the text says both that X and that O is to move
input-caption-ignored = '{ $line }' is read as a title; to say who moves, write a line such as 'O to move'
input-other-row-names = the board is read as it is drawn, but here its top row is row 1, and its columns are a, b, c…
input-keypad = the keys are read as on a keypad, with 7, 8 and 9 on top
input-keys-in-doubt = the keys could count from 0 or from 1
input-cell-twice = cell { $cell } is given twice
# Arguments: $row, $cells, $columns
input-row-length = row { $row } has { $cells }, but the board is { $columns } wide
# Arguments: $cells, $size, $count
input-cell-count = this is { $cells }, but a { $size } board has { $count }
# Arguments: $rows, $cells, $size
input-board-shape = this is { $rows } of { $cells }, but the game's board is { $size }
# Arguments: $xs, $os
input-uneven-marks = the board is impossible: X has { $xs } marks and O has { $os }
input-players-alternate = the players take turns, so one can have at most one mark more than the other
input-floating = the piece at { $cell } floats above an empty cell
input-rows-from-top = rows are written from the top, so the bottom row comes last
input-both-have-lines = the board is impossible: both sides have a line
input-played-on = the board is impossible: play went on after { $mark } had a line
# Arguments: $asked, $forced
input-wrong-mover = { $asked } cannot be to move on this board: it is { $forced }'s turn

input-game-over = the game is over before move { $word }
input-coordinate-pairs = programs disagree on which cell { $pair } is
input-give-count-from = give { OPTION("count-from", "0") } or { OPTION("count-from", "1") }; a pair is (row,column), with rows from the top
input-count-from-zero = if all the numbers start at 0, give { OPTION("count-from", "0") }
input-columns-from-one = columns are read from 0, but results number them from 1
# Arguments: $last, $first, $final_number
input-cell-forms = cells are a1 to { $last } (column, then row from the top), or { $first } to { $final_number }
# Arguments: $first, $last
input-column-forms = columns are numbered { $first } to { $last }
input-no-cell = '{ $word }' is not a cell of this board
input-cell-taken = cell { $cell } is already taken
input-no-column = '{ $word }' is not a column of this board
input-column-full = column { $column } is full
input-moves-such-as = legal moves include { $moves }
input-too-many-amounts = a subtraction game may have up to { $most } amounts
# Arguments: $word, $state
input-not-a-move = '{ $word }' is not a move from { $state }
input-rules-say-who-starts = this game's rules say who is to move
input-no-misere = this game has no misère form
