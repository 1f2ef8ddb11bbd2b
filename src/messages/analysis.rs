//! The solver, players, and what is proved about them.

catalogue! {
    no_win_within(plies) "proved so far: neither side can force a win within {plies}" "provado até agora: nenhum lado força a vitória em {plies} ou menos";
    proved(result, moves) "proved so far: {result}; {moves}" "provado até agora: {result}; {moves}";
    winners_by_theory() "Theory says who wins. The game is too large to find out how soon." "A teoria diz quem ganha. O jogo é grande demais para se saber em quantas jogadas.";
    out_of_memory() "the positions to remember need more than --memory allows" "as posições a memorizar precisam de mais do que --memory permite";
    result() "Result" "Resultado";
    wins_in(player, moves, plies) "{player} wins in {moves} ({plies})" "{player} ganha em {moves} ({plies} no total)";
    best_moves() "Best moves" "Melhores jogadas";
    best_line() "A best line" "Uma linha ótima";
    verdict() "Verdict" "Veredito";
    best() "best" "ótima";
    slower_win() "still wins, but more slowly" "ainda ganha, mas mais devagar";
    sooner_loss() "loses like the rest, but sooner" "perde como as outras, mas mais cedo";
    throws_win() "mistake: gives up the win" "erro: perde a vitória";
    throws_game() "mistake: loses the game" "erro: perde o jogo";
    cell_key() "In each cell: who wins after that move, and in how many of their own moves; = is a draw."
        "Em cada casa: quem ganha depois dessa jogada, e em quantas jogadas suas; = é empate.";
    perfect_play() "perfect play: the quickest win against the slowest loss" "jogo perfeito: a vitória mais rápida contra a derrota mais lenta";

    unknown_player(name) "there is no player called '{name}'" "não há nenhum jogador chamado '{name}'";
    run_program() "to run a program of your own, give its whole command, as in 'exec:python3 player.py'"
        "para usar um programa seu, indique o comando completo, como em 'exec:python3 jogador.py'";
    unknown_rule(name) "there is no rule called '{name}'" "não há nenhuma regra chamada '{name}'";
    lookahead_form(text) "write minimax:DEPTH:EVAL with a depth from 1, as in minimax:2:galo, not '{text}'" "escreva minimax:PROFUNDIDADE:AVALIAÇÃO, a partir de 1, como em minimax:2:galo, e não '{text}'";
    player_needs_lines(name) "the player {name} needs a board on which a line wins" "o jogador {name} exige um tabuleiro em que uma linha ganha";
    general_players() "random, perfect, outcome-sum, minimax:DEPTH:EVAL and exec: play every game" "random, perfect, outcome-sum, minimax:PROFUNDIDADE:AVALIAÇÃO e exec: jogam todos os jogos";
    too_many_games() "there are too many games from here for outcome-sum to add up" "há demasiados jogos a partir daqui para outcome-sum somar";
    too_big(positions) "the game has too many positions to go through them all; the limit is {positions}" "o jogo tem demasiadas posições para as percorrer todas; o limite é {positions}";
    start_later() "try a sample of positions with --sample 200, or start from a later position with --moves" "experimente uma amostra de posições com --sample 200, ou comece numa posição mais adiantada com --moves";
    no_move_to_make() "the game is over, so there is no move to choose" "o jogo terminou, pelo que não há jogada a escolher";

    player() "Player" "Jogador";
    chooses() "Chooses" "Escolhe";
    reason() "Reason" "Razão";
    any_of(moves) "any of {moves}, at random" "uma de {moves}, ao acaso";
    why_any() "it picks any legal move" "escolhe qualquer jogada válida";
    why_rule(rule) "'{rule}' is the first rule that offers a move" "'{rule}' é a primeira regra que propõe uma jogada";
    why_no_rule() "no rule offers a move, so any will do" "nenhuma regra propõe uma jogada, pelo que qualquer uma serve";
    why_points() "the top score" "a pontuação mais alta";
    why_outcomes() "the top sum of wins less losses over all games that follow" "a maior soma de vitórias menos derrotas em todos os jogos seguintes";
    why_values() "the best minimax value at its depth" "o melhor valor minimax à sua profundidade";
    why_perfect() "these moves keep the game's result" "estas jogadas mantêm o resultado do jogo";
    why_program() "the program's answer" "a resposta do programa";
    pyramid(reason, moves) "{reason}; the pyramid narrows {moves} to the cells with the most lines" "{reason}; a pirâmide reduz {moves} às casas com mais linhas";
    score() "Score" "Pontos";
    terms() "Terms" "Parcelas";
    wins() "Wins" "Vitórias";
    draws() "Draws" "Empates";
    losses() "Losses" "Derrotas";
    minimax_value() "Minimax value" "Valor minimax";
    center() "centre" "centro";
    corner() "corner" "canto";
    spoilt() "opposed line" "linha adversária";
    blocks() "blocks" "bloqueia";
    winning() "wins" "ganha";
    own(marks) "own line of {marks}" "linha própria de {marks}";
    opposing(marks) "opposing line of {marks}" "linha adversária de {marks}";

    errors() "Errors" "Erros";
    errs_in(errors, positions) "in {errors} of {positions} it may choose a move that worsens the result" "em {errors} de {positions} pode escolher uma jogada que piora o resultado";
    slow() "Slow" "Lentas";
    slow_in(count) "in {count} more it only wins more slowly, or loses sooner, than necessary" "em mais {count} apenas ganha mais devagar, ou perde mais cedo, do que o necessário";
    passes_up(count) "in {count} more it may pass up a win in one, but still wins" "em mais {count} pode deixar passar uma vitória imediata, mas ainda ganha";
    share_within(share, interval) "{share}, with a 95% interval of {interval}" "{share}, com um intervalo de 95% de {interval}";
    misses() "Misses" "Falhas";
    misses_in(wins, blocks) "among these, it may miss a win in one in {wins}, and a block in {blocks}" "entre estas, pode falhar uma vitória imediata em {wins}, e um bloqueio em {blocks}";
    no_proof(origin) "{origin} A sample cannot prove that a player never loses." "{origin} Uma amostra não prova que um jogador nunca perde.";
    simplest_errors() "Its simplest errors" "Os seus erros mais simples";
    simplest_slow() "Its simplest slow moves" "As suas jogadas lentas mais simples";
    example(letter, state, sentence) "({letter}) At {state}, {sentence}" "({letter}) Em {state}, {sentence}";
    may_play(player, played, right) "{player} may play {played}. Better: {right}." "{player} pode jogar {played}. Melhor seria: {right}.";
    misses_win(player, played, right) "{player} may play {played}, and miss a win in one. Better: {right}." "{player} pode jogar {played}, e falhar uma vitória imediata. Melhor seria: {right}.";
    misses_block(player, played, right) "{player} may play {played}, and miss a block: the opponent wins at once. Better: {right}." "{player} pode jogar {played}, e falhar um bloqueio: o adversário ganha logo. Melhor seria: {right}.";
    as_side(player) "As {player}" "Como {player}";
    cannot_lose() "cannot lose, whatever it picks and whatever its opponent plays" "não perde, escolha o que escolher e jogue o adversário o que jogar";
    can_lose(moves) "can be beaten: {moves}" "pode ser derrotado: {moves}";
    shortest_loss(player) "A shortest game that it loses as {player}" "Uma das derrotas mais curtas como {player}";
    fatal(number, played, right) "Move {number}, {played}, is fatal. Better: {right}." "A jogada {number}, {played}, é fatal. Melhor seria: {right}.";
    lost_anyway() "The game is lost from the start, so no move is to blame." "O jogo está perdido desde o início, pelo que nenhuma jogada tem culpa.";
    one_answer() "A program is asked once per position, and that answer is taken as its only choice." "Pergunta-se ao programa uma vez por posição, e essa resposta conta como a sua única escolha.";

    human() "you" "você";
    play_help() "Type a move, or undo (take yours back), hint (the best moves), why (the opponent's reasons) or quit."
        "Escreva uma jogada, ou desfazer (anula a sua), dica (as melhores jogadas), porquê (as razões do adversário) ou sair.";
    play_intro(x, o) "X: {x}. O: {o}. Type a move, or undo, hint, why or quit." "X: {x}. O: {o}. Escreva uma jogada, ou desfazer, dica, porquê ou sair.";
    play_intro_heaps(x, o) "MAX: {x}. MIN: {o}. Type a move such as 5>3, or undo, hint, why or quit." "MAX: {x}. MIN: {o}. Escreva uma jogada como 5>3, ou desfazer, dica, porquê ou sair.";
    your_move(player) "{player} to move:" "Joga {player}:";
    plays(player, name, played, reason) "{player} ({name}) plays {played}: {reason}." "{player} ({name}) joga {played}: {reason}.";
    nothing_to_undo() "There is no move of yours to take back." "Não há nenhuma jogada sua para desfazer.";
    nothing_to_explain() "The opponent has not moved yet." "O adversário ainda não jogou.";
    hint(moves, result) "Best: {moves} ({result})." "O melhor: {moves} ({result}).";
    estimated_hint(moves, evaluation, depth) "Try {moves}. This is an estimate, from {evaluation} at depth {depth}: the position is too large to solve quickly."
        "Experimente {moves}. É uma estimativa, de {evaluation} à profundidade {depth}: a posição é grande demais para se resolver depressa.";
    game_over(result) "Game over: {result}." "Fim do jogo: {result}.";
    unfinished() "The game was left unfinished." "O jogo ficou por acabar.";
    no_mistakes() "No move worsened the result." "Nenhuma jogada piorou o resultado.";
    mistake(number, player, played, before, after, right) "Move {number}, {player} at {played}, turned \"{before}\" into \"{after}\". Better: {right}."
        "A jogada {number}, {player} em {played}, transformou \"{before}\" em \"{after}\". Melhor seria: {right}.";
    not_reviewed(moves) "Not judged: {moves} at the start, too large to solve quickly." "Ficam por avaliar {moves} do início, grandes demais para resolver depressa.";
    needs_depth() "an evaluation plays as minimax:DEPTH:EVAL, such as minimax:4:galo; in a match, --depth does that for all" "uma avaliação joga como minimax:PROFUNDIDADE:AVALIAÇÃO, por exemplo minimax:4:galo; em match, --depth faz isso para todas";
    player_protocol() "an exec: player reads a position per line, and for each writes and flushes a line with its move alone; prompts, banners and boards belong on standard error"
        "um jogador exec: lê uma posição por linha, e para cada uma escreve, com flush, uma linha só com a jogada; perguntas, saudações e tabuleiros devem ir para o erro padrão";
    the_mover() "Whoever moves" "Quem joga";
    mover_wins() "wins" "ganha";
    mover_loses() "loses" "perde";
    from_sizes(largest) "From a heap of this size, up to {largest}" "A partir de um monte deste tamanho, até {largest}";
}
