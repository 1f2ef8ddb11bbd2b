### Model-translated from ../en/negascout.ftl.

negascout-name = NegaScout (valores para el jugador en turno)
negascout-again = de nuevo
negascout-searched-again = Explorado de nuevo
negascout-none-again = nada
negascout-tests = La búsqueda usa una ventana nula, que solo prueba si { $node } da más de α = { $alpha } para { $parent }.
negascout-searches-again = La prueba dio { $value } para { $parent }, que está entre su α y su β. El valor real puede ser mayor, así que ese hijo se explora de nuevo.
negascout-cut = Corte: { $node } tiene { $value } ≥ β = { $beta }, así que poda { $pruned }.
negascout-fixed = NegaScout tiene sus propias convenciones, así que no admite { $option }
negascout-not-by-node = NegaScout puede explorar un nodo dos veces, así que su desarrollo no se puede calificar nodo a nodo
negascout-use-practice = plytree practice lo pregunta paso a paso, y check acepta su valor, su jugada y las hojas evaluadas
