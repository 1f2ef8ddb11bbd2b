### Model-translated from ../en/tree.ftl.

tree-empty = aquí no hay ningún árbol
tree-example = un árbol se escribe así: [[3,12,8],[2,4,6]]
tree-unclosed = este '{ $bracket }' nunca se cierra
tree-mismatched = '{ $close }' no puede cerrar '{ $open }'
tree-no-children = estos corchetes están vacíos
tree-missing-child = aquí falta un hijo
tree-no-value = '{ $name }' no tiene valor ni hijos
tree-misspelt-key = un nodo no tiene ninguna clave llamada '{ $key }'
tree-mistyped-number = si es un número, busca una letra en lugar de un dígito
tree-give-value = da a cada hoja su valor, como en { $name }=3, o { $name }=? si es una incógnita
tree-several-roots = el árbol tiene más de una raíz
tree-rewrite-commas = escribe los decimales con punto, como en [3.5, 2.9], y las filas entre corchetes, como en [[3,5],[2,9]]
tree-semicolon-rows = este punto y coma podría separar dos hojas, separar dos filas o iniciar un comentario
tree-odds-missing = unos hijos de { $name } tienen probabilidad y otros no
tree-odds-range = una probabilidad debe estar entre 0 y 1, y no ser { $odds }
tree-odds-sum = las probabilidades en { $name } suman { $sum }, no 1
tree-exact-odds = las probabilidades son exactas, así que escribe un tercio como 1/3
tree-odds-on-player = { $name } es un nodo { $role }, así que sus hijos no pueden tener probabilidades
tree-odds-on-root = la raíz no puede tener probabilidad ni nombre de arista
tree-root-conflict = se pide que la raíz sea { $asked }, pero es { $written }
tree-cycle = '{ $name }' está debajo de sí mismo
tree-defined-twice = '{ $name }' se define dos veces
tree-unreachable = '{ $name }' no está debajo de la raíz '{ $root }'
tree-definition-forms = escribe cada línea como a: [b, c] o como b = 3
tree-empty-bullet = este elemento está vacío; dale un nombre o un valor, o quítalo
tree-bad-indent = la sangría de esta línea no coincide con la de ninguna línea anterior
tree-leaves-do-not-fill = un árbol con ramificación { $branching } no puede tener { $leaves }
tree-nearest-sizes = puede tener { $sizes }
tree-only-leaves = con { OPTION("branching") }, da solo los números de las hojas, en una lista
tree-json-keys = un nodo tiene las claves name, type, value, p, move y children
tree-unknown-type = '{ $name }' no es un tipo de nodo
tree-bad-efg = esto no es parte de un juego .efg de Gambit
tree-inconsistent-efg = el juego .efg se contradice ({ $cause })
tree-efg-players = el juego tiene { $count } jugadores; minimax necesita dos, sin un tercero
tree-efg-hidden = el juego tiene información oculta: el conjunto de información { $set } del jugador { $player } contiene más de un nodo
tree-efg-sum = el juego no es de suma constante: los pagos suman { $first } en una hoja y { $second } en otra

tree-no-notation = esto no es un árbol ni un tablero
tree-one-root = si son los hijos de la raíz, ponlos todos entre corchetes
tree-only-numbers = estos son números sin árbol
tree-give-branching = si son sus hojas, indica los hijos por nodo, como en { OPTION("branching", "2") }
    .page = si son sus hojas, indica { OPTION("branching") }, en Convenciones y luego La posición
tree-outside-brackets = esto queda fuera de los corchetes del árbol
tree-decimal-commas = hay comas mezcladas con otros separadores, así que { $pair } podría ser un decimal o dos hojas
tree-commas-and-spaces = esta lista tiene comas, pero aquí no hay ninguna
tree-one-separator = separa todos los hijos de un nodo de la misma forma, y escribe cada número sin espacios
tree-thousands = esto podría separar miles, decimales u hojas
tree-rewrite-thousands = escribe 1000 o 1.05 para un número, o 1, 0 para dos
tree-dash-or-minus = este guion puede ser o no un signo menos
tree-use-equals = escribe E = 3, o E = -3
tree-use-arrow = escribe B -> 3, o B -> -3
tree-indent-below-root = da a cada línea más sangría que a la primera
tree-several-parents = un nodo con hijos necesita su propia línea
tree-nested-list = una definición lista sus hijos por nombre, sin listas dentro
tree-numbers-are-names = si los nodos están numerados, un número entre los hijos es un nodo; da su valor, como en { $name } = 3
tree-pair-forms = escribe cada arista como (A, B), y el valor de cada hoja como (B, 3) o B = 3
tree-child-first = una lista de aristas lleva el padre en la primera columna
tree-unread-label = la etiqueta '{ $text }' no es el nombre y el valor de una hoja
tree-html-label = las etiquetas en HTML no se leen
tree-label-forms = etiqueta una hoja como 7 o como a = 7
tree-unknown-key = la clave '{ $key }' podría contener hijos, que van en 'children'
tree-not-a-list = '{ $key }' debe contener una lista
tree-value-is-list = '{ $key }' debe contener un solo número
tree-odds-list = '{ $key }' debe contener un número por cada hijo
tree-not-a-node = esto no es un nodo ni el valor de una hoja
tree-not-a-reference = aquí debe ir el nombre o el número de un nodo
tree-not-an-edge = una arista es un par, o tiene las claves 'from' y 'to'
tree-unknown-argument = no está claro qué significa este argumento
tree-call-forms = una llamada puede tener un nombre, un rol, un número y una lista de hijos, como en Node('B', [Leaf(3), Leaf(5)])

