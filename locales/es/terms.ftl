### Model-translated from ../en/terms.ftl.

terms-turn = +1 si juega X, y −1 si juega O
terms-lines = líneas con exactamente { $marks } { $own } y ninguna { $other }
terms-open = líneas sin ninguna { $other }
terms-center = marcas { $own } en el centro
terms-corners = marcas { $own } en las esquinas
terms-edges = marcas { $own } en los bordes, sin contar las esquinas
terms-cells = la suma de las líneas que pasan por cada { $own }
terms-runs = rachas rectas y sin huecos de exactamente { $marks } { $own }
terms-longest = la longitud de la racha más larga de { $own }
terms-threats = casillas vacías que completarían una línea de { $own }
terms-ready = las amenazas de { $own } que se pueden jugar ahora
terms-moves = el número de jugadas legales
terms-cell = +1 si X ocupa esa casilla, y −1 si la ocupa O
terms-table = un peso por casilla, con las filas desde arriba: la suma de las casillas de X, menos la de O
terms-heaps = los montones que no están vacíos
terms-counters = las fichas de todos los montones
terms-nim-sum = el o exclusivo de los tamaños de los montones
