### Model-translated from ../en/monte_carlo.ftl.

monte-carlo-not-counts = '{ $text }' não é vitórias/visitas, com um número inteiro de visitas
monte-carlo-no-counts = este nó não tem vitórias/visitas
monte-carlo-example = escreva as contagens como 37/100[60/79,1/10,2/11], ou como B=60/79
monte-carlo-impossible-wins = { $counts } é impossível: as vitórias têm de estar entre 0 e as visitas
monte-carlo-totals-need-single = para totais de qualquer grandeza, use { OPTION("credit", "single") }
monte-carlo-more-than-parent = { $counts } é impossível: tem mais visitas do que o pai, { $parent }
monte-carlo-children-have-more = { $counts } é impossível: os filhos têm { $visits } visitas ao todo
monte-carlo-no-chance = a procura de Monte Carlo não aceita nós de acaso
monte-carlo-needs-numbers = a procura de Monte Carlo exige que todas as folhas sejam números finitos
monte-carlo-fewer-iterations = cada iteração acrescenta um: reduza { OPTION("iterations") }, ou aumente { OPTION("max-nodes") }
monte-carlo-bad-explore = a constante C tem de ser um número a partir de 0, como 1.4 ou sqrt(2), e não '{ $text }'
monte-carlo-bad-result = o resultado de uma simulação é win, loss, draw ou um número de 0 a 1, e não '{ $text }'
monte-carlo-player-form = escreva o jogador como mcts:1000 ou mcts:1000:0.7, com as iterações e a constante, e não 'mcts:{ $text }'
monte-carlo-only-sampled = um jogador de Monte Carlo escolhe ao acaso, pelo que só se avalia por amostra: use { $flags }
monte-carlo-not-for-sampling = { $flag } não faz sentido na procura de Monte Carlo
monte-carlo-needs-sampling = { $flag } precisa de { OPTION("algorithm", "mcts") }
monte-carlo-only-given = { $flag } é para uma árvore de contagens dadas, como 37/100[60/79,1/10,2/11]
monte-carlo-only-games = { $flag } é para um jogo; com contagens dadas, cada um de { OPTION("playouts") } é uma iteração
monte-carlo-two-players = { OPTION("credit", "single") } não faz sentido num jogo com adversário
monte-carlo-not-by-hand = as simulações aleatórias não se fazem à mão, pelo que um exercício de Monte Carlo exige contagens dadas
monte-carlo-too-many-steps = não se percorrem mais de { $most } iterações numa figura

monte-carlo-algorithm = procura em árvore de Monte Carlo
monte-carlo-explore = UCB com C = { $constant }
monte-carlo-credit-mover = cada nó conta as vitórias de quem jogou para ele
monte-carlo-credit-root = todos os nós contam as vitórias de quem joga na raiz
monte-carlo-credit-single = um só jogador
monte-carlo-half-win = um empate é meia vitória
monte-carlo-scale = as folhas contam de { $low } (derrota de MAX) a { $high } (vitória)
monte-carlo-seed = semente { $seed }
monte-carlo-results = simulações ({ $results })

monte-carlo-wins-visits = Vitórias/visitas
monte-carlo-total-visits = Total/visitas
monte-carlo-before = Antes
monte-carlo-new-node = novo
monte-carlo-was = era { $counts }
monte-carlo-mean = Média
monte-carlo-truth = Jogo perfeito
monte-carlo-at = Em
monte-carlo-child = Filho
monte-carlo-unvisited = não visitado
monte-carlo-iteration = Iteração { $number }
monte-carlo-selected = Selecionado
monte-carlo-added = Acrescentado
monte-carlo-result = Resultado
monte-carlo-most-visited = Mais visitada
monte-carlo-most-visited-line = mais visitados
monte-carlo-path-selected = caminho selecionado
monte-carlo-thickness = visitas
monte-carlo-why-visits = a jogada mais visitada numa procura de Monte Carlo
monte-carlo-win-for = uma vitória de { $player }
monte-carlo-loss-for = uma derrota de { $player }
monte-carlo-a-draw = um empate
monte-carlo-share-for = { $share } de uma vitória de { $player }

monte-carlo-stage = Iteração { $number }, { $stage }. { $told }
monte-carlo-selection = seleção
monte-carlo-expansion = expansão
monte-carlo-playout = simulação
monte-carlo-update = retropropagação
monte-carlo-selects = Em { $node }, os filhos valem: { $scores }. O primeiro com o maior valor é { $child }.
monte-carlo-tries = A primeira jogada que { $parent } ainda não tentou é { $played }, que acrescenta { $node }.
monte-carlo-grows = { $parent } tem visitas mas não tem filhos, pelo que ganha um novo, { $node }.
monte-carlo-plays-out = Começando com { $node }, as jogadas aleatórias { $moves } dão { $result }.
monte-carlo-ends-in = Começando com { $node }, o resultado é { $result }.
monte-carlo-counts-change = O resultado conta-se até à raiz ({ $changes }).
monte-carlo-end = A procura terminou. A jogada mais visitada é { $best }, com { $counts }.
monte-carlo-end-selection = O caminho selecionado é { $path }. Sem resultado, nenhuma contagem muda.
monte-carlo-end-without-move = A procura terminou, e a raiz não tem jogadas.

monte-carlo-ask-select = { $iteration }: que filho de { $node } é selecionado?
monte-carlo-ask-counts = { $iteration }: o resultado é { $result }. Quais são agora as contagens de { $node }?
monte-carlo-hint-select = Calcule média + C·√(ln N / n) para cada filho, sendo N as visitas do pai. Um filho sem visitas vem primeiro.
monte-carlo-hint-counts = As visitas aumentam uma unidade; { $credit }.
monte-carlo-kind-select = Seleções
monte-carlo-selection-of = o nó selecionado na iteração { $iteration }
monte-carlo-selections = indique um nó por iteração: { $count } ao todo
monte-carlo-counts-of = as contagens de { $node }
monte-carlo-counts-go = { $node } começa com { $before } e acaba com { $after }.
monte-carlo-best-is-most-visited = A melhor jogada é a mais visitada: { $best }, com { $counts }.
monte-carlo-read-as-game = as frações foram lidas como valores de um jogo; numa árvore de contagens, todos os nós abaixo da raiz têm vitórias/visitas
monte-carlo-could-be-counts = as frações foram lidas como valores; se forem vitórias/visitas, use { OPTION("algorithm", "mcts") }
monte-carlo-counts-under-keys = as contagens só se leem como vitórias/visitas, entre parênteses ou num esquema indentado
