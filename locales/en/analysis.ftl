### The solver, players, and what is proved about them.

analysis-no-win-within = proved so far: neither side can force a win within { $plies }
# Arguments: $result, $moves
analysis-proved = proved so far: { $result }; { $moves }
analysis-winners-by-theory = Theory says who wins. The game is too large to find out how soon.
analysis-out-of-memory = the positions to remember need more than --memory allows
analysis-result = Result
# Arguments: $player, $moves, $plies
analysis-wins-in = { $player } wins in { $moves } ({ $plies })
analysis-best-moves = Best moves
analysis-best-line = A best line
analysis-verdict = Verdict
analysis-best = best
analysis-slower-win = still wins, but more slowly
analysis-sooner-loss = loses like the rest, but sooner
analysis-throws-win = mistake: the win is lost
analysis-throws-game = mistake: loses the game
analysis-cell-key = Each cell shows who wins after that move, and in how many of their own moves. = is a draw.
analysis-perfect-play = perfect play: the quickest win against the slowest loss

analysis-unknown-player = there is no player called '{ $name }'
analysis-run-program = to run a program of your own, give its whole command, as in 'exec:python3 player.py'
analysis-unknown-rule = there is no rule called '{ $name }'
analysis-lookahead-form = write minimax:DEPTH:EVAL with a depth from 1, as in minimax:2:galo, not '{ $text }'
analysis-player-needs-lines = the player { $name } needs a board on which a line wins
analysis-general-players = random, perfect, outcome-sum, minimax:DEPTH:EVAL and exec: play every game
analysis-too-many-games = there are too many games from here for outcome-sum to add up
analysis-too-big = the game has too many positions to go through them all; the limit is { $positions }
analysis-start-later = try a sample of positions with { OPTION("sample", "200") }, or start from a later position with { OPTION("moves") }
analysis-no-move-to-make = the game is over, so there is no move to choose

analysis-player = Player
analysis-chooses = Chooses
analysis-reason = Reason
analysis-any-of = any of { $moves }, at random
analysis-why-any = it picks any legal move
analysis-why-rule = '{ $rule }' is the first rule that offers a move
analysis-why-no-rule = no rule offers a move, so any will do
analysis-why-points = it has the highest score
analysis-why-outcomes = it has the highest number of wins minus losses, over all games that follow
analysis-why-values = the best minimax value at its depth
analysis-why-perfect = these moves keep the game's result
analysis-why-program = the program's answer
# Arguments: $reason, $moves
analysis-pyramid = { $reason }; the pyramid narrows { $moves } to the cells with the most lines
analysis-score = Score
analysis-terms = Terms
analysis-wins = Wins
analysis-draws = Draws
analysis-losses = Losses
analysis-minimax-value = Minimax value
analysis-center = centre
analysis-corner = corner
analysis-spoilt = opposed line
analysis-blocks = blocks
analysis-winning = wins
analysis-own = own line of { $marks }
analysis-opposing = opposing line of { $marks }

analysis-errors = Errors
# Arguments: $errors, $positions
analysis-errs-in = in { $errors } of { $positions }, it may choose a move that makes the result worse
analysis-slow = Slow
analysis-slow-in = in { $count } more, it only wins later or loses sooner than it must
analysis-passes-up = in { $count } more, it may miss a win in one move, but it still wins
# Arguments: $share, $interval
analysis-share-within = { $share }, with a 95% interval of { $interval }
analysis-misses = Misses
# Arguments: $wins, $blocks
analysis-misses-in = of these, it may miss a win in one move in { $wins }, and a block in { $blocks }
analysis-no-proof = { $origin } A sample cannot prove that a player never loses.
analysis-simplest-errors = Its simplest errors
analysis-simplest-slow = Its simplest slow moves
# Arguments: $letter, $state, $sentence
analysis-example = ({ $letter }) At { $state }, { $sentence }
# Arguments: $player, $played, $right
analysis-may-play = { $player } may play { $played }. Better: { $right }.
# Arguments: $player, $played, $right
analysis-misses-win = { $player } may play { $played }, and miss a win in one move. Better: { $right }.
# Arguments: $player, $played, $right
analysis-misses-block = { $player } may play { $played }, and miss a block: the opponent wins at once. Better: { $right }.
analysis-as-side = As { $player }
analysis-cannot-lose = cannot lose, whatever it picks and whatever its opponent plays
analysis-can-lose = can be beaten: { $moves }
analysis-shortest-loss = A shortest game that it loses as { $player }
# Arguments: $number, $played, $right
analysis-fatal = Move { $number }, { $played }, loses the game. Better: { $right }.
analysis-lost-anyway = The game is lost from the start, so no move is a mistake.
analysis-one-answer = A program is asked once per position, and that answer is taken as its only choice.

analysis-human = you
analysis-play-help = Type a move, or undo (take yours back), hint (the best moves), why (the opponent's reasons) or quit.
# Arguments: $x, $o
analysis-play-intro = X: { $x }. O: { $o }. Type a move, or undo, hint, why or quit.
analysis-your-move = { $player } to move:
# Arguments: $player, $name, $played, $reason
analysis-plays = { $player } ({ $name }) plays { $played }: { $reason }.
analysis-nothing-to-undo = There is no move of yours to take back.
analysis-nothing-to-explain = The opponent has not moved yet.
# Arguments: $moves, $result
analysis-hint = Best: { $moves } ({ $result }).
# Arguments: $moves, $evaluation, $depth
analysis-estimated-hint = Try { $moves }. This is an estimate, from { $evaluation } at depth { $depth }: the position is too large to solve quickly.
analysis-game-over = Game over: { $result }.
analysis-unfinished = The game was left unfinished.
analysis-no-mistakes = No move made the result worse.
# Arguments: $number, $player, $played, $before, $after, $right
analysis-mistake = Move { $number }, { $player } at { $played }, turned "{ $before }" into "{ $after }". Better: { $right }.
analysis-not-reviewed = Not checked: the first { $moves }, where the game is too large to solve quickly.
analysis-needs-depth = an evaluation plays as minimax:DEPTH:EVAL, such as minimax:4:galo; in a match, { OPTION("depth") } does that for all
analysis-player-protocol = an exec: player reads one position per line. For each, it writes one line with only its move, and flushes it. Write all other text to standard error
analysis-the-mover = The player to move
analysis-mover-wins = wins
analysis-mover-loses = loses
analysis-from-sizes = From a heap of this size, up to { $largest }
analysis-has-chance = a game with chance has no sure winner
analysis-search-instead = plytree search gives its value, to a { OPTION("depth") } of your choice
# Arguments: $x, $o
analysis-play-intro-general = MAX: { $x }. MIN: { $o }. Type a move, or undo, hint, why or quit.
analysis-legal-moves = Moves: { $moves }
analysis-chance-gives = Chance gives { $played }.
analysis-chance-moves = chance moves here, so nobody has a move to choose
analysis-errors-as = Errors as { $side }
# Arguments: $errors, $positions
analysis-so-many-of = { $errors } of { $positions }
