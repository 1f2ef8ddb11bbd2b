### Model-translated from ../en/options.ftl.

options-explained = { $word }: { $meaning }
options-preset-galo = Universidade Aberta (Jogo do Galo)
options-preset-aima = Russell y Norvig
options-preset-cs188 = Berkeley
options-on = sí
options-off = no
options-down = hacia abajo
options-right = hacia la derecha

options-galo = Jogo do Galo (tres en raya)
options-galo-center = Jogo do Galo, X en el centro
options-aima = El árbol de Russell y Norvig
options-deep-cut = Un árbol con un corte profundo
options-chance = Un árbol con azar
options-outline = Un árbol con nombres
options-two-parents = Un nodo con dos padres
options-connect-puzzle = Conecta 4, victoria en dos
options-connect-four = Conecta 4
options-four-by-four = Tres en raya en 4×4
options-nim = Nim
options-grundy = El juego de Grundy
options-unknown-leaf = Una hoja incógnita
options-three-players = Tres jugadores
options-given-counts = Monte Carlo: recuentos dados
options-monte-carlo = Monte Carlo: tres en raya
options-quoted = «{ $label }»
