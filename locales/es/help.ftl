### Model-translated from ../en/help.ftl.

help-usage = Uso:
help-synopsis = plytree COMANDO [OPCIONES]
help-any-options = [OPCIONES]
help-has-all = ; todas con --help
help-examples-heading = Ejemplos
help-help = Mostrar la ayuda
help-version = Mostrar la versión
help-shell = El shell

help-under-own = Opciones
help-under-position = Posición
help-under-trees = Árboles escritos
help-under-search = Búsqueda
help-under-cuts = Cortes (cada opción implica --algorithm alphabeta)
help-under-tuples = Varios jugadores (--algorithm maxn)
help-under-monte-carlo = Monte Carlo (--algorithm mcts)
help-under-limits = Límites
help-under-shown = Qué mostrar
help-under-pictures = Imágenes
help-under-answer = Tu respuesta
help-under-facts = Hechos sobre las hojas incógnitas
help-under-generated = Ejercicios generados (por defecto, un árbol tiene --branching 3,2 y --depth 3)
help-under-output = Salida

help-iterations = En un juego, cuántas simulaciones [por defecto: 50]
help-explore = La C de media + C·√(ln N / n) [por defecto: √2]
help-credit = De quién son las victorias que cuenta un nodo. mover: de quien jugó para llegar a él. root: de quien juega en la raíz. single: totales de un solo jugador [por defecto: mover]
help-playouts = Con recuentos dados, el resultado de cada iteración para quien juega en la raíz: win,loss,draw o números

help-boards-brief = Tableros que evaluar, o montones
help-boards = Tableros que evaluar, con las filas desde arriba; o montones, como 3,4,5
help-eval-eval-brief = galo, aima, cells o una fórmula: "3*x2 - o1"
help-eval-eval = galo, open-lines, aima, cells, zero, una fórmula o exec:COMANDO [por defecto: galo; zero con montones]
help-eval-win = Valor de partida acabada [por defecto: como en search]

help-value-only = Solo quién gana, que puede ser mucho más rápido
help-batch-brief = Resolver una posición por línea de este archivo
help-batch = Resolver un tablero o una lista de jugadas por línea de este archivo, con todos los núcleos
help-memory-brief = El tamaño máximo de la tabla de resolución
help-memory = El tamaño máximo de la tabla de resolución: 512 (MiB), 64M, 2G [por defecto: 1G]

help-about-eval = Evaluar tableros y mostrar las líneas contadas
help-details-eval = Formatos: table, markdown, csv, xlsx, json
help-examples-eval =
    plytree eval O../.X./... XO./.X./...
    plytree eval --moves "b2 a1" --eval "3X2 + X1 - (3O2 + O1)"

help-about-solve = El resultado exacto de una posición y de cada jugada
help-details-solve = Formatos: table, markdown, csv, xlsx, json; --batch escribe una línea JSON por posición
help-examples-solve =
    plytree solve --moves b2
    plytree solve --game mnk:5,5,4 --value-only
    plytree solve --game connect4 --batch positions.txt

help-compare-eval-brief = galo, aima, cells o una fórmula: "3*x2 - o1"
help-compare-eval = Un nombre, una fórmula o exec:COMANDO; ETIQUETA= delante le da nombre. Repite la opción para cada una [por defecto: todas las que tienen nombre]
help-compare-entries-brief = Más evaluaciones, una por línea
help-compare-entries = Más evaluaciones, una por línea, o una carpeta de archivos .py; la que falla queda fuera y las demás siguen
help-allow-exec = Permitir que un plan, una lista de participantes o un registro anterior inicien programas
help-vary-brief = Probar cada valor de un parámetro: w=1..20
help-vary = Probar cada valor de un parámetro de las fórmulas: w=1..20, w=0..1:0.25 o w=1,2,10; repite la opción para cada uno
help-compare-depth-brief = Una profundidad, un rango como 1-6, o full
help-compare-depth = Una profundidad, un rango como 1-6, o full [por defecto: 2; en un gráfico por profundidad, 1-6, o 1-4 con una muestra]
help-compare-sample-brief = Contar errores en este número de posiciones al azar
help-compare-sample = Contar errores en este número de posiciones al azar; con 0 no se cuentan [por defecto: todo el juego si es pequeño; si no, 200]
help-compare-seed = La semilla de la muestra [por defecto: 1]
help-positions = Contar errores en estas posiciones: un tablero o una lista de jugadas por línea
help-disagree-brief = Mostrar tableros en los que eligen distinto
help-disagree = Mostrar los tableros más simples en los que eligen distinto, y cuál acierta

