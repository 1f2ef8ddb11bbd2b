### Model-translated from ../en/league.ftl.

league-same-label = más de un participante se llama { $label }
league-wins-of = Gana { $player }
league-cross-table = Porcentajes: gana { $first } (fila) / empate / gana { $second } (columna).
league-exact-odds = Las probabilidades son exactas. Si un jugador tiene varias mejores jugadas, todas son igual de probables.
league-sample = Esto es una muestra de { $games } por pareja, con { OPTION("seed") } { $seed }, no una demostración.
league-few-differ = en { $games } de { $x } contra { $o }, solo hay { $different } primeras mitades distintas, así que muestran poco; --openings N empieza las partidas desde posiciones distintas

league-score = Puntuación
league-from-to = { $low } a { $high }
league-forfeit = descalificado
league-forfeits = { $player } pierde todas sus partidas por descalificación: { $cause }
league-standings-key = La tabla cuenta las partidas de cada jugador contra los demás, con ambos bandos. Un empate vale medio punto, y el Elo medio es 0.
league-league = Cada pareja jugó { $openings } de { $moves } al azar, con ambos bandos; { OPTION("seed") } { $seed } vuelve a dar las mismas. Un empate vale medio punto, y el Elo medio es 0. Si dos intervalos se solapan mucho, su orden puede ser suerte.
league-pairings-elsewhere = --format json tiene los resultados de cada pareja.

league-no-players = nombra a los jugadores, o lístalos en un archivo con --entries
league-no-entries = el archivo no lista nada; escribe un participante por línea
league-too-many-entries = hay más de { $most } participantes, que es el límite
league-needs-two = una liga necesita al menos dos jugadores
league-too-many-games = la liga tendría más de { $most } partidas, que es el límite
league-no-openings = no se encontró ninguna apertura de { $moves } en la que la partida siga; prueba con menos { OPTION("plies") }
league-few-openings = solo hay { $found } aperturas distintas de { $moves }; con más { OPTION("plies") } puede haber más
league-try-openings = juega una liga con --openings 20, o parte de una posición posterior con { OPTION("moves") }
league-too-slow = es demasiado lento: un participante puede tardar { $most } s en una respuesta, y { $usual } s en promedio
league-allow-more-time = un --move-timeout mayor aumenta ambos
league-no-exact-odds = una posición de este juego puede repetirse, así que no hay probabilidades exactas
