### Model-translated from ../en/terms.ftl.

terms-turn = +1 se joga X, e −1 se joga O
terms-lines = linhas com exatamente { $marks } { $own } e nenhum { $other }
terms-open = linhas sem nenhum { $other }
terms-center = marcas { $own } no centro
terms-corners = marcas { $own } nos cantos
terms-edges = marcas { $own } nos lados, fora dos cantos
terms-cells = as linhas que passam por cada { $own }, somadas
terms-runs = sequências em linha reta de exatamente { $marks } { $own }
terms-longest = o comprimento da maior sequência de { $own }
terms-threats = casas vazias que completariam uma linha de { $own }
terms-ready = as ameaças de { $own } que já se podem jogar
terms-moves = o número de jogadas válidas
terms-cell = +1 se a casa é de X, e −1 se é de O
terms-table = um peso para cada casa, a começar na linha de cima: a soma das casas de X, menos a das casas de O
terms-heaps = os montes que não estão vazios
terms-counters = as peças de todos os montes
terms-nim-sum = o ou exclusivo dos tamanhos dos montes