help-about-compare = Funciones de evaluación, lado a lado
help-details-compare = Formatos: table, markdown, csv, xlsx, json; svg, png y pdf dibujan los errores
help-examples-compare =
    plytree compare --eval galo --eval "mine=5*x2 - 5*o2" --depth 1-4 --disagree
    plytree compare --eval "w*(x2-o2) + (x1-o1)" --vary w=1..12
    plytree compare --algorithm minimax,alphabeta --order best,worst -o chart.svg

help-question-ask-brief = Partes que se piden: values,pruned,move y otras
help-question-ask = Las partes que se piden [por defecto: todas menos successors; strategy solo en juegos]
help-question-integers = Una hoja incógnita es un número entero

help-plan = El título y las preguntas de un examen, en TOML
help-count = Cuántas variantes crear [por defecto: 1]
help-worksheet-paper = El tamaño del papel [por defecto: a4]
help-force = Sobrescribir los archivos que ya existen

help-files = Formularios (xlsx, ods o CSV), o carpetas con ellos
help-set-brief = La carpeta de formularios que escribió `worksheet`
help-set = La carpeta con los formularios y el registro que escribió `worksheet`
help-points-brief = Pesos: values=4,alpha-beta=3,pruned=3
help-points = El peso de cada parte [por defecto: successors=2, leaves=3, values=4, alpha-beta=3, pruned=3, move=1, strategy=1]
help-accept-brief = Aceptar también otra convención: cut=strict
help-accept = Otra convención que también puntúa, como cut=strict; se puede repetir
help-feedback = Escribir un PDF por estudiante en esta carpeta
help-mark-paper = Tamaño del papel de los comentarios [por defecto: a4]
help-mark-ask = Sin --set, las partes que se pidieron
help-mark-integers = Una hoja incógnita es un número entero

help-about-worksheet = Crear ejercicios o un examen, con soluciones y formularios
help-details-worksheet =
    -o indica una carpeta [por defecto: worksheets], o un solo archivo para todo: exam.pdf, exam.tex, quiz.xml.
    Sin un ejercicio, se generan árboles de alfa-beta.
    Formatos: pdf, latex, moodle; json escribe los PDF y los lista en la salida estándar
help-examples-worksheet =
    plytree worksheet --count 30 --seed 1 -o class-a
    plytree worksheet --count 4 --seed 1 --lang pt -o exame.pdf
    plytree worksheet --count 30 --seed 1 -o quiz.xml
    plytree worksheet --example galo --ask successors,leaves,values

help-about-mark = Corregir los formularios de una clase, con notas parciales
help-details-mark =
    Indica --set, o las opciones de un ejercicio. Si un archivo no se puede corregir, se señala y el código de salida es 2.
    Formatos: table, markdown, csv, xlsx, json
help-examples-mark =
    plytree worksheet --count 3 --seed 1 -o homework
    plytree mark homework --set homework -o marks.xlsx

