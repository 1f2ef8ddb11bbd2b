### Model-translated from ../en/payoffs.ftl.

payoffs-player = el jugador { $number }
payoffs-could-be-tuples = los números entre paréntesis se leyeron como un nivel más de un árbol de dos jugadores; si son tuplas, indica { OPTION("algorithm", "maxn") }
payoffs-name-maxn = para una ganancia por jugador, indica { OPTION("algorithm", "maxn") }
payoffs-no-tuples = max^n necesita un árbol cuyas hojas sean tuplas, con un número por jugador
payoffs-example = escríbelo como [[(3,8),(5,2)],[(4,4),(9,1)]]
payoffs-unequal = la tupla { $tuple } tiene longitud { $length }, y las demás tienen { $players }
payoffs-player-count = una tupla necesita de 2 a { $most } componentes, y estas tienen { $players }
payoffs-not-a-tuple = esta hoja es un solo número, y las demás son tuplas de { $players }
payoffs-unknown-entry = una tupla no puede contener una incógnita
payoffs-wrong-sum = la tupla { $tuple } no suma { OPTION("sum") } { $sum }
payoffs-no-such-player = no existe { $player }, pues las tuplas tienen { $players } componentes
payoffs-not-for-tuples = { $flag } no tiene sentido en max^n, que busca con tuplas
payoffs-no-cuts = max^n no corta nada salvo que { OPTION("sum") } o { OPTION("leaf-range") } limite las tuplas
payoffs-bad-tuple = '{ $text }' no es una tupla de { $players } números
payoffs-no-such-leaf = ninguna hoja es { $tuple }
payoffs-sum-out-of-reach = ninguna tupla de estos valores suma { $sum }

payoffs-algorithm = max^n para { $players } jugadores (se marca el componente del jugador en turno)
payoffs-first-of-equals = en caso de empate, el primer hijo
payoffs-sum = los componentes suman { $sum }
payoffs-range = componentes en { $interval }
payoffs-shallow-cut = corte superficial
payoffs-immediate-cut = corte inmediato
payoffs-cut = corte
payoffs-ties = Empates
payoffs-tie = en { $node }, { $player } obtiene lo mismo con { $others } que con { $chosen }
payoffs-ties-matter = { $ties }. Se toma el primero; otra elección podría cambiar la raíz.

payoffs-first = Da { $entry } para { $player }, y es la primera tupla en { $node }.
payoffs-improves = Da { $entry } para { $player }, que es más que { $old }, así que { $node } tiene ahora esta tupla.
payoffs-keeps = Da { $entry } para { $player }, que no es más que { $old }, así que { $node } conserva su tupla.
payoffs-too-little = Puede dar como máximo { $entry } para { $player }, así que no se elige.
payoffs-cuts-at-most = Corte inmediato: { $player } tiene { $entry } en { $node }, que es lo máximo que puede obtener un jugador. Por eso la búsqueda poda { $rest }.
payoffs-cuts-shallow = Corte superficial: { $player } tiene { $entry } en { $node }, lo que deja como máximo { $left } para { $other }. Ese jugador ya puede obtener { $theirs }. Por eso la búsqueda poda { $rest }.
payoffs-finishes = { $node } vale { $tuple }: { $player } elige { $child }.
payoffs-finishes-cut = { $node } devuelve { $tuple }, que es solo su mejor tupla antes del corte.
payoffs-averages = { $node } vale { $tuple }: cada componente es la media ponderada de los de sus hijos.

payoffs-hint-value = Cada jugador mira solo su componente y toma la tupla entera del primero de sus mejores hijos. El azar promedia cada componente.
payoffs-hint-cut = Corta si el jugador en turno tiene lo máximo que puede obtener. Corta también si el resto de la suma no supera lo que ya puede obtener el jugador de arriba.
payoffs-move-worth = { $played } da { $entry } para { $player }, mientras que la mejor jugada da { $best }.
payoffs-needs-max-n = { $flag } necesita { OPTION("algorithm", "maxn") }
payoffs-no-lower-limit = con tres o más jugadores, { OPTION("sum") } solo corta si los componentes tienen una cota inferior, como con { OPTION("leaf-range") } 0,{ $sum }
payoffs-tuples-or-levels = cada grupo entre paréntesis podría ser una hoja para { $length } jugadores, o un nodo MIN con { $length } hojas
payoffs-name-the-search = indica { OPTION("algorithm", "maxn") } para jugadores, o { OPTION("algorithm", "minimax") } para MAX y MIN
