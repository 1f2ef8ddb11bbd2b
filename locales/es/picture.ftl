### Model-translated from ../en/picture.ftl.

picture-leaves = hojas
picture-strategy = estrategia
picture-cut = corte
picture-repeat = =#n: misma posición que el estado n
picture-number = número de estado
picture-so-far = mejor hasta ahora
picture-described = Un árbol de juego de { $nodes }: { $conventions }. El valor de la raíz es { $value }.
picture-described-blank = Un árbol de juego de { $nodes }, para resolver: { $conventions }.
picture-too-many = el árbol es demasiado grande para { $format }, que admite hasta { $most }
picture-too-wide = la imagen mediría { $size }, pero { $format } admite hasta { $most }
picture-characters = { $count } caracteres
picture-narrow = dibuja una parte con { OPTION("focus") } ID, { OPTION("draw-depth") } N o { OPTION("strategy-only") }, o usa { OPTION("hide") } skipped
picture-fewer-steps = reduce { OPTION("depth") }, empieza más abajo con { OPTION("from") } ID, muestra una parte con { OPTION("focus") } ID o { OPTION("draw-depth") } N, o ve paso a paso en la terminal
picture-not-drawn = no se pudo crear la imagen: { $cause }
picture-blank-conflict = --blank no se puede usar con { $flag }, que mostraría la respuesta
picture-estimate = estimación{ "\u00A0" }{ $value }
picture-seen = visto
picture-merge-needs-transpositions = --merge necesita { OPTION("transpositions") }, que encuentra las posiciones repetidas
picture-illegible = este árbol es demasiado grande para leerlo en una diapositiva; muestra una parte con { OPTION("focus") } ID o { OPTION("draw-depth") } N
picture-no-glyphs = la fuente incorporada no tiene { $letters }; SVG usa en su lugar las fuentes del visor
picture-no-tex-glyphs = pdflatex no tiene { $letters }, así que cada carácter se escribe como su código
picture-sheets-are-no-slides = { OPTION("theme", "slide") } es para una pantalla; una hoja de ejercicios admite color o print
picture-truth-shown = El texto bajo cada primera jugada da su resultado con juego perfecto.
picture-illegible-sideways = una diapositiva es ancha, así que cabe más sin { OPTION("direction", "right") }
picture-only-last-step = solo se dibuja el último paso; para una imagen de cada paso, escribe { $output }
picture-each-needs-picture = { $number } en un nombre da una imagen de cada paso, así que necesita un formato de imagen, sin --at ni --blank
picture-wrote-pictures = Se guardaron { $count } imágenes, a partir de { $first }.