help-generation-seed-brief = La misma semilla repite el mismo resultado
help-generation-seed = La misma semilla da siempre el mismo ejercicio [por defecto: una nueva, que se muestra]
help-values-brief = El rango de las hojas: 1-20, -9..9
help-values = El rango de las hojas: 1-20, -9..9 [por defecto: 1-20]
help-uneven = Dejar que algunas ramas acaben antes
help-chance = Poner azar entre los jugadores: --levels max,chance,min,chance
help-generation-players = Hojas que son tuplas para este número de jugadores [por defecto con --algorithm maxn: 3]
help-unknowns = Cuántas hojas serán incógnitas, para `plytree when`
help-generation-plies = Una posición tras este número de jugadas al azar, en vez de un árbol [por defecto con --game: 4; 2 con montones y tableros pequeños]
help-min-cuts = Al menos este número de cortes
help-deep-cut = Un corte por un α o β de más arriba que el padre; necesita --depth 4
help-unique-best = Ninguna otra jugada tan buena como la mejor
help-no-ties = Todas las hojas son distintas, y la respuesta no depende de --cut
help-undecided = Una posición que nadie gana dentro de la profundidad

help-time-limit-brief = Abandonar tras este tiempo: 10, 200ms, 5m
help-time-limit = Abandonar tras este tiempo, con código de salida 3: 10, 0.5, 200ms, 5m

help-method-depth-brief = Cuántas jugadas anticipar, o full
help-method-depth = Cuántas jugadas (plies) anticipar, o full [por defecto: 2 en un tablero; si no, full]
help-algorithm-brief = minimax, alphabeta, negascout, maxn, mcts
help-algorithm = El algoritmo [por defecto: minimax]
help-preset = Las convenciones de un curso; las opciones que indiques tienen prioridad [por defecto: galo en un tablero; si no, aima]
help-method-eval-brief = galo, aima, cells o una fórmula: "3*x2 - o1"
help-method-eval = galo, open-lines, aima, cells, zero, una fórmula como "3*x2 + x1 - o1", ARCHIVO.py:FUNCIÓN o exec:COMANDO
help-symmetry = Conservar solo una de las jugadas que dan el mismo tablero, girado o reflejado [por defecto: on]
help-order = El orden en que se exploran los hijos
help-transpositions = Reutilizar el valor de una posición que se repite
help-deepen = Buscar a cada profundidad, una a una, hasta --depth
help-method-win = El valor de una victoria [por defecto: 1000, o más si una estimación pudiera alcanzarlo]
help-quickest = Una victoria vale 1 menos por jugada desde la raíz
help-cut = equal: cortar con ≥ β y ≤ α. strict: solo con > y <
help-returns = soft: un nodo devuelve el valor de su mejor hijo. bound: su valor parte de α o β. clamp: además, su valor se queda entre α y β
help-deep-cuts = Con off, un nodo solo recibe el mejor valor del propio padre, y ningún α o β de más arriba [por defecto: on]
help-window = α y β de la raíz; se admite inf
help-leaf-range = El valor mínimo y el máximo de cualquier hoja, que permiten más cortes; se admite inf. Con none, no hay cortes a través de un nodo de azar
help-sum = Cuánto suman los elementos de cada tupla, lo que puede permitir cortes
help-max-nodes = Máximo de nodos que registrar [por defecto: 2000000]

help-format-brief = El formato de salida, como markdown, csv o json
help-format = El formato de salida; cada comando lista los suyos abajo
help-output = Escribir en este archivo; su extensión fija el formato
help-lang-brief = El idioma
help-lang = El idioma [por defecto: el del sistema]
help-color = Cuándo usar color; auto respeta NO_COLOR [por defecto: auto]
help-ascii = Usar solo ASCII en tablas y mensajes

help-move-timeout = Cuánto puede tardar en cada respuesta un programa exec: o un participante de una liga. La media de un participante debe ser menor que un quinto de esto [por defecto: 5]

help-player-brief = random, perfect, minimax:2:galo y otros
help-player = El jugador

