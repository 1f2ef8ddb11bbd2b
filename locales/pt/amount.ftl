### Model-translated from ../en/amount.ftl.

amount-states = { $count ->
    [1] 1 estado
   *[other] { COUNT($count) } estados
}
amount-nodes = { $count ->
    [1] 1 nó
   *[other] { COUNT($count) } nós
}
amount-leaves = { $count ->
    [1] 1 folha
   *[other] { COUNT($count) } folhas
}
amount-leaves-scored = { $count ->
    [1] 1 folha avaliada
   *[other] { COUNT($count) } folhas avaliadas
}
amount-cuts = { $count ->
    [1] 1 corte
   *[other] { COUNT($count) } cortes
}
amount-repeats = { $count ->
    [1] 1 repetição
   *[other] { COUNT($count) } repetições
}
amount-moves = { $count ->
    [1] 1 jogada
   *[other] { COUNT($count) } jogadas
}
amount-plies = { $count ->
    [1] 1 jogada
   *[other] { COUNT($count) } jogadas
}
amount-levels = { $count ->
    [1] 1 nível
   *[other] { COUNT($count) } níveis
}
amount-cells = { $count ->
    [1] 1 casa
   *[other] { COUNT($count) } casas
}
amount-rows = { $count ->
    [1] 1 linha
   *[other] { COUNT($count) } linhas
}
amount-positions = { $count ->
    [1] 1 posição
   *[other] { COUNT($count) } posições
}
amount-games = { $count ->
    [1] 1 jogo
   *[other] { COUNT($count) } jogos
}
amount-openings = { $count ->
    [1] 1 abertura
   *[other] { COUNT($count) } aberturas
}
amount-iterations = { $count ->
    [1] 1 iteração
   *[other] { COUNT($count) } iterações
}
amount-mistakes = { $count ->
    [1] 1 erro
   *[other] { COUNT($count) } erros
}
amount-steps = { $count ->
    [1] 1 passo
   *[other] { COUNT($count) } passos
}
amount-questions = { $count ->
    [1] 1 pergunta
   *[other] { COUNT($count) } perguntas
}
amount-variants = { $count ->
    [1] 1 variante
   *[other] { COUNT($count) } variantes
}
amount-place-among = { $place }.ª de { $count }
