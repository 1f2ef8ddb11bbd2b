### Faults in formulas.

formula-ends = the formula ends too soon
formula-too-long = the formula is longer than { $limit } bytes, which is the limit
formula-too-deep = the formula is nested more than { $limit } deep, which is the limit
formula-named-in-formula = { $name } is a whole evaluation, and cannot be part of a formula or a list
formula-one-evaluation = write the formula out in terms such as x2 and o1; for compare, give { OPTION("eval") } once for each
formula-unknown-evaluation = there is no evaluation or term called '{ $name }'
formula-needs-board = '{ $name }' needs a game with a board
# Arguments: $name, $length
formula-too-many-marks = '{ $name }' counts nothing: a line has only { $length } cells
# Arguments: $formula, $state
formula-division-by-zero = the formula { $formula } divides by zero at { $state }
formula-guard-division = make sure that the divisor is never 0, as in x1/max(o1,1)
formula-parts = a formula has numbers, terms such as x2 and o_open, + - * / ^, comparisons, brackets, min, max, abs and if
formula-wrong-arguments = abs takes one argument; if takes three; min and max take two or more
formula-comma-parts = in { $formula }, each comma separates two arguments; write a decimal with a point, as in 0.5
formula-needs-heaps = '{ $name }' needs a game with heaps
# Arguments: $name, $most
formula-run-length = '{ $name }' counts nothing: a run has from 2 to { $most } marks here
formula-cells-run-to = this board's cells run from a1, at the top left, to { $last }
formula-name-taken = '{ $name }' already means something in a formula; give the parameter another name, such as w
formula-double-equals = to compare, write ==
formula-chained = a comparison has only two sides
formula-multiply-tests = for both of two tests, multiply them: (0 < x1) * (x1 < 3)
formula-exponent-or-cell = an e after a number could be a power of ten or a cell
formula-write-power = write 2*10^3 for the number, or 2*e3 for the cell
formula-fractional-power = in { $formula }, an exponent may not be a whole number
formula-power-too-large = with its powers, { $formula } could pass 300 digits, which is the limit

formula-table-needs-board = a table of weights needs a game with a board
formula-table-not-closed = the table's brackets are not all closed
# Arguments: $given, $cells
formula-table-size = the table has { $given } weights, but the board has { $cells } cells
# Arguments: $given, $rows
formula-table-rows = the table has { $given } rows, but the board has { $rows }
# Arguments: $row, $given, $columns
formula-table-row = row { $row } of the table should have { $columns } weights, and has { $given }
# Arguments: $rows, $cells
formula-table-shape = write { $rows } of { $cells }, from the top

# Arguments: $reply, $line
formula-not-an-estimate = the program answered '{ $reply }' to '{ $line }', which is not a finite number
formula-protocol = an exec: evaluation reads one position per line. For each, it writes one line with the score for X, and flushes it. Write all other text to standard error
