savings-with-table = { $algorithm } with transpositions
savings-all-leaves = b^d, with b = { $width }
savings-best-case = best case (Knuth and Moore)
savings-search = Search
savings-branching = b*
savings-table-title = Leaves scored, at each depth:
savings-about-branching = b* is the effective branching factor at the last depth d: the number of leaves is b* to the power d.
savings-chart-title = Leaves scored. { $position }
savings-chart-key = Each line across the chart is ten times the one below it.
savings-theory-key = The upper grey band is b^d, and the lower one is the best case.
savings-one-evaluation = searches are compared with one evaluation
