### Model-translated from ../en/payoffs.ftl.

payoffs-player = jogador { $number }
payoffs-could-be-tuples = os números entre parênteses curvos foram lidos como mais um nível de uma árvore de dois jogadores; se forem tuplos, use { OPTION("algorithm", "maxn") }
payoffs-name-maxn = para um ganho por jogador, use { OPTION("algorithm", "maxn") }
payoffs-no-tuples = o max^n exige uma árvore cujas folhas sejam tuplos, com um número por jogador
payoffs-example = escreva-a como [[(3,8),(5,2)],[(4,4),(9,1)]]
payoffs-unequal = o tuplo { $tuple } tem comprimento { $length }, e os outros { $players }
payoffs-player-count = um tuplo exige de 2 a { $most } entradas, e estes têm { $players }
payoffs-not-a-tuple = esta folha é um só número, e as outras são tuplos de { $players }
payoffs-unknown-entry = um tuplo não pode ter uma entrada desconhecida
payoffs-wrong-sum = a soma do tuplo { $tuple } não é { OPTION("sum") } { $sum }
payoffs-no-such-player = não existe o { $player }, pois os tuplos têm { $players } entradas
payoffs-not-for-tuples = { $flag } não faz sentido no max^n, que procura tuplos
payoffs-no-cuts = o max^n não faz cortes sem que { OPTION("sum") } ou { OPTION("leaf-range") } limite os tuplos
payoffs-bad-tuple = '{ $text }' não é um tuplo de { $players } números
payoffs-no-such-leaf = nenhuma folha é { $tuple }
payoffs-sum-out-of-reach = nenhum tuplo destes valores tem soma { $sum }

payoffs-algorithm = max^n para { $players } jogadores (a entrada de quem joga está marcada)
payoffs-first-of-equals = em caso de empate, o primeiro filho
payoffs-sum = as entradas somam { $sum }
payoffs-range = entradas em { $interval }
payoffs-shallow-cut = corte superficial
payoffs-immediate-cut = corte imediato
payoffs-cut = corte
payoffs-ties = Empates
payoffs-tie = em { $node }, o { $player } ganha tanto com { $others } como com { $chosen }
payoffs-ties-matter = { $ties }. Escolhe-se o primeiro; outra escolha podia mudar a raiz.

payoffs-first = Dá { $entry } ao { $player }, e é o primeiro tuplo que { $node } recebe.
payoffs-improves = Dá { $entry } ao { $player }, mais do que { $old }, pelo que { $node } passa a ter este tuplo.
payoffs-keeps = Dá { $entry } ao { $player }, não mais do que { $old }, pelo que { $node } mantém o seu tuplo.
payoffs-too-little = Pode dar no máximo { $entry } ao { $player }, pelo que não é escolhido.
payoffs-cuts-at-most = Corte imediato: o { $player } tem { $entry } ({ $node }), que é o máximo que um jogador pode obter. Por isso, a procura poda { $rest }.
payoffs-cuts-shallow = Corte superficial: o { $player } tem { $entry } ({ $node }), o que deixa no máximo { $left } ao { $other }. Esse jogador já consegue obter { $theirs }. Por isso, a procura poda { $rest }.
payoffs-finishes = { $node } vale { $tuple }: o { $player } escolhe { $child }.
payoffs-finishes-cut = { $node } devolve { $tuple }, que é só o melhor antes do corte.
payoffs-averages = { $node } vale { $tuple }: cada entrada é a média ponderada das dos filhos.

payoffs-hint-value = Cada jogador só olha para a sua entrada, e fica com o tuplo inteiro do primeiro dos melhores filhos. O acaso faz a média de cada entrada.
payoffs-hint-cut = Faça um corte se quem joga tem o máximo que pode obter. Faça-o também se o resto da soma não é mais do que o jogador de cima já consegue obter.
payoffs-move-worth = { $played } dá { $entry } ao { $player }, e a melhor jogada dá { $best }.
payoffs-needs-max-n = { $flag } precisa de { OPTION("algorithm", "maxn") }
payoffs-no-lower-limit = com três ou mais jogadores, { OPTION("sum") } só faz cortes se as entradas tiverem um limite inferior, como com { OPTION("leaf-range") } 0,{ $sum }
payoffs-tuples-or-levels = cada grupo entre parênteses pode ser uma folha para { $length } jogadores, ou um nó MIN com { $length } folhas
payoffs-name-the-search = indique { OPTION("algorithm", "maxn") } para jogadores, ou { OPTION("algorithm", "minimax") } para MAX e MIN
