### Model-translated from ../en/savings.ftl.

savings-with-table = { $algorithm } com transposições
savings-all-leaves = b^d, com b = { $width }
savings-best-case = melhor caso (Knuth e Moore)
savings-search = Procura
savings-branching = b*
savings-table-title = Folhas avaliadas, a cada profundidade:
savings-about-branching = b* é o fator de ramificação efetivo à última profundidade d: o número de folhas é b* elevado a d.
savings-chart-title = Folhas avaliadas. { $position }
savings-chart-key = Cada linha horizontal vale dez vezes a de baixo.
savings-theory-key = A faixa cinzenta de cima é b^d, e a de baixo é o melhor caso.
savings-one-evaluation = as procuras comparam-se com uma só avaliação
