### Model-translated from ../en/league.ftl.

league-same-label = há mais de uma entrada chamada { $label }
league-wins-of = { $player } ganha
league-cross-table = Em percentagem: ganha { $first } (linha) / empate / ganha { $second } (coluna).
league-exact-odds = As probabilidades são exatas. Quando um jogador tem várias melhores jogadas, todas são igualmente prováveis.
league-sample = Isto é uma amostra de { $games } por par, com { OPTION("seed") } { $seed }, e não uma prova.
league-few-differ = nos { $games } de { $x } contra { $o }, há só { $different } primeiras metades diferentes, por isso mostram pouco; --openings N começa os jogos em posições diferentes

league-score = Pontuação
league-from-to = { $low } a { $high }
league-forfeit = desclassificado
league-forfeits = { $player } perde todos os jogos por desclassificação: { $cause }
league-standings-key = A tabela conta os jogos de cada jogador contra os outros, dos dois lados. Um empate vale meio ponto, e o Elo médio é 0.
league-league = Cada par jogou { $openings } de { $moves } ao acaso, dos dois lados; { OPTION("seed") } { $seed } volta a dar as mesmas. Um empate vale meio ponto, e o Elo médio é 0. Se dois intervalos se sobrepõem muito, a sua ordem pode ser sorte.
league-pairings-elsewhere = --format json tem os resultados de cada par.

league-no-players = indique os jogadores, ou liste-os num ficheiro com --entries
league-no-entries = o ficheiro não tem nada; escreva uma entrada por linha
league-too-many-entries = há mais de { $most } entradas, que é o limite
league-needs-two = uma liga exige pelo menos dois jogadores
league-too-many-games = a liga teria mais de { $most } jogos, que é o limite
league-no-openings = não se encontrou nenhuma abertura de { $moves } em que o jogo continue; experimente menos { OPTION("plies") }
league-few-openings = há só { $found } aberturas diferentes de { $moves }; mais { OPTION("plies") } podem dar mais
league-try-openings = jogue uma liga com --openings 20, ou comece numa posição mais adiantada com { OPTION("moves") }
league-too-slow = é demasiado lento: uma entrada pode levar { $most } s numa resposta, e { $usual } s em média
league-allow-more-time = um --move-timeout maior aumenta os dois
league-no-exact-odds = uma posição deste jogo pode repetir-se, pelo que não há probabilidades exatas
