### The glossary. Before the colon stand the forms of the term, by which the page finds it in a text.

glossary-aima = aima: the textbook of Russell and Norvig, Artificial Intelligence: A Modern Approach. Its example tree, its conventions and its evaluation for tic-tac-toe have this name here.
glossary-bound = bound, bounds: what is known about a node after a cut. ≤2 means that its true value is 2 or less, and ≥5 that it is 5 or more.
glossary-cut = cut, cuts, pruned: a node makes a cut when its other children can no longer change the result. Those children, and all nodes below them, are pruned: the search never looks at them. A deep cut uses an α or β from above the parent.
glossary-fail-soft = fail-soft, fail-hard: with fail-soft, a node returns its best value, even if that is outside the window. With fail-hard, it returns α or β instead. If α is 3 and MIN finds 2, fail-soft returns 2 and fail-hard returns 3.
glossary-galo = galo: tic-tac-toe is Jogo do Galo in Portugal. José Coelho's exercise at Universidade Aberta, its conventions and its evaluation have this name here.
glossary-ply = ply, plies: one move by one player, which is one level of the tree. A search to depth 2 looks two plies ahead: my move, and your reply.
glossary-strategy = strategy: the path from the root down to a leaf when both players choose their best move. Some books call it the principal variation.
glossary-symmetry = symmetry: two boards are symmetric if you can turn or mirror one to get the other. They have the same value, so the tree keeps only one.
glossary-transposition = transposition, transpositions: a position that is reached again by another order of moves. Its value can be used again.
glossary-window = window: the range from α to β. α is the highest value that MAX can already get above a node, and β is the lowest that MIN can. Only a value between them can change the result.
