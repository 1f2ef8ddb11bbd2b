### Model-translated from ../en/narration.ftl.

narration-the-state = o estado { $id }
narration-start = { $heading }. Convenções: { $conventions }.
narration-subtree = A subárvore que { $node } inicia. { $caption }
narration-generates = A jogada { $played } gera { $node }.
narration-expands = { $role } expande { $node }, que tem { $moves }.
narration-expands-all = { $role } expande { $node } e gera { $children }; o último é visitado primeiro.
narration-expands-only = { $role } expande { $node } e gera { $child }.
narration-drops = Estas jogadas ficam de fora, porque dão o mesmo tabuleiro rodado ou refletido: { $moves }.
narration-drops-heaps = Estas jogadas ficam de fora, porque outra jogada dá os mesmos montes: { $moves }.
narration-window = Começa com α = { $alpha } e β = { $beta }.
narration-negated-window = Começa com α = { $alpha } e β = { $beta }, vistos do seu próprio lado.

narration-leaf = { $node } é uma folha que vale { $value }.
narration-estimated = { $node } está no limite de profundidade, e a sua estimativa é { $value }.
narration-summed = { $node } está no limite de profundidade, pelo que é estimado: { $terms }. Isso dá { $sum } = { $value }.
narration-ended = { $node } termina o jogo ({ $ending }), o que vale { $value }.
narration-for-mover = Para MIN, que joga aí, isso é { $value }.
narration-repeat = { $node } é a mesma posição que { $original }, pelo que se reutiliza o valor { $value }.
narration-repeat-itself = A procura já passou por { $node }, pelo que se reutiliza o valor { $value }.

narration-flips = { $child } devolve { $value }. O negamax troca o sinal, o que dá { $negated }.
narration-passes = { $child } devolve { $value } ao pai.
narration-returns = { $child } devolve { $value }.
narration-first-value = É o primeiro valor de { $role } para { $node }, pelo que o melhor até agora é { $value }.
narration-keeps-start = Isso não é melhor do que { $value }, com que { $node } começou.
narration-improves = { $role } prefere isso a { $old }, pelo que { $node } passa a ter { $value }.
narration-keeps = Para { $role }, isso não é melhor do que { $value }, por isso { $node } não muda.
narration-limit-moves = { $letter } passa de { $old } para { $new }.
narration-weighs = Conta para a média que { $node } terá, com probabilidade { $odds }.
narration-narrows = Essa média fica agora em { $interval }.

narration-cut = { $name } ({ $test }): { $holds }, e { $has }. Por isso, a procura poda { $rest }.
narration-already-has = { $side } já consegue obter { $limit } com { $source }
narration-window-limit = a procura começou com { $letter } = { $limit }
narration-chance-limit = só um valor para lá de { $limit } mudaria o que { $node } devolve
narration-can-hold = { $node } vale no máximo { $value }
narration-can-reach = { $node } vale pelo menos { $value }
narration-at-most = { $node } tem média de no máximo { $value }
narration-at-least = { $node } tem média de pelo menos { $value }
narration-other-reply = a sua outra jogada ({ $name })
narration-other-replies = as suas outras { $count } jogadas ({ $names })
narration-for-max = Só o teste entre parênteses é do lado de MIN.

narration-finishes = { $node } vale { $value }: { $role } escolhe { $child }.
narration-finishes-upper = { $node } devolve { $value }, que é só um limite: o valor real é no máximo esse.
narration-finishes-lower = { $node } devolve { $value }, que é só um limite: o valor real é pelo menos esse.
narration-clamps = O melhor valor, { $value }, não está entre α e β, por isso é devolvido o mais próximo dos dois.
narration-only-bound = { $node } devolveu o mesmo, mas só como limite.
narration-proved-counts = Esse número é só o seu α ou β, por isso a média usa antes o que as suas folhas mostraram.
narration-negamax-cut = Corte
narration-value-for-max = Esse valor é do lado de MAX.
narration-averages = { $node } vale a soma ponderada { $sum } = { $value }.
narration-end = A procura terminou. A raiz vale { $value }, a melhor jogada é { $best } e a estratégia é { $strategy }.
narration-end-without-move = A procura terminou. O valor da raiz é { $value }.

narration-step-of = Passo { $step } de { $last }
narration-step = Passo
narration-steps = Passos
narration-states = Estados
narration-narration = Narração
narration-no-more-cuts = Não há mais cortes nesse sentido.
narration-live-formulas = Os valores dos nós internos são fórmulas: altere uma folha, e a raiz também muda.
narration-values-for-max = A coluna dos valores é do lado de MAX.
narration-plain-values = Os valores sombreados são números fixos, porque uma fórmula estaria errada após um corte ou um infinito. Os outros nós internos têm fórmulas.
narration-best-possible = Corte: { $side } tem { $value } ({ $node }), e nenhuma folha pode ser melhor para ele. Por isso, a procura poda { $rest }.
narration-loops = { $node } repete uma posição acima, e esse ciclo vale { $value }.
narration-the-leaf = a folha de valor{ "\u00A0" }{ $value }
narration-the-root = a raiz
narration-the-heaps = a posição{ "\u00A0" }{ $sizes }
narration-the-board = o tabuleiro após{ "\u00A0" }{ $moves }
narration-next-leaf = A folha seguinte vale { $value }.
narration-summed-briefly = { $node } está no limite de profundidade, e a sua estimativa é { $sum } = { $value }.
narration-end-briefly = A raiz vale { $value }, e a melhor jogada é { $best }.
narration-takes = tirar{ "\u00A0" }{ $amount }
narration-takes-from = { $amount }{ "\u00A0" }do{ "\u00A0" }monte{ "\u00A0" }{ $heap }
narration-splits = { $size }{ "\u00A0" }em{ "\u00A0" }{ $one }+{ $other }
narration-the-position = a posição após{ "\u00A0" }{ $moves }
narration-first-round = A ronda 1 procura até à profundidade 1.
narration-next-round = A ronda { $round } recomeça na raiz, até à profundidade { $round }.
narration-round-orders = A ronda { $round } encontrou { $found }. A melhor vai primeiro, por isso a ordem é agora { $order }.
narration-round-keeps-order = Não usa a ronda anterior para ordenar as jogadas; { OPTION("order", "previous") } usaria.
narration-round-over = A ronda { $round } terminou.
narration-code = Código
