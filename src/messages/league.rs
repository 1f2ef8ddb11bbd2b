//! Matches and leagues.

catalogue! {
    same_label(label) "more than one entry is called {label}" "há mais de uma entrada chamada {label}";
    wins_of(player) "{player} wins" "{player} ganha";
    cross_table(first, second) "Per cent: {first} (row) wins / draw / {second} (column) wins." "Em percentagem: ganha {first} (linha) / empate / ganha {second} (coluna).";
    exact_odds() "The odds are exact; each player picks uniformly among its moves." "As probabilidades são exatas; cada jogador escolhe uniformemente entre as suas jogadas.";
    sample(games, seed) "This is a sample of {games} per pairing, with --seed {seed}, not a proof." "Isto é uma amostra de {games} por par, com --seed {seed}, e não uma prova.";
    few_differ(x, o, different, games) "of the {games} of {x} against {o}, those that differ in their first half number {different}, so they say little; --openings N starts games from different positions"
        "dos {games} de {x} contra {o}, os que diferem na primeira metade são {different}, pelo que dizem pouco; --openings N começa os jogos em posições diferentes";

    score() "Score" "Pontuação";
    from_to(low, high) "{low} to {high}" "{low} a {high}";
    forfeit() "forfeit" "desclassificado";
    forfeits(player, cause) "{player} forfeits all its games: {cause}" "{player} perde todos os jogos por desclassificação: {cause}";
    standings_key() "Standings count each player's games against the others, as both sides. A draw scores half, and the average Elo is 0."
        "A classificação conta os jogos de cada jogador contra os outros, de ambos os lados. Um empate vale metade, e o Elo médio é 0.";
    league(openings, moves, seed) "Each pair played {openings} of {moves} at random, with both colours; --seed {seed} gives them again. A draw scores half, and the average Elo is 0. Where two intervals overlap much, the order may be luck."
        "Cada par jogou {openings} de {moves} ao acaso, com ambas as cores; --seed {seed} volta a dá-las. Um empate vale metade, e o Elo médio é 0. Se dois intervalos se sobrepõem muito, a ordem pode ser sorte.";
    pairings_elsewhere() "--format json has the results of each pairing." "--format json tem os resultados de cada par.";

    no_players() "name the players, or list them in a file with --entries" "indique os jogadores, ou liste-os num ficheiro com --entries";
    no_entries() "the file lists nothing; write one entry to a line" "o ficheiro não tem nada; escreva uma entrada por linha";
    too_many_entries(most) "there are more than {most} entries, which is the limit" "há mais de {most} entradas, que é o limite";
    needs_two() "a league needs at least two players" "uma liga exige pelo menos dois jogadores";
    too_many_games(most) "the league would have more than {most} games, which is the limit" "a liga teria mais de {most} jogos, que é o limite";
    no_openings(moves) "no opening of {moves} was found in which the game goes on; try fewer --plies" "não se encontrou nenhuma abertura de {moves} em que o jogo continue; experimente menos --plies";
    few_openings(found, moves) "different openings of {moves} ran out at {found}; more --plies may give more" "as aberturas diferentes de {moves} esgotaram-se em {found}; mais --plies podem dar mais";
    try_openings() "play a league with --openings 20, or start from a later position with --moves" "jogue uma liga com --openings 20, ou comece numa posição mais adiantada com --moves";
    too_slow(most, usual) "it is too slow: an entry may take {most} s over one reply, and {usual} s on average" "é demasiado lento: uma entrada pode levar {most} s numa resposta, e {usual} s em média";
    allow_more_time() "a larger --move-timeout raises both" "um --move-timeout maior aumenta os dois";
}