help-audit-as-brief = Auditarlo solo como x, o solo como o
help-audit-as = Auditarlo solo en este lado; x es también MAX con montones [por defecto: ambos]
help-audit-sample-brief = Probarlo en este número de posiciones al azar
help-audit-sample = Probarlo en este número de posiciones al azar, en un juego demasiado grande para recorrerlo
help-audit-seed = La semilla de la muestra [por defecto: 1]

help-match-players-brief = random, perfect, minimax:2:galo y otros
help-match-players = Los jugadores; ETIQUETA= delante de uno le da nombre. Cada pareja juega en ambos lados
help-match-entries-brief = Más jugadores, uno por línea
help-match-entries = Más jugadores, uno por línea, o una carpeta de archivos .py; el que falla pierde y los demás siguen
help-match-depth-brief = Las evaluaciones usan minimax a esta profundidad
help-match-depth = Hacer que cada evaluación inscrita juegue como minimax a esta profundidad
help-openings-brief = Jugar una liga con este número de aperturas al azar
help-openings = Jugar una liga con este número de aperturas al azar, cada una con ambos colores
help-match-plies = Las jugadas al azar de cada apertura [por defecto: 4; 2 con montones y tableros de hasta 16 casillas]
help-games = Jugar este número de partidas por pareja, todas desde una misma posición, en vez de calcular probabilidades exactas
help-match-seed-brief = La misma semilla repite el mismo resultado
help-match-seed = La semilla de las aperturas o las partidas [por defecto: una nueva, que se muestra]

help-play-players-brief = random, perfect, minimax:2:galo y otros
help-play-players = Tu rival; o dos jugadores, X y O, y cualquiera de ellos puede ser `human`
help-play-as-brief = Tu lado contra un jugador: x u o
help-play-as = Tu lado contra un jugador; x es también MAX con montones [por defecto: x]
help-play-seed-brief = La misma semilla repite el mismo resultado
help-play-seed = La semilla de las decisiones de los jugadores [por defecto: una nueva, que se muestra]

help-about-choose = La jugada de un jugador, y sus razones
help-examples-choose =
    plytree choose points --board X../.O./..X
    plytree choose outcome-sum --moves b2

help-about-audit = Demostrar que un jugador no puede perder, o ver cómo pierde
help-examples-audit =
    plytree audit center-corner
    plytree audit minimax:2:galo --game connect4 --sample 50
    plytree audit "exec:python3 player.py"

help-about-match = Clasificar jugadores, por probabilidad exacta o en una liga
help-examples-match =
    plytree match random win-block perfect
    plytree match --game connect4 --depth 3 galo cells --openings 20 --seed 1

help-about-play = Jugar contra un jugador, o ver jugar a dos
help-examples-play =
    plytree play
    plytree play forks --as o
    plytree play random perfect --seed 7

help-game-brief = ttt, connect4, nim:3,4,5, mine.py y otros
help-game = ttt (por defecto), mnk:COLS,FILAS,K, connect4, connect:COLS,FILAS,K, nim:3,4,5, subtract:21,3, grundy:7; o uno tuyo: ARCHIVO.py[:NOMBRE], openspiel:NOMBRE, exec:COMANDO
help-misere = Pierde quien completa una línea, o hace la última jugada en un juego de montones
help-board = El tablero, con las filas desde arriba: XO./.X./...
help-moves-brief = Jugadas previas: "b2 a1" o 4453
help-moves = Jugadas previas: "b2 a1", 51, o columnas como 4453
help-to-move = Quién juega en la posición [por defecto: el lado con menos marcas]
help-file-brief = Leer un árbol o un tablero de este archivo
help-file = Leer un árbol o un tablero de este archivo; - es la entrada estándar
help-notation = Leer el texto solo en esta notación [por defecto: la más parecida]
help-marks = Cómo escribe el texto X, O y un vacío: 1,-1,0 o R,Y
help-count-from = Desde dónde se numeran las casillas, las columnas y los pares (fila,columna) [por defecto: 1; obligatorio con pares]
help-example-brief = Un ejemplo; `plytree examples` los lista
help-example = Un ejercicio de ejemplo; `plytree examples` los lista
help-from-brief = Empezar de nuevo desde este estado numerado
help-from = Empezar de nuevo desde este estado numerado de la búsqueda que describen las demás opciones

