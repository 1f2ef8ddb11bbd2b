debugging-protocol = docs/debugging.md says what a program in another language reads and writes
debugging-returns-nothing = the search returns neither a value nor a move; look for a missing return
debugging-scores-nothing = the search never scores a leaf of the tree that it is given
debugging-too-slow = it takes more than { $seconds } s for a few hundred small trees
debugging-one-picture = a picture is of one file's search; name the file
debugging-not-python = { $file } is not a .py file; a program in another language is given as "exec:COMMAND"
debugging-too-many-files = there are more than { $count } Python files
debugging-nothing-to-draw = no tree shows a fault, so nothing is drawn
debugging-correct = correct
debugging-slow = slow
debugging-wrong = wrong
debugging-error = error
debugging-verdict = Verdict
debugging-cause = Cause
debugging-bug = Possible cause
debugging-or = Or
debugging-seen = Conventions
debugging-mark = Mark
debugging-file = File
debugging-files = Files
# Arguments: $mark, $most
debugging-mark-of = { $mark } of { $most }
debugging-mark-heading = Of { $most }
# Arguments: $slip, $advice
debugging-slip-and-advice = { $slip }. { $advice }
debugging-unknown-bug = It behaves like none of the bugs that plytree knows. There may be two at once.
debugging-not-named = no known bug
# Arguments: $verdict, $trees
debugging-all-right = { $verdict }, on all { $trees } trees
# Arguments: $verdict, $trees
debugging-misses-cuts = { $verdict }: its answers are right on all { $trees } trees, but it misses cuts
# Arguments: $verdict, $trees
debugging-other-convention = { $verdict }: its answers are right on all { $trees } trees, but it does not follow the conventions that are asked for
# Arguments: $verdict, $right, $trees
debugging-some-right = { $verdict }: it is right on { $right } of { $trees } trees
debugging-gives-both = returns a value and a move
debugging-gives-value = returns a value
debugging-gives-move = returns a move
debugging-movers-view = values are for the player to move
debugging-from-left = left to right
debugging-from-right = right to left
debugging-own-order = its own order of moves
debugging-cut-equal = cuts at equal values
debugging-cut-strict = no cut at equal values
debugging-soft = fail-soft
debugging-hard = fail-hard
debugging-no-deep-cuts = no deep cuts
debugging-stops-at-win = stops at a win
debugging-narrow = for scores of −1, 0 and 1 only
debugging-own-depth = stops at depth { $depth }
debugging-max-only = tried only with MAX at the root
debugging-smallest = A small tree that shows it
debugging-smallest-to-depth = A small tree that shows it, searched to depth { $depth }
# Arguments: $node, $role, $value
debugging-with-estimate = { $node } { $role }, estimate { $value }
debugging-should = A right search
debugging-yours = Your search
debugging-value = Value
debugging-played = Move
debugging-scored = Scored
debugging-other-move = not a move from the root
debugging-no-move = none
# Arguments: $leaf, $why
debugging-missed-cut = Your search scores { $leaf }, but a cut comes before it. { $why }
debugging-needless-leaf = Your search scores { $leaf }, which should be pruned.
debugging-never-scores = Your search never scores { $leaf }, and a right search does.
# Arguments: $own, $right
debugging-scores-other = Your search scores { $own } where a right search scores { $right }.
debugging-other-return = Your search returns another value when the true one is outside the window.
debugging-below-limit = Your search scores { $node }, which is below the depth limit.
debugging-above-limit = Your search scores { $node }, but it should search the children of { $node }.
# Arguments: $node, $got, $due
debugging-first-wrong-value = With this bug, the first wrong value is at { $node }: it gets { $got } and should get { $due }, from MAX's side.
# Arguments: $played, $worth, $best
debugging-worse-move = Your search scores the right leaves, and then chooses { $played }. That is worth { $worth }, and the best move is worth { $best }.
debugging-at-root = Your search scores the right leaves, so the fault is in what it does with their values.
debugging-to-step = To step through a right search of this tree:
debugging-commonest = The commonest bugs
debugging-look-at-errors = Look at each error yourself. The file may be right, and only need a few lines that call its search.
debugging-drawn-right = This is a right search. { $difference }
