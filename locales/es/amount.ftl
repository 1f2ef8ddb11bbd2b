### Model-translated from ../en/amount.ftl.

amount-states = { $count ->
    [1] 1 estado
   *[other] { COUNT($count) } estados
}
amount-nodes = { $count ->
    [1] 1 nodo
   *[other] { COUNT($count) } nodos
}
amount-leaves = { $count ->
    [1] 1 hoja
   *[other] { COUNT($count) } hojas
}
amount-leaves-scored = { $count ->
    [1] 1 hoja evaluada
   *[other] { COUNT($count) } hojas evaluadas
}
amount-cuts = { $count ->
    [1] 1 corte
   *[other] { COUNT($count) } cortes
}
amount-repeats = { $count ->
    [1] 1 repetición
   *[other] { COUNT($count) } repeticiones
}
amount-moves = { $count ->
    [1] 1 jugada
   *[other] { COUNT($count) } jugadas
}
amount-plies = { $count ->
    [1] 1 ply
   *[other] { COUNT($count) } plies
}
amount-levels = { $count ->
    [1] 1 nivel
   *[other] { COUNT($count) } niveles
}
amount-cells = { $count ->
    [1] 1 casilla
   *[other] { COUNT($count) } casillas
}
amount-rows = { $count ->
    [1] 1 fila
   *[other] { COUNT($count) } filas
}
amount-positions = { $count ->
    [1] 1 posición
   *[other] { COUNT($count) } posiciones
}
amount-games = { $count ->
    [1] 1 partida
   *[other] { COUNT($count) } partidas
}
amount-openings = { $count ->
    [1] 1 apertura
   *[other] { COUNT($count) } aperturas
}
amount-iterations = { $count ->
    [1] 1 iteración
   *[other] { COUNT($count) } iteraciones
}
amount-mistakes = { $count ->
    [1] 1 error
   *[other] { COUNT($count) } errores
}
amount-steps = { $count ->
    [1] 1 paso
   *[other] { COUNT($count) } pasos
}
amount-questions = { $count ->
    [1] 1 pregunta
   *[other] { COUNT($count) } preguntas
}
amount-variants = { $count ->
    [1] 1 variante
   *[other] { COUNT($count) } variantes
}
amount-place-among = { $place }.ª de { $count }