help-tree-brief = Un árbol, como [[3,12,8],[2,4,6]]
help-tree = Un árbol: [[3,12,8],[2,4,6]], un esquema, líneas de adyacencia, JSON o .efg
help-branching-brief = Hijos por nodo: 3, o 3,2,2 nivel a nivel
help-branching = Hijos por nodo de un árbol dado por sus hojas: 3, o 3,2,2 nivel a nivel. En un árbol generado, también un rango: 2-3
help-root = Quién juega en la raíz [por defecto: max]
help-levels = Quién juega en cada nivel; la lista se repite [por defecto: max,min; con tuplas 1,2,3…]
help-let-option = Dar su valor a una hoja incógnita: x=5
help-loop-option = Si un nodo reaparece debajo de sí mismo, es una hoja con este valor

help-search-seed = Semilla de simulación o --order random [por defecto: 1]

help-plain = Imprimir la narración, incluso en una terminal

help-about-search = Resolver un árbol o una posición, e imprimirlo o dibujarlo
help-details-search = Formatos: table, tree, markdown, csv, json, brackets, svg, png, pdf, tikz, mermaid, dot, html, xlsx
help-examples-search =
    plytree search                          el ejercicio Jogo do Galo
    plytree search --from 4                 su pregunta siguiente
    plytree search --tree "[[3,12,8],[2,4,6],[14,5,2]]" --algorithm alphabeta
    plytree search --game nim:1,2 -o nim.svg

help-about-step = Seguir una búsqueda paso a paso
help-details-step =
    En una terminal es interactivo; pulsa ? para ver las teclas. Con la salida redirigida, imprime la narración.
    Formatos: table y markdown (la narración), json (los eventos), html (una lección), xlsx, pdf (una página por paso), tikz (una diapositiva de Beamer); con --at, cualquier formato de imagen
help-examples-step =
    plytree step --algorithm alphabeta
    plytree step --example aima --algorithm alphabeta --plain
    plytree step -o lesson.html
    plytree step --theme slide --steps key -o lecture.pdf

help-practice-ask = Las partes que se piden [por defecto: todas menos successors y move]

help-check-value = El valor de la raíz
help-check-move = Una de las mejores jugadas
help-strategy = Los estados elegidos desde la raíz: 1,2,9
help-cuts-brief = El número de cortes
help-cuts = El número de cortes; implica --algorithm alphabeta
help-scored-brief = Las hojas evaluadas, en orden
help-scored = Las hojas evaluadas, en orden, por nombre o por valor
help-check-pruned-brief = Lo que se poda: nodos, aristas o valores
help-check-pruned = Lo que se poda: nodos, aristas, pares como C-I, valores de hojas, o none; implica --algorithm alphabeta
help-selected = Con recuentos dados: el nodo en que se detiene cada selección
help-answers-brief = Una hoja de ejercicios CSV, ya rellenada
help-answers = La hoja de ejercicios o el formulario de `search --blank` (csv, xlsx), con tus respuestas
help-when = Tus rangos para las hojas incógnitas, como "x <= 3"; entonces --value, --move y --pruned son hechos

help-standalone = Con tikz, un documento completo para pdflatex

help-about-practice = Hacer un ejercicio, pregunta a pregunta
help-details-practice =
    Sin un ejercicio, se genera uno. Las respuestas pueden llegar por la entrada estándar, una por línea.
    Formatos de la puntuación final: table, markdown, csv, xlsx, json
help-examples-practice =
    plytree practice
    plytree practice --example galo
    plytree practice --example aima --algorithm alphabeta

help-about-check = Comprobar tu respuesta y explicar su primer error
help-details-check =
    Formatos: table, markdown, csv, xlsx, json
    El código de salida es 1 si la respuesta es incorrecta.
