### Flags, files and child programs.

command-error = error: { $text }
command-warning = warning: { $text }
command-note = note: { $text }
command-no-such-file = there is no such file
command-is-folder = it is a folder
# Arguments: $path, $cause
command-cannot-read = cannot read { $path }: { $cause }
# Arguments: $path, $cause
command-cannot-write = cannot write { $path }: { $cause }
command-exists = { $path } exists already
command-output-is-input = { $path } is also read by this command, and would be lost
command-has-answers = { $path } is a sheet with answers in it, which would be lost
command-other-output = give -o another file
# Arguments: $count, $first
command-older-sheets = the folder still holds files of an older set: { $count } in all, such as { $first }
command-use-force = give --force to overwrite it, or another folder with -o
command-unknown-extension = no format has the extension .{ $extension }
command-name-format = give --format; { $choices }
command-format-not-offered = this cannot be written as { $format }
command-binary-on-terminal = { $format } cannot be shown on a terminal; write it with -o FILE.{ $format }
command-blank-formats = --blank needs a picture format, csv or xlsx, such as -o question.svg
command-at-formats = --at needs a picture format, such as -o step.svg
command-use-file = to read the tree from that file, give --file { $path }
command-use-board = this looks like a board; give it with --board
    .page = this looks like a board; type it again to read it as one
command-only-for-boards = { $flag } is for games on a board
command-notation-without-text = { OPTION("notation") } needs a text to read, given with --file, --tree or --board
    .page = { OPTION("notation") } needs a tree or a board that is typed or pasted
command-only-for-trees = { $flag } is for a tree that you give with --tree or --file
    .page = { $flag } is for trees, and not for games
command-not-for-trees = { $flag } is for games, and not for a tree that is written out
command-needs-game = this command needs a game; for a tree that is written out, use plytree search
    .page = evaluations are compared on a game, and not on a tree that is written out
command-bad-branching = { OPTION("branching") } needs whole numbers from 1, not '{ $text }'
command-bad-depth = { OPTION("depth") } needs a whole number or 'full', not '{ $text }'
# Arguments: $flag, $text
command-bad-range = { $flag } needs a whole number or a range such as 1-6, not '{ $text }'
command-needs-pair = two numbers are needed, as in -10,10, not '{ $text }'
command-needs-cuts = { $flag } is about cuts, and this algorithm makes none; use alphabeta or negamax-alphabeta
command-no-boards = give a board to score, as in plytree eval O../.X./...
command-empty-batch = { $path } holds no positions
command-batch-line = line { $line }
command-seed = seed: { $seed }
# Arguments: $variants, $folder
command-wrote = Wrote { $variants } to { $folder }.

# Arguments: $reply, $line, $cause
command-illegal-reply = the program answered '{ $reply }' to '{ $line }': { $cause }

command-sample = Example
command-about = What it is
command-try-sample = Try: plytree search --example aima --algorithm alphabeta
command-unknown-example = there is no example called '{ $name }'
command-sample-galo = José Coelho's Jogo do Galo exercise, from the empty board
command-sample-center = its follow-up question, with X in the centre
command-sample-aima = Russell and Norvig's tree of two levels
command-sample-deep = four levels, with a deep cut and a cut at equal values
command-sample-chance = a coin toss between the players; try { OPTION("leaf-range", "-2,2") }
command-sample-outline = named nodes and edges, with estimates for { OPTION("depth", "1") }
command-sample-parents = a node with two parents; try { OPTION("transpositions") }
command-sample-grundy = Grundy's game with seven counters
command-sample-connect = a Connect Four position that X wins in two

command-unknown-command = there is no command called '{ $name }'
command-unknown-option = there is no option called '{ $name }'
# Arguments: $text, $option, $cause
command-invalid-value = invalid value '{ $text }' for { $option }: { $cause }
command-expected-one-of = expected one of { $words }
command-expected-text = expected UTF-8 text
command-expected-path = expected a path
command-expected-time = expected a time such as 10, 0.5 or 200ms
command-expected-size = expected a size such as 512 (MiB), 64M or 2G
# Arguments: $least, $most
command-expected-between = expected a number from { $least } to { $most }
command-expected-whole = expected a whole number from { $least }
command-given-before = it was given before
command-broken-link = the link is damaged at '{ $name }'
command-newer-link = this link is from a later plytree
# Arguments: $option, $other
command-excludes = { $option } cannot be used with { $other }
command-needs-value = { $option } is required
# Arguments: $option, $most
command-too-many-values = { $option } takes at most { $most }
# Arguments: $option, $command
command-no-effect = { $option } has no effect on this output of { $command }
command-only-keys = { OPTION("hide") } { $feature } changes only the keys' pictures; a sheet shows no answers
command-only-two-sided = { $what } works only with minimax and alpha-beta, and only if every leaf is a number
command-sample-tuples = Three players, with a payoff each (Russell and Norvig)
command-sample-counts = Counts of a Monte Carlo search (Russell and Norvig)
command-sample-unknown = A leaf that is unknown, for plytree when
command-not-a-file = it is not a file
command-has-no-board = a position of this game is given by its { OPTION("moves") }, and heaps as in { OPTION("game", "nim:3,4,5") }
command-bad-messages = this is not a file of messages in Fluent: { $cause }
# Arguments: $id, $cause
command-bad-message = the message { $id } uses something that it is not given ({ $cause })
command-unknown-message = there is no message called '{ $id }'
command-list-messages = plytree messages prints them all
command-other-messages = other messages are in use already; one run can have only one file of them