tree-not-read = esto parece { $form }, que no se lee
tree-form-drawing = un dibujo de un árbol
tree-form-latex = LaTeX
tree-form-xml = XML
tree-form-program = un programa entero
tree-form-prolog = Prolog
tree-form-yaml = YAML
tree-retype-drawing = reescríbelo con los hijos de cada nodo entre corchetes, como en A[B[3,12], C[2,4]]

tree-flat-list = esto se lee como un nodo con { $leaves }; para un árbol más profundo, indica los hijos por nodo, como en { OPTION("branching") } { $width }
tree-could-be-board = esto se lee como un árbol; si es un tablero, di qué representa X, O y una casilla vacía, como en { OPTION("marks", "1,-1,0") } o { OPTION("marks", "1,2,0") }
tree-word-as-name = '{ $word }' se lee como el nombre de varios nodos, y no como un rol; los roles son max, min y chance
tree-number-as-name = { $number } se lee como el nombre de la lista a la que está pegado; si es una hoja, pon una coma después
tree-number-with-children = { $number } tiene debajo líneas con sangría, así que se lee como la estimación de un nodo interno, y no como una hoja
tree-tight-comma = { $pair } se lee como dos hojas; si es un número, escribe los decimales con punto y los miles sin separador
tree-one-list-as-child = { $name } se lee con un solo hijo; si esa lista contiene sus hijos, quita los corchetes de la lista
tree-value-before-children = un número dado con los hijos de un nodo se lee como su estimación, y no como una hoja
tree-placeholder = el { $number } dado con los hijos de cada nodo se lee como relleno, y no como una hoja
tree-pairs-as-children = un par como (0, [3, 12]) se lee como un nodo con una hoja y un subárbol; escribe una probabilidad como 0.5: [3, 12], y una estimación como ~0[3, 12]
tree-flag-as-role = true se lee como MAX, y false como MIN
tree-chain-as-edge-name = '{ $name }' se lee como el nombre de una arista; si es un nodo, escribe una arista por línea
tree-root-pointer = se entiende que 'root' indica que { $name } es la raíz; si es un nodo con un hijo, pon el hijo entre corchetes
tree-third-as-edge-name = un entero tras los dos extremos de una arista se lee como su nombre
tree-label-as-name = la etiqueta '{ $text }' se lee como un nombre, y no como un rol
tree-one-tree-in-array = el array contiene un solo árbol, que se lee sin el array
tree-trees-in-array = los { $count } árboles del array se leen como hijos de una raíz; para buscar en uno de ellos, dalo por separado
tree-numbers-ignored = los números en { $keys } no son parte del árbol, y se ignoran
tree-no-chance-node = valen los roles del propio árbol, que no tiene nodos de azar; escribe chance antes de un nodo, o indica { OPTION("levels", "max,chance") }
tree-name-is-no-role = '{ $name }' se lee como un nombre, y ese nodo como { $role }; escribe el rol separado del nombre, como en min B
tree-first-as-leaf = el { $value } con que empieza cada nodo se lee como una hoja; si es relleno, quítalo
tree-give-loop = si el juego puede volver a una posición, da un valor a ese ciclo con { OPTION("loop", "0") }
tree-numbered-levels = los jugadores numerados necesitan hojas que sean tuplas; dos bandos son max y min
tree-state-too-big = un estado con más de { $most } filas o columnas no se dibuja
tree-tuples = las hojas son tuplas de { $length } números, que solo admite el algoritmo maxn
tree-odds-or-leaves = estos números entre 0 y 1 podrían ser las probabilidades de los otros hijos, u hojas
tree-odds-as-leaves = los números que suman 1 se leen como hojas; si son probabilidades, escríbelas como en chance[0.9: 2, 0.1: 4]
tree-write-odds = escribe las probabilidades como en chance[0.9: 2, 0.1: 4], o nombra cada hoja, como en a=0.9
tree-label-or-leaf = este número podría ser una hoja, o la etiqueta del nodo entre corchetes
tree-write-estimate = pon comas entre los hijos, como en [9, [4, 11]], o escribe una estimación antes de su nodo, como en ~9[4, 11]
tree-bar-within-parent = la barra antes de esta hoja no encaja con { OPTION("branching") }, que da { $width } hojas a cada padre
tree-arrow-backwards = con dir=back, cualquier extremo de esta arista podría ser el padre; escríbela desde el padre, sin dir
tree-hidden-link = este estilo oculta un enlace, que puede ser o no una jugada; escribe como ~~~ un enlace que no sea jugada
tree-test-lacks = esta prueba no tiene '{ $key }'; solo un GraphGameTreeTest contiene un árbol
tree-test-ends-at = el árbol termina { $plies } jugadas por debajo de la raíz, según la profundidad de la prueba
tree-test-has-strict-cuts = la búsqueda propia de esta prueba es { OPTION("algorithm", "alphabeta") } { OPTION("preset", "cs188") }
tree-form-table = una tabla
tree-comment-title = empieza un título con #; si dice que MIN juega primero, indica también { OPTION("root", "min") }
tree-retype-program = deja solo la expresión que es el árbol, como en tree = [[3,12],[2,4]]; si MIN juega primero, indica { OPTION("root", "min") }
tree-retype-prolog = escribe una línea por nodo, con su rol, como en max a: [b, c] y b = 3
tree-retype-yaml = deja solo el rol, el nombre o el valor de cada nodo, un nodo por línea y con sangría bajo su padre
tree-number-before-lists = el primer número se lee como una hoja; si cada lista empieza con su etiqueta, quita esas etiquetas
tree-give-groups = si cada grupo son las hojas de un nodo, indica { OPTION("branching") } { $groups },{ $width }
