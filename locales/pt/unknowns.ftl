### Model-translated from ../en/unknowns.ftl.

unknowns-listed = as folhas desconhecidas são { $names }
unknowns-unknown-odds = as probabilidades não podem ser desconhecidas
unknowns-no-such-unknown = nenhuma folha desconhecida se chama '{ $name }'
unknowns-let-form = esperava-se um nome e um número, como em x=5, e não '{ $text }'
unknowns-reached = a procura precisa do valor de { $name }, que é uma folha desconhecida
unknowns-ask-when = dê-lhe um valor com { OPTION("let") }, ou pergunte ao que levaria cada valor: { $command }
unknowns-nothing-unknown = não há nenhuma folha desconhecida a determinar
unknowns-write-unknown = escreva-a como ? ou com um nome, como em [[3,12],[x,4]]
unknowns-not-with-unknowns = { $flag } não se consegue calcular com folhas desconhecidas
unknowns-only-one-unknown = { $what } só se consegue calcular com uma incógnita
unknowns-window-outside = uma janela onde nenhuma folha pode estar
unknowns-several-below-chance = uma árvore com nós de acaso pode ter uma incógnita, e esta tem { $names }
unknowns-fix-others = dê um valor a algumas incógnitas com { OPTION("let") }, ou use uma árvore menor
unknowns-too-large = as folhas desconhecidas determinam-se em árvores de até { $most } nós
unknowns-too-many-cases = as incógnitas dão demasiados casos para percorrer
unknowns-needs-facts = { $flag } precisa de um facto sobre a procura, como { OPTION("pruned") }, { OPTION("move") } ou { OPTION("value") }
unknowns-needs-when = { $flag } indica um facto sobre folhas desconhecidas, e precisa de --when com os seus intervalos
unknowns-practice-needs-one = um exercício aceita uma incógnita: dê um valor às outras
unknowns-too-few-leaves = a árvore tem poucas folhas relevantes para { $count } incógnitas
unknowns-bad-claim = não se consegue ler '{ $text }' como um intervalo
unknowns-claim-needs-name = '{ $text }' não refere nenhuma incógnita; há { $names }
unknowns-each-its-own = com várias incógnitas, dê a cada uma o seu intervalo, como em 'x <= 3, qualquer y'. Um valor está no intervalo se os factos se verificam para alguns valores das outras
unknowns-decimal-or-list = '{ $text }' pode ser um decimal ou dois números: escreva um ponto, ou um espaço depois da vírgula
unknowns-claim-forms = escreva intervalos como { $name } <= 3, 3 < { $name } < 5 ou (-inf,3], unidos por 'ou'; ou nunca; ou sempre

unknowns-unknowns = Incógnitas
unknowns-whole = { $names } (números inteiros)
unknowns-facts = Factos
unknowns-answer = Resposta
unknowns-each-alone = { $ranges } (cada uma para alguns valores das outras)
unknowns-impossible = nenhuns valores satisfazem os factos
unknowns-any = qualquer { $name }
unknowns-no-value = nenhum { $name }
unknowns-or = { $one } ou { $other }
unknowns-root-returns = a raiz devolve { $value }
unknowns-node-returns = { $node } devolve { $value }
unknowns-is-chosen = a jogada escolhida é { $played }
unknowns-none-skipped = nada é podado
unknowns-only-skipped = a procura poda { $nodes } e nada mais
unknowns-skips = a procura poda { $nodes }
unknowns-reaches = a procura chega a { $nodes }
unknowns-case = Caso
unknowns-case-line = valor { $value }, jogada { $played }, podados: { $pruned }
unknowns-skipped-when = { $node } é podado quando { $when }
unknowns-always-skipped = { $node } é sempre podado
unknowns-because = { $claim }, porque { $reason }
unknowns-already-has = { $side } já consegue obter { $amount } com { $sources }
unknowns-no-better = nenhuma folha pode ser melhor para { $side } do que { $amount }
unknowns-skippable = Folhas que podem ser podadas
unknowns-wrongly-in = Admite { $name } = { $value }, mas com esse valor isso não acontece.
unknowns-wrongly-out = Exclui { $name } = { $value }, mas com esse valor isso pode acontecer.
unknowns-range-of = O intervalo de { $name }
unknowns-ask-range = Para que valores de { $name } é verdade que { $fact }?
unknowns-kind-range = Intervalos
unknowns-line-of-several = uma reta numérica de várias incógnitas
unknowns-too-many-to-draw = uma reta numérica leva até { $most } casos
unknowns-has-itself = { $side } já consegue obter { $name }
unknowns-possible = sim, há valores que satisfazem os factos; os casos são demasiados para dar o intervalo de cada incógnita
unknowns-example = Exemplo
