### Model-translated from ../en/comparison.ftl.

comparison-evaluation = Evaluación
comparison-truth = Verdad
comparison-any-move = cualquiera
comparison-nodes = Nodos
comparison-beatable = Puede perder
comparison-move-values = El valor de cada jugada
comparison-compare-key = * marca las jugadas elegidas. Verdad: quién gana tras la jugada, y en cuántas jugadas; = es un empate.
comparison-compare-key-unsolved = * marca las jugadas elegidas. La posición es demasiado grande para resolverla rápido, así que no se muestra su resultado real.
comparison-counts = Los nodos son los que genera alfa-beta, con las convenciones galo. Un error es una posición en la que una jugada elegida empeora el resultado. El juego completo tiene { $positions }.
comparison-partial = Los nodos son los que genera alfa-beta, con las convenciones galo. El juego es demasiado grande para contar errores en todas sus posiciones.
comparison-at-depth = { $label }, profundidad { $depth }
comparison-right-moves = Mantiene el resultado
comparison-right = bien
comparison-wrong = mal
comparison-all-agree = Eligen las mismas jugadas en todas las posiciones.
comparison-chart-title = Errores por profundidad de búsqueda, en { $positions }
comparison-chart-key = Una marca rellena significa que no puede perder. Una marca vacía, que sí puede.
comparison-chart-needs-errors = el juego es demasiado grande para contar errores, así que no hay nada que dibujar
comparison-deepest = aquí { OPTION("depth") } va de 1 a { $most }
comparison-left-out = queda fuera: { $cause }

comparison-parameters = Parámetros
comparison-fewest = Mínimo de errores a profundidad { $depth }: { $errors }, con { $names }.
comparison-each-from = todos de { $first } a { $last }
comparison-sweep-title = Errores según { $name }, en { $positions }
comparison-vary-form = '{ $text }' no es un parámetro con sus valores
comparison-vary-examples = escribe w=1..20, w=0..1:0.25 o w=1,2,10
comparison-varied-twice = { $name } se varía dos veces
comparison-too-many-values = los parámetros tienen más de { $most } combinaciones de valores, que es el límite
comparison-unused-parameter = ninguna evaluación usa { $name }
comparison-use-parameter = escríbelo en una fórmula, como { $name }*(x2-o2) + (x1-o1)

comparison-share = Proporción
comparison-interval = Intervalo del 95%
comparison-sample-counts = Los nodos son los que genera alfa-beta, con las convenciones galo. Un error es una posición en la que una jugada elegida empeora el resultado. { $origin }
comparison-listed = La lista tiene { $positions }.
comparison-drawn = La muestra tiene { $positions } donde las jugadas difieren en resultado, de los plies { $first } a { $last } de partidas al azar con semilla { $seed }. Excluidas por ser demasiado difíciles de resolver: { $too_hard }.
comparison-sample-of = una muestra de { $positions }
comparison-short-sample = solo se encontraron y resolvieron { $found } de las { $wanted } posiciones pedidas para la muestra
comparison-no-sample = no se encontró ninguna posición que se pueda resolver rápido y cuyas jugadas difieran en resultado
comparison-no-positions = el archivo no contiene posiciones
comparison-bar-key = Cada barra es un intervalo del 95%.
comparison-really-differ = ¿De verdad difieren?
comparison-leader = Contra
comparison-errs-alone = Falla solo
comparison-worse = peor
comparison-unclear = puede ser suerte
comparison-test-key = Cada uno se compara con el que tiene menos errores a su profundidad. Falla solo: las posiciones en que solo falla él / solo falla el otro. p es la frecuencia con que la suerte da una diferencia tan grande, corregida por el número de pruebas. Menos de 0.05 cuenta como peor.
comparison-sample-too-large = una muestra tiene como máximo { $most } posiciones
comparison-depth-panel = Profundidad { $depth }
comparison-sweep-key = La marca está en el primer valor con el mínimo de errores, y está rellena si con él no puede perder. Una línea discontinua no usa el parámetro.
comparison-sweep-sample-key = La marca está en el primer valor con el mínimo de errores, y su barra es un intervalo del 95%. Una línea discontinua no usa el parámetro.