help-examples-check =
    plytree check --from 4 --value 12 --strategy 1,2,9
    plytree check --example aima --algorithm alphabeta --scored 3,12,8,2,14,5,2
    plytree search --example aima --blank -o mine.csv
    plytree check --example aima --answers mine.csv

help-about-generate = Crear un ejercicio a partir de una semilla
help-details-generate =
    La salida por defecto es un archivo que `plytree search --file` puede leer. Las restricciones se cumplen con las opciones de búsqueda dadas aquí, con alfa-beta por defecto.
    Formatos: table, brackets, json; csv y los formatos de imagen dan la pregunta en blanco
help-examples-generate =
    plytree generate --seed 7
    plytree generate --branching 2-3 --depth 4 --deep-cut --no-ties -o tree.txt
    plytree generate --game ttt --plies 3 --unique-best

help-about-examples = Listar los ejercicios de ejemplo
help-examples-examples =
    plytree examples
    plytree search --example chance

help-node = Este nodo devuelve este valor
help-skips = Se podan al menos estos
help-reaches = No se poda ninguno de estos
help-fact-integers = Las incógnitas son números enteros

help-when-value = La raíz devuelve esto
help-when-move = Esta es la jugada elegida
help-when-pruned = Se podan exactamente estos; o none
help-when-blank = Dibujar la pregunta: el árbol, con huecos que rellenar

help-about-when = Hallar los valores de hojas incógnitas que podan un nodo
help-details-when =
    Una hoja incógnita es ?, NOMBRE=? o solo un nombre. El algoritmo por defecto es alfa-beta.
    Formatos: table, markdown, csv, xlsx, json; svg, png y pdf dibujan una recta numérica.
    El código de salida es 1 si ningún valor cumple los hechos.
help-examples-when =
    plytree when --tree "[[3,12],[x,4]]"
    plytree when --tree "[[3,12],[x,4]]" --move C
    plytree when --tree "[[a,[b,c]],[d,e,f]]"

help-direction = Hacia dónde crece el árbol [por defecto: down]
help-theme = print no necesita color; slide es 16:9, con letra grande [por defecto: color]
help-show = Mostrar solo estos. sums, lines y code son extras: si van solos, se añaden al resto
help-hide = Ocultar estos; la lista es la de --show
help-scale = Cuántas veces mayor es un PNG que el SVG [por defecto: 2]

help-summary = Solo totales; no se registra nada, así que el árbol puede ser de cualquier tamaño
help-compact = Una línea por estado
help-show-symmetric = Listar cada jugada que la simetría descarta, con el estado al que equivale
help-all = En una terminal, mostrar todos los estados de una tabla de más de 1000
help-focus = Mostrar solo el subárbol de este estado
help-draw-depth = Mostrar solo este número de niveles, con sus valores
help-strategy-only = Mostrar solo la estrategia y los demás hijos de sus nodos
help-draw-order = El orden en que se dibujan los hijos [por defecto: natural]
help-view-blank-brief = La pregunta, con huecos que rellenar
help-view-blank = La pregunta: sin valores internos, cortes ni estrategia, y con huecos que rellenar (imágenes, csv y xlsx)
help-view-ask = Con --blank, las partes que quedan en blanco [por defecto: las de una hoja de ejercicios]
help-at = El árbol tal como está en este paso de `plytree step`
help-steps = key solo tiene un paso por cada valor de un nodo interno, cada corte y el final [por defecto: all]
help-merge = Con --transpositions, dibujar cada posición una vez

help-about-plytree = Aprende y enseña la búsqueda en árboles de juego
help-details-plytree =
    Tras un comando, -h muestra las opciones más habituales, y --help, todas.
    Código de salida: 0 hecho, 1 veredicto negativo (check, debug, audit, when), 2 entrada incorrecta, 3 se alcanzó un límite.
