### Model-translated from ../en/comparison.ftl.

comparison-evaluation = Avaliação
comparison-truth = Verdade
comparison-any-move = qualquer
comparison-nodes = Nós
comparison-beatable = Pode perder
comparison-move-values = O valor de cada jogada
comparison-compare-key = * marca as jogadas escolhidas. Verdade: quem ganha depois da jogada, e em quantas jogadas; = é empate.
comparison-compare-key-unsolved = * marca as jogadas escolhidas. A posição é grande demais para se resolver depressa, pelo que falta o resultado verdadeiro.
comparison-counts = Os nós são os que o alfa-beta gera, com as convenções galo. Um erro é uma posição em que uma jogada escolhida piora o resultado. O jogo todo tem { $positions }.
comparison-partial = Os nós são os que o alfa-beta gera, com as convenções galo. O jogo é grande demais para contar erros em todas as posições.
comparison-at-depth = { $label }, profundidade { $depth }
comparison-right-moves = Mantém o resultado
comparison-right = certo
comparison-wrong = errado
comparison-all-agree = Escolhem as mesmas jogadas em todas as posições.
comparison-chart-title = Erros por profundidade, em { $positions }
comparison-chart-key = Uma marca cheia significa que não pode perder. Uma marca vazia significa que pode.
comparison-chart-needs-errors = o jogo é grande demais para contar erros, pelo que não há gráfico
comparison-deepest = aqui { OPTION("depth") } vai de 1 a { $most }
comparison-left-out = fica de fora: { $cause }

comparison-parameters = Parâmetros
comparison-fewest = Menos erros à profundidade { $depth }: { $errors }, com { $names }.
comparison-each-from = todos de { $first } a { $last }
comparison-sweep-title = Erros em função de { $name }, em { $positions }
comparison-vary-form = '{ $text }' não é um parâmetro com os seus valores
comparison-vary-examples = escreva w=1..20, w=0..1:0.25 ou w=1,2,10
comparison-varied-twice = { $name } varia duas vezes
comparison-too-many-values = os parâmetros têm mais de { $most } combinações de valores, que é o limite
comparison-unused-parameter = nenhuma avaliação usa { $name }
comparison-use-parameter = escreva-o numa fórmula, como { $name }*(x2-o2) + (x1-o1)

comparison-share = Fração
comparison-interval = Intervalo de 95%
comparison-sample-counts = Os nós são os que o alfa-beta gera, com as convenções galo. Um erro é uma posição em que uma jogada escolhida piora o resultado. { $origin }
comparison-listed = A lista tem { $positions }.
comparison-drawn = A amostra tem { $positions } em que as jogadas diferem no resultado, das jogadas { $first } a { $last } de jogos ao acaso com a semente { $seed }. Excluídas por serem difíceis de resolver: { $too_hard }.
comparison-sample-of = uma amostra de { $positions }
comparison-short-sample = só se encontraram e resolveram { $found } das { $wanted } posições pedidas para a amostra
comparison-no-sample = não se encontrou nenhuma posição que se resolva depressa e cujas jogadas difiram no resultado
comparison-no-positions = o ficheiro não tem posições
comparison-bar-key = Cada barra é um intervalo de 95%.
comparison-really-differ = Diferem mesmo?
comparison-leader = Contra
comparison-errs-alone = Erra sozinha
comparison-worse = pior
comparison-unclear = pode ser acaso
comparison-test-key = Cada uma é comparada com a que tem menos erros à sua profundidade. Erra sozinha: as posições em que só ela erra / só a outra erra. p é a frequência com que o acaso dá uma diferença tão grande, corrigida para o número de testes. Abaixo de 0.05 conta como pior.
comparison-sample-too-large = uma amostra tem no máximo { $most } posições
comparison-depth-panel = Profundidade { $depth }
comparison-sweep-key = A marca está no primeiro valor com menos erros, e é cheia se for imbatível. Uma linha tracejada não usa o parâmetro.
comparison-sweep-sample-key = A marca está no primeiro valor com menos erros, e a sua barra é um intervalo de 95%. Uma linha tracejada não usa o parâmetro.
