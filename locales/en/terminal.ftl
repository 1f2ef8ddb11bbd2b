### What only the command line says: its welcome, child programs and the keys of stepping.

terminal-welcome =
    plytree: learn and teach game-tree search. Start with one of these:

      plytree search                     a worked minimax exercise, as a table
      plytree step --example aima --algorithm alphabeta
                                         follow a search step by step
      plytree practice                   do an exercise, with feedback
      plytree search -o tree.svg         draw the tree
      plytree worksheet -o sheets        a class set with keys

    plytree --help lists every command, and plytree examples the samples.
# Arguments: $positions, $seconds
terminal-progress = { $positions } in { $seconds } s; Ctrl-C stops

# Arguments: $command, $cause
terminal-cannot-start = cannot start { $command }: { $cause }
terminal-bad-command = '{ $command }' is not a command: it is empty, or a quote is not closed
terminal-no-reply = the program did not answer in time to '{ $line }'
terminal-flush-reply = print one line per move and flush it; --move-timeout allows more time
# Arguments: $line, $status
terminal-crashed = the program ended ({ $status }) instead of answering '{ $line }'

terminal-tree = Tree
terminal-tree-with-windows = Tree, with [α,β]
terminal-path = Path from the root
terminal-keys-line = → next  ← back  o over  u out  c cut  a code  p play  ? help  q quit
terminal-few-keys = → next  ← back  ? help  q quit
terminal-keys-title = Keys
terminal-keys-help =
    → n Space   next step
    ← b         step back
    o           over the next subtree
    u           out of this subtree
    c  C        next cut, previous cut
    Home End    start, end (also s, e)
    g           go to a state by its number
    p           autoplay on or off
    ↑ ↓ PgUp PgDn  select a state
    Enter f     fold or unfold it
    t           whole tree, or a line per state
    a           show or hide the algorithm
    r           restart the search from it
    R           return to the search before
    ? h         this help
    q Esc       quit
terminal-go-to = Go to state: { $digits }_
terminal-too-small = The terminal is too small.
terminal-see-help = { $command } -h lists what it takes
terminal-command-first = name the command first, as in plytree search { $flag }
terminal-unexpected = unexpected argument '{ $word }'
terminal-needs-flag = a value follows its flag, in double quotes if it has spaces; { $help }
terminal-needs-tree-flag = a tree follows --tree, in double quotes
terminal-lacks-value = { $option } needs a value
# Arguments: $value, $option
terminal-unexpected-value = unexpected value '{ $value }' for { $option }
terminal-given-twice = { $option } can be given only once
terminal-bad-flags = the command line cannot be read