help-examples-plytree =
    plytree search
    plytree step --tree "[[3,12,8],[2,4,6],[14,5,2]]" --algorithm alphabeta

help-about-completions = Imprimir el script de autocompletado de un shell
help-examples-completions = plytree completions bash -o plytree.bash

help-about-man = Imprimir la página del manual
help-examples-man = plytree man -o plytree.1

-help-list-of-players = Jugadores: random, win-block, center-corner, forks, points, line-strength, outcome-sum, perfect, rules:win,block,fork,block-fork,center,opposite-corner,corner,edge (cualesquiera de estas, en orden), minimax:PROFUNDIDAD:EVAL, negamax:PROFUNDIDAD:EVAL, mcts:ITERACIONES, exec:COMANDO; cualquiera de ellos seguido de +pyramid
help-details-choose =
    { -help-list-of-players }
    Formatos: table, markdown, csv, xlsx, json
help-details-audit =
    { -help-list-of-players }
    Un programa exec: lee una línea como "X../.O./... X" por jugada, y escribe su jugada, como c3.
    Formatos: table, markdown, csv, xlsx, json
    El código de salida es 1 si el jugador puede perder, o si comete un error en una muestra.
help-details-match =
    { -help-list-of-players }
    Formatos: table, markdown, csv, xlsx, json
help-details-play =
    { -help-list-of-players }
    Durante la partida, escribe una jugada, o deshacer, pista, porqué o salir.
    Formatos del análisis final: table, markdown, csv, xlsx, json
help-about-debug = Encontrar el error de tu propio minimax o alfa-beta
help-debug-search-brief = ARCHIVO.py, una carpeta de archivos o exec:COMANDO
help-debug-search = ARCHIVO.py, ARCHIVO.py:FUNCIÓN, una carpeta de archivos o exec:COMANDO
help-debug-algorithm = Qué debería ser [por defecto: alphabeta]
help-debug-feedback = Escribir aquí un informe por archivo
help-debug-cut = Exigir esta regla de corte [por defecto: cualquiera]
help-debug-returns = Exigir este tipo de retorno [por defecto: cualquiera]
help-debug-deep-cuts = Exigir cortes profundos, o ninguno [por defecto: libre]
help-debug-order = Exigir este orden de jugadas [por defecto: cualquiera]
help-examples-debug =
    plytree debug mine.py
    plytree debug mine.py:minimax --algorithm minimax -o bug.png
    plytree debug submissions --feedback feedback -o marks.xlsx
help-details-debug =
    El código se ejecuta con tus propios permisos.
    Formatos: table, markdown, csv, xlsx, json; una imagen o html muestra el árbol pequeño.
    El código de salida es 1 salvo que todas las búsquedas sean correctas.
help-compare-algorithm-brief = Comparar búsquedas, como minimax y alphabeta
help-compare-algorithm = Comparar el trabajo de las búsquedas, no los errores de las evaluaciones; repite la opción para cada una
help-compare-order = Un orden de jugadas para cada búsqueda que poda; repite la opción para cada uno [por defecto: left]
help-messages = Tu propia redacción o traducción de cualquiera de los mensajes que imprime plytree messages
help-first-commands = A la mayoría le basta con estos
help-more-exercises = Más tipos de ejercicio
help-programming = Para tus propios programas y evaluaciones
help-setting-up = Configuración
help-topics = Temas, para plytree help TEMA
help-topic-positions = Cómo indicar un juego, un tablero o un árbol
help-topic-conventions = Cómo buscar igual que en tu curso
help-topic-pictures = Qué mostrar y cómo dibujarlo
help-topic-exercises = Cómo ajustar un ejercicio generado
help-topic-glossary = Qué significan las palabras
help-see-topic = { $flags } (plytree help { $topic })
help-about-messages = Imprimir los mensajes para editar o traducir con --messages
help-examples-messages = plytree messages --lang es -o mine.ftl
