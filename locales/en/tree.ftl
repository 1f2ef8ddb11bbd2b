### Faults in explicit trees.

tree-empty = there is no tree here
tree-example = a tree looks like [[3,12,8],[2,4,6]]
tree-unclosed = this '{ $bracket }' is never closed
# Arguments: $open, $close
tree-mismatched = '{ $close }' cannot close '{ $open }'
tree-no-children = these brackets are empty
tree-missing-child = a child is missing here
tree-no-value = '{ $name }' has neither a value nor children
tree-misspelt-key = a node has no key called '{ $key }'
tree-mistyped-number = if that is a number, look for a letter in place of a digit
tree-give-value = give a leaf its value, as in { $name }=3, or { $name }=? if it is unknown
tree-several-roots = the tree has more than one root
tree-rewrite-commas = write decimals with a point, as in [3.5, 2.9], and rows in brackets, as in [[3,5],[2,9]]
tree-semicolon-rows = this semicolon could separate two leaves, separate two rows, or start a comment
tree-odds-missing = some children of { $name } have odds and some do not
tree-odds-range = odds must be from 0 to 1, not { $odds }
# Arguments: $name, $sum
tree-odds-sum = the odds at { $name } add up to { $sum }, not 1
tree-exact-odds = odds are exact, so write a third as 1/3
# Arguments: $name, $role
tree-odds-on-player = { $name } is a { $role } node, so its children cannot have odds
tree-odds-on-root = the root cannot have odds or an edge's name
# Arguments: $asked, $written
tree-root-conflict = the root is asked to be { $asked }, but it is { $written }
tree-cycle = '{ $name }' is below itself
tree-defined-twice = '{ $name }' is defined twice
# Arguments: $name, $root
tree-unreachable = '{ $name }' is not below the root '{ $root }'
tree-definition-forms = write each line as a: [b, c] or as b = 3
tree-empty-bullet = this item is empty; give it a name or a value, or remove it
tree-bad-indent = this line's indentation matches none of the lines above it
# Arguments: $leaves, $branching
tree-leaves-do-not-fill = a tree with branching { $branching } cannot have { $leaves }
tree-nearest-sizes = it can have { $sizes }
tree-only-leaves = with { OPTION("branching") }, give only the leaves' numbers, in one list
tree-json-keys = a node has the keys name, type, value, p, move and children
tree-unknown-type = '{ $name }' is not a type of node
tree-bad-efg = this is not part of a Gambit .efg game
tree-inconsistent-efg = the .efg game contradicts itself ({ $cause })
tree-efg-players = the game has { $count } players; minimax needs two, and no third player
# Arguments: $set, $player
tree-efg-hidden = the game has hidden information: information set { $set } of player { $player } holds more than one node
# Arguments: $first, $second
tree-efg-sum = the game is not constant-sum: payoffs add up to { $first } at one leaf and to { $second } at another

tree-no-notation = this is neither a tree nor a board
tree-one-root = if these are the root's children, put brackets around them all
tree-only-numbers = these are numbers without a tree
tree-give-branching = if they are its leaves, give the children per node, as in { OPTION("branching", "2") }
    .page = if they are its leaves, give { OPTION("branching") }, under Conventions and then The position
tree-outside-brackets = this stands outside the tree's brackets
tree-decimal-commas = commas are mixed with other separators, so { $pair } could be one decimal or two leaves
tree-commas-and-spaces = this list has commas, but none here
tree-one-separator = separate all the children of a node in the same way, and write each number without spaces
tree-thousands = this could separate thousands, decimals or leaves
tree-rewrite-thousands = write 1000 or 1.05 for one number, or 1, 0 for two
tree-dash-or-minus = this dash may or may not be a minus sign
tree-use-equals = write E = 3, or E = -3
tree-use-arrow = write B -> 3, or B -> -3
tree-indent-below-root = indent every line further than the first
tree-several-parents = a node with children needs a line of its own
tree-nested-list = a definition lists its children by name, with no lists inside
tree-numbers-are-names = where nodes are numbered, a number among children is a node; give its value, as in { $name } = 3
tree-pair-forms = write each edge as (A, B), and each leaf's value as (B, 3) or B = 3
tree-child-first = a list of edges has the parent in its first column
tree-unread-label = the label '{ $text }' is not a leaf's name and value
tree-html-label = labels in HTML are not read
tree-label-forms = label a leaf as 7 or as a = 7
tree-unknown-key = the key '{ $key }' could hold children, which belong under 'children'
tree-not-a-list = '{ $key }' must hold a list
tree-value-is-list = '{ $key }' must hold one number
tree-odds-list = '{ $key }' must hold one number for each child
tree-not-a-node = this is neither a node nor a leaf's value
tree-not-a-reference = a node's name or number must stand here
tree-not-an-edge = an edge is a pair, or has the keys 'from' and 'to'
tree-unknown-argument = it is not clear what this argument means
tree-call-forms = a call may have a name, a role, one number and one list of children, as in Node('B', [Leaf(3), Leaf(5)])

