### Model-translated from ../en/formula.ftl.

formula-ends = la fórmula termina demasiado pronto
formula-too-long = la fórmula supera los { $limit } bytes, que es el límite
formula-too-deep = la fórmula tiene más de { $limit } niveles de anidamiento, que es el límite
formula-named-in-formula = { $name } es una evaluación completa, y no puede ser parte de una fórmula ni de una lista
formula-one-evaluation = escribe la fórmula con términos como x2 y o1; para compare, indica { OPTION("eval") } una vez por cada una
formula-unknown-evaluation = no hay ninguna evaluación ni término con el nombre '{ $name }'
formula-needs-board = '{ $name }' necesita un juego con tablero
formula-too-many-marks = '{ $name }' no cuenta nada: una línea solo tiene { $length } casillas
formula-division-by-zero = la fórmula { $formula } divide por cero en { $state }
formula-guard-division = asegúrate de que el divisor nunca sea 0, como en x1/max(o1,1)
formula-parts = una fórmula tiene números, términos como x2 y o_open, + - * / ^, comparaciones, paréntesis, min, max, abs e if
formula-wrong-arguments = abs lleva un argumento; if lleva tres; min y max llevan dos o más
formula-comma-parts = en { $formula }, cada coma separa dos argumentos; escribe los decimales con punto, como en 0.5
formula-needs-heaps = '{ $name }' necesita un juego con montones
formula-run-length = '{ $name }' no cuenta nada: aquí una racha tiene de 2 a { $most } marcas
formula-cells-run-to = las casillas de este tablero van de a1, arriba a la izquierda, a { $last }
formula-name-taken = '{ $name }' ya significa algo en una fórmula; da otro nombre al parámetro, como w
formula-double-equals = para comparar, escribe ==
formula-chained = una comparación solo tiene dos lados
formula-multiply-tests = para exigir dos condiciones, multiplícalas: (0 < x1) * (x1 < 3)
formula-exponent-or-cell = una e tras un número podría ser una potencia de diez o una casilla
formula-write-power = escribe 2*10^3 para el número, o 2*e3 para la casilla
formula-fractional-power = en { $formula }, puede que un exponente no sea entero
formula-power-too-large = con sus potencias, { $formula } podría superar los 300 dígitos, que es el límite

formula-table-needs-board = una tabla de pesos necesita un juego con tablero
formula-table-not-closed = no todos los corchetes de la tabla están cerrados
formula-table-size = la tabla tiene { $given } pesos, pero el tablero tiene { $cells } casillas
formula-table-rows = la tabla tiene { $given } filas, pero el tablero tiene { $rows }
formula-table-row = la fila { $row } de la tabla debería tener { $columns } pesos, y tiene { $given }
formula-table-shape = escribe { $rows } de { $cells }, desde arriba

formula-not-an-estimate = a '{ $line }' el programa respondió '{ $reply }', que no es un número finito
formula-protocol = una evaluación exec: lee una posición por línea. Por cada una, escribe una línea con la puntuación de X y vacía el búfer (flush). Escribe cualquier otro texto en la salida de error estándar
