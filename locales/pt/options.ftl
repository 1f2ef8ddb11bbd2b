### Model-translated from ../en/options.ftl.

options-explained = { $word }: { $meaning }
options-preset-galo = Jogo do Galo (Universidade Aberta)
options-preset-aima = Russell e Norvig
options-preset-cs188 = Berkeley
options-on = sim
options-off = não
options-down = para baixo
options-right = para a direita

options-galo = Jogo do Galo
options-galo-center = Jogo do Galo, X no centro
options-aima = A árvore de Russell e Norvig
options-deep-cut = Árvore com um corte profundo
options-chance = Árvore com acaso
options-outline = Árvore com nomes
options-two-parents = Um nó com dois pais
options-connect-puzzle = Quatro em Linha, vitória em duas
options-connect-four = Quatro em Linha
options-four-by-four = Três em linha em 4×4
options-nim = Nim
options-grundy = O jogo de Grundy
options-unknown-leaf = Uma folha desconhecida
options-three-players = Três jogadores
options-given-counts = Monte Carlo: contagens dadas
options-monte-carlo = Monte Carlo: Jogo do Galo
options-quoted = «{ $label }»
