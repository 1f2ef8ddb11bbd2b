### Model-translated from ../en/narration.ftl.

narration-the-state = el estado { $id }
narration-start = { $heading }. Convenciones: { $conventions }.
narration-subtree = El subárbol bajo { $node }. { $caption }
narration-generates = La jugada { $played } genera { $node }.
narration-expands = { $role } expande { $node }, que tiene { $moves }.
narration-expands-all = { $role } expande { $node } y genera { $children }; el último se explora primero.
narration-expands-only = { $role } expande { $node } y genera { $child }.
narration-drops = Estas jugadas se descartan porque dan el mismo tablero girado o reflejado: { $moves }.
narration-drops-heaps = Estas jugadas se descartan porque otra da los mismos montones: { $moves }.
narration-window = Empieza con α = { $alpha } y β = { $beta }.
narration-negated-window = Empieza con α = { $alpha } y β = { $beta }, desde su propio punto de vista.

narration-leaf = { $node } es una hoja que vale { $value }.
narration-estimated = { $node } está en el límite de profundidad, y su estimación es { $value }.
narration-summed = { $node } está en el límite de profundidad, así que se estima: { $terms }. Eso da { $sum } = { $value }.
narration-ended = { $node } termina la partida ({ $ending }), lo que vale { $value }.
narration-for-mover = Para MIN, que tiene el turno ahí, eso es { $value }.
narration-repeat = { $node } es la misma posición que { $original }, así que se reutiliza su valor { $value }.
narration-repeat-itself = La búsqueda ya pasó por { $node }, así que se reutiliza su valor { $value }.

narration-flips = { $child } devuelve { $value }. Negamax cambia el signo, lo que da { $negated }.
narration-passes = { $child } pasa { $value } a su padre.
narration-returns = { $child } devuelve { $value }.
narration-first-value = Es el primer valor de { $role } en { $node }, así que el mejor hasta ahora es { $value }.
narration-keeps-start = Eso no es mejor que { $value }, el valor con el que empezó { $node }.
narration-improves = { $role } prefiere eso a { $old }, así que { $node } tiene ahora { $value }.
narration-keeps = Para { $role }, eso no es mejor que { $value }, así que { $node } no cambia.
narration-limit-moves = { $letter } pasa de { $old } a { $new }.
narration-weighs = Cuenta para la media en { $node }, con probabilidad { $odds }.
narration-narrows = Esa media está ahora en { $interval }.

narration-cut = { $name } ({ $test }): { $holds }, y { $has }. Por eso la búsqueda poda { $rest }.
narration-already-has = { $side } ya puede obtener { $limit } en { $source }
narration-window-limit = la búsqueda empezó con { $letter } = { $limit }
narration-chance-limit = solo un valor más allá de { $limit } podría cambiar lo que devuelve { $node }
narration-can-hold = { $node } vale como máximo { $value }
narration-can-reach = { $node } vale al menos { $value }
narration-at-most = la media en { $node } es como máximo { $value }
narration-at-least = la media en { $node } es al menos { $value }
narration-other-reply = su otra jugada ({ $name })
narration-other-replies = sus otras { $count } jugadas ({ $names })
narration-for-max = Solo la prueba entre paréntesis es desde el punto de vista de MIN.

narration-finishes = { $node } vale { $value }: { $role } elige { $child }.
narration-finishes-upper = { $node } devuelve { $value }, que es solo una cota: su valor real es como máximo ese.
narration-finishes-lower = { $node } devuelve { $value }, que es solo una cota: su valor real es al menos ese.
narration-clamps = El mejor valor, { $value }, no está entre α y β, así que se devuelve el más cercano de los dos.
narration-only-bound = { $node } devolvió lo mismo, pero solo como cota.
narration-proved-counts = Ese número es solo su α o su β, así que la media usa en su lugar lo que mostraron sus hojas.
narration-negamax-cut = Corte
narration-value-for-max = Ese valor es desde el punto de vista de MAX.
narration-averages = { $node } vale la suma ponderada { $sum } = { $value }.
narration-end = La búsqueda ha terminado. La raíz vale { $value }, la mejor jugada es { $best } y la estrategia es { $strategy }.
narration-end-without-move = La búsqueda ha terminado. El valor de la raíz es { $value }.

narration-step-of = Paso { $step } de { $last }
narration-step = Paso
narration-steps = Pasos
narration-states = Estados
narration-narration = Narración
narration-no-more-cuts = No hay más cortes en esa dirección.
narration-live-formulas = Los valores de los nodos internos son fórmulas: cambia una hoja y la raíz también cambia.
narration-values-for-max = La columna de valores es desde el punto de vista de MAX.
narration-plain-values = Los valores sombreados son números fijos, porque una fórmula fallaría tras un corte o un infinito. Los demás nodos internos tienen fórmulas.
narration-best-possible = Corte: { $side } tiene { $value } en { $node }, y ninguna hoja puede darle algo mejor. Por eso la búsqueda poda { $rest }.
narration-loops = { $node } repite una posición de más arriba, y un ciclo así vale { $value }.
narration-the-leaf = la hoja de valor{ "\u00A0" }{ $value }
narration-the-root = la raíz
narration-the-heaps = la posición{ "\u00A0" }{ $sizes }
narration-the-board = el tablero tras{ "\u00A0" }{ $moves }
narration-next-leaf = La siguiente hoja vale { $value }.
narration-summed-briefly = { $node } está en el límite de profundidad, y su estimación es { $sum } = { $value }.
narration-end-briefly = La raíz vale { $value }, y la mejor jugada es { $best }.
narration-takes = quitar{ "\u00A0" }{ $amount }
narration-takes-from = { $amount }{ "\u00A0" }del{ "\u00A0" }montón{ "\u00A0" }{ $heap }
narration-splits = { $size }{ "\u00A0" }en{ "\u00A0" }{ $one }+{ $other }
narration-the-position = la posición tras{ "\u00A0" }{ $moves }
narration-first-round = La ronda 1 busca hasta la profundidad 1.
narration-next-round = La ronda { $round } empieza de nuevo en la raíz, hasta la profundidad { $round }.
narration-round-orders = La ronda { $round } encontró { $found }. La mejor va primero, así que ahora el orden es { $order }.
narration-round-keeps-order = No usa la ronda anterior para ordenar las jugadas; { OPTION("order", "previous") } sí lo haría.
narration-round-over = La ronda { $round } ha terminado.
narration-code = Código
