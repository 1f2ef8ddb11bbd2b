### Model-translated from ../en/glossary.ftl.

glossary-aima = aima: el libro de Russell y Norvig, Artificial Intelligence: A Modern Approach. Su árbol de ejemplo, sus convenciones y su evaluación para el tres en raya llevan aquí este nombre.
glossary-bound = cota, cotas: lo que se sabe de un nodo tras un corte. ≤2 significa que su valor real es 2 o menos, y ≥5 que es 5 o más.
glossary-cut = corte, cortes, poda, podado, podada, podados, podadas: un nodo hace un corte cuando sus otros hijos ya no pueden cambiar el resultado. Esos hijos, y todos los nodos bajo ellos, quedan podados: la búsqueda nunca los mira. Un corte profundo usa un α o β de más arriba que el padre.
glossary-fail-soft = fail-soft, fail-hard: con fail-soft, un nodo devuelve su mejor valor, aunque esté fuera de la ventana. Con fail-hard, devuelve α o β en su lugar. Si α es 3 y MIN encuentra 2, fail-soft devuelve 2 y fail-hard devuelve 3.
glossary-galo = galo: el tres en raya se llama Jogo do Galo en Portugal. El ejercicio de José Coelho en la Universidade Aberta, sus convenciones y su evaluación llevan aquí este nombre.
glossary-ply = ply, plies: una jugada de un jugador, es decir, un nivel del árbol. Una búsqueda hasta profundidad 2 mira dos plies por delante: mi jugada y tu respuesta.
glossary-strategy = estrategia: el camino desde la raíz hasta una hoja cuando ambos jugadores eligen su mejor jugada. Algunos libros lo llaman variante principal.
glossary-symmetry = simetría: dos tableros son simétricos si puedes girar o reflejar uno para obtener el otro. Tienen el mismo valor, así que el árbol conserva solo uno.
glossary-transposition = transposición, transposiciones: una posición a la que se vuelve a llegar con otro orden de jugadas. Su valor se puede reutilizar.
glossary-window = ventana: el intervalo de α a β. α es el mayor valor que MAX ya puede conseguir por encima de un nodo, y β es el menor que puede conseguir MIN. Solo un valor entre ambos puede cambiar el resultado.