tree-not-read = this looks like { $form }, which is not read
tree-form-drawing = a drawing of a tree
tree-form-latex = LaTeX
tree-form-xml = XML
tree-form-program = a whole program
tree-form-prolog = Prolog
tree-form-yaml = YAML
tree-retype-drawing = retype it with each node's children in brackets, as in A[B[3,12], C[2,4]]

# Arguments: $leaves, $width
tree-flat-list = this is read as one node with { $leaves }; for a deeper tree, give the children per node, as in { OPTION("branching") } { $width }
tree-could-be-board = this is read as a tree; if it is a board, say what stands for X, O and a blank, as in { OPTION("marks", "1,-1,0") } or { OPTION("marks", "1,2,0") }
tree-word-as-name = '{ $word }' is read as the name of several nodes, and not as a role; the roles are max, min and chance
tree-number-as-name = { $number } is read as the name of the list that it touches; if it is a leaf, put a comma after it
tree-number-with-children = { $number } has lines indented below it, so it is read as an inner node's estimate, and not as a leaf
tree-tight-comma = { $pair } is read as two leaves; if it is one number, write a decimal with a point and thousands with nothing
tree-one-list-as-child = { $name } is read as having one child; if that list holds its children, leave out the list's brackets
tree-value-before-children = a number given with a node's children is read as its estimate, and not as a leaf
tree-placeholder = the { $number } given with each node's children is read as a placeholder, and not as a leaf
tree-pairs-as-children = a pair such as (0, [3, 12]) is read as a node with a leaf and a subtree; write odds as 0.5: [3, 12], and an estimate as ~0[3, 12]
tree-flag-as-role = true is read as MAX, and false as MIN
tree-chain-as-edge-name = '{ $name }' is read as an edge's name; if it is a node, write one edge to a line
tree-root-pointer = 'root' is read as saying that { $name } is the root; if it is a node with one child, put that in brackets
tree-third-as-edge-name = a whole number after an edge's two ends is read as its name
tree-label-as-name = the label '{ $text }' is read as a name, and not as a role
tree-one-tree-in-array = the array holds one tree, which is read without the array
tree-trees-in-array = the array's { $count } trees are read as the children of one root; to search one of them, give it alone
tree-numbers-ignored = the numbers under { $keys } are no part of the tree, and are ignored
tree-no-chance-node = the tree's own roles hold, and it has no chance node; write chance before a node, or give { OPTION("levels", "max,chance") }
# Arguments: $name, $role
tree-name-is-no-role = '{ $name }' is read as a name, and that node as { $role }; write a role apart from the name, as in min B
tree-first-as-leaf = the { $value } that each node starts with is read as a leaf; if it is a placeholder, leave it out
tree-give-loop = if play may come back to a position, give such a loop its value with { OPTION("loop", "0") }
tree-numbered-levels = numbered players need leaves that are tuples; two sides are max and min
tree-state-too-big = a state with more than { $most } rows or columns is not drawn
tree-tuples = the leaves are tuples of { $length } numbers, which only the algorithm maxn searches
tree-odds-or-leaves = the numbers between 0 and 1 here could be the odds of the other children, or leaves
tree-odds-as-leaves = numbers that add up to 1 are read as leaves; if they are odds, write them as in chance[0.9: 2, 0.1: 4]
tree-write-odds = write odds as in chance[0.9: 2, 0.1: 4], or name each leaf, as in a=0.9
tree-label-or-leaf = this number could be a leaf, or the label of the node that the brackets hold
tree-write-estimate = put commas between children, as in [9, [4, 11]], or write an estimate before its node, as in ~9[4, 11]
tree-bar-within-parent = the bar before this leaf does not fit { OPTION("branching") }, which gives each parent { $width } leaves
tree-arrow-backwards = with dir=back, either end of this edge could be the parent; write it from the parent, without dir
tree-hidden-link = this style hides a link, which may or may not be a move; write a link that is no move as ~~~
tree-test-lacks = this test has no '{ $key }'; only a GraphGameTreeTest holds a tree
tree-test-ends-at = the tree ends { $plies } moves below the root, as the test's depth says
tree-test-has-strict-cuts = this test's own search is { OPTION("algorithm", "alphabeta") } { OPTION("preset", "cs188") }
tree-form-table = a table
tree-comment-title = start a title with #; if it says that MIN moves first, also give { OPTION("root", "min") }
tree-retype-program = keep only the one expression that is the tree, as in tree = [[3,12],[2,4]]; if MIN moves first, give { OPTION("root", "min") }
tree-retype-prolog = write a line for each node, with its role, as in max a: [b, c] and b = 3
tree-retype-yaml = keep only each node's role, name or value, one node to a line and indented below its parent
tree-number-before-lists = the first number is read as a leaf; if each list starts with its own label, leave those out
# Arguments: $groups, $width
tree-give-groups = if each group is the leaves of one node, give { OPTION("branching") } { $groups },{ $width }
