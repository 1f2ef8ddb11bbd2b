### Model-translated from ../en/negascout.ftl.

negascout-name = NegaScout (os valores são para quem joga)
negascout-again = de novo
negascout-searched-again = Procurados de novo
negascout-none-again = nada
negascout-tests = A procura usa uma janela nula, que só testa se { $node } dá a { $parent } mais do que α = { $alpha }.
negascout-searches-again = O teste deu { $value } a { $parent }, entre o seu α e o seu β. O valor verdadeiro pode ser maior, pelo que esse filho é procurado de novo.
negascout-cut = Corte: { $node } tem { $value } ≥ β = { $beta }, pelo que poda { $pruned }.
negascout-fixed = o NegaScout tem convenções próprias, pelo que não aceita { $option }
negascout-not-by-node = o NegaScout pode procurar um nó duas vezes, pelo que a resolução não pode ser corrigida nó a nó
negascout-use-practice = plytree practice pede-a passo a passo, e check aceita o valor, a jogada e as folhas avaliadas
