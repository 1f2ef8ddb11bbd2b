### Model-translated from ../en/picture.ftl.

picture-leaves = folhas
picture-strategy = estratégia
picture-cut = corte
picture-repeat = =#n: mesma posição que o estado n
picture-number = número do estado
picture-so-far = melhor até agora
picture-described = Uma árvore de jogo com { $nodes }: { $conventions }. O valor da raiz é { $value }.
picture-described-blank = Uma árvore de jogo com { $nodes }, por resolver: { $conventions }.
picture-too-many = a árvore é grande demais para { $format }, que comporta até { $most }
picture-too-wide = a imagem teria { $size }, mas { $format } comporta até { $most }
picture-characters = { $count } caracteres
picture-narrow = desenhe uma parte com { OPTION("focus") } ID, { OPTION("draw-depth") } N ou { OPTION("strategy-only") }, ou use { OPTION("hide") } skipped
picture-fewer-steps = reduza { OPTION("depth") }, comece mais abaixo com { OPTION("from") } ID, mostre uma parte com { OPTION("focus") } ID ou { OPTION("draw-depth") } N, ou percorra-a no terminal
picture-not-drawn = não foi possível fazer a imagem: { $cause }
picture-blank-conflict = --blank não pode ser usado com { $flag }, que mostraria a resposta
picture-estimate = estimativa{ "\u00A0" }{ $value }
picture-seen = visto
picture-merge-needs-transpositions = --merge precisa de { OPTION("transpositions") }, que encontra as posições repetidas
picture-illegible = esta árvore é grande demais para se ler num diapositivo; mostre uma parte com { OPTION("focus") } ID ou { OPTION("draw-depth") } N
picture-no-glyphs = o tipo de letra incluído não tem { $letters }; o SVG usa os do visualizador
picture-no-tex-glyphs = o pdflatex não tem { $letters }, pelo que cada um é escrito como o seu código
picture-sheets-are-no-slides = { OPTION("theme", "slide") } é para um ecrã; uma ficha aceita color ou print
picture-truth-shown = As palavras sob cada primeira jogada dão o seu resultado com jogo perfeito.
picture-illegible-sideways = um diapositivo é largo, pelo que leva mais sem { OPTION("direction", "right") }
picture-only-last-step = só o último passo é desenhado; para uma imagem de cada passo, escreva { $output }
picture-each-needs-picture = { $number } num nome dá uma imagem de cada passo, por isso precisa de um formato de imagem, sem --at nem --blank
picture-wrote-pictures = Foram escritas { $count } imagens, a partir de { $first }.
