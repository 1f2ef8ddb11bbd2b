### Model-translated from ../en/unknowns.ftl.

unknowns-listed = las hojas incógnitas son { $names }
unknowns-unknown-odds = una probabilidad no puede ser una incógnita
unknowns-no-such-unknown = ninguna hoja incógnita se llama '{ $name }'
unknowns-let-form = se esperaba un nombre y un número, como en x=5, no '{ $text }'
unknowns-reached = la búsqueda necesita el valor de { $name }, que es una hoja incógnita
unknowns-ask-when = dale un valor con { OPTION("let") }, o pregunta a qué llevaría cada valor: { $command }
unknowns-nothing-unknown = no hay ninguna hoja incógnita que calcular
unknowns-write-unknown = escribe una como ? o con un nombre, como en [[3,12],[x,4]]
unknowns-not-with-unknowns = { $flag } no se puede calcular con hojas incógnitas
unknowns-only-one-unknown = { $what } solo se puede calcular con una incógnita
unknowns-window-outside = una ventana en la que no puede estar ninguna hoja
unknowns-several-below-chance = un árbol con nodos de azar puede tener una incógnita, y este tiene { $names }
unknowns-fix-others = da un valor a algunas incógnitas con { OPTION("let") }, o usa un árbol más pequeño
unknowns-too-large = las hojas incógnitas se calculan en árboles de hasta { $most } nodos
unknowns-too-many-cases = las incógnitas dan demasiados casos para recorrerlos
unknowns-needs-facts = { $flag } necesita un hecho sobre la búsqueda, como { OPTION("pruned") }, { OPTION("move") } o { OPTION("value") }
unknowns-needs-when = { $flag } indica un hecho sobre hojas incógnitas, y necesita --when con tus intervalos
unknowns-practice-needs-one = un ejercicio admite una incógnita: da un valor a las demás
unknowns-too-few-leaves = el árbol tiene muy pocas hojas relevantes para { $count } incógnitas
unknowns-bad-claim = no se puede leer '{ $text }' como un intervalo
unknowns-claim-needs-name = '{ $text }' no nombra ninguna incógnita; hay { $names }
unknowns-each-its-own = con varias incógnitas, da a cada una su intervalo, como en 'x <= 3, any y'. Un valor está en el intervalo si los hechos se cumplen para algunos valores de las demás
unknowns-decimal-or-list = '{ $text }' puede ser un decimal o dos números: escribe un punto, o un espacio después de la coma
unknowns-claim-forms = escribe intervalos como { $name } <= 3, 3 < { $name } < 5 o (-inf,3], unidos por 'o'; o nunca; o siempre

unknowns-unknowns = Incógnitas
unknowns-whole = { $names } (números enteros)
unknowns-facts = Hechos
unknowns-answer = Respuesta
unknowns-each-alone = { $ranges } (cada una para algunos valores de las demás)
unknowns-impossible = ningún valor cumple los hechos
unknowns-any = cualquier { $name }
unknowns-no-value = ninguna { $name }
unknowns-or = { $one } o { $other }
unknowns-root-returns = la raíz devuelve { $value }
unknowns-node-returns = { $node } devuelve { $value }
unknowns-is-chosen = la jugada elegida es { $played }
unknowns-none-skipped = no se poda nada
unknowns-only-skipped = la búsqueda poda { $nodes } y nada más
unknowns-skips = la búsqueda poda { $nodes }
unknowns-reaches = la búsqueda llega a { $nodes }
unknowns-case = Caso
unknowns-case-line = valor { $value }, jugada { $played }, podados: { $pruned }
unknowns-skipped-when = { $node } se poda cuando { $when }
unknowns-always-skipped = { $node } siempre se poda
unknowns-because = { $claim }, porque { $reason }
unknowns-already-has = { $side } ya puede conseguir { $amount } con { $sources }
unknowns-no-better = ninguna hoja puede ser mejor para { $side } que { $amount }
unknowns-skippable = Hojas que se pueden podar
unknowns-wrongly-in = Admites { $name } = { $value }, pero con ese valor no ocurre.
unknowns-wrongly-out = Excluyes { $name } = { $value }, pero con ese valor puede ocurrir.
unknowns-range-of = El intervalo de { $name }
unknowns-ask-range = ¿Para qué valores de { $name } es cierto que { $fact }?
unknowns-kind-range = Intervalos
unknowns-line-of-several = una recta numérica de varias incógnitas
unknowns-too-many-to-draw = una recta numérica admite hasta { $most } casos
unknowns-has-itself = { $side } ya puede conseguir { $name }
unknowns-possible = sí, algunos valores cumplen los hechos; hay demasiados casos para dar el intervalo de cada incógnita
unknowns-example = Ejemplo
