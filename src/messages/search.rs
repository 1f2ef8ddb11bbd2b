//! Why a search was refused or stopped.

catalogue! {
    too_deep(levels) "the tree is more than {levels} levels deep, which is the limit" "a árvore tem mais de {levels} níveis, que é o limite";
    limit_depth() "give a smaller --depth" "indique um --depth menor";
    interrupted() "interrupted" "interrompido";
    out_of_time() "the time limit (--time-limit) was reached" "foi atingido o limite de tempo (--time-limit)";
    over_budget(budget) "the tree has more than {budget} nodes" "a árvore tem mais de {budget} nós";
    shrink_tree() "lower --depth, prune with --algorithm alphabeta, count with --summary, or raise --max-nodes"
        "reduza --depth, corte com --algorithm alphabeta, conte com --summary, ou aumente --max-nodes";
    too_many_remembered(budget) "there are more than {budget} positions to remember" "há mais de {budget} posições a memorizar";
    raise_budget() "raise --max-nodes, or use a smaller problem" "aumente --max-nodes, ou use um problema menor";
    no_estimate(name) "the search needs an estimate for node {name}, which has none" "a procura precisa de uma estimativa para o nó {name}, que não a tem";
    write_estimate() "write it after a tilde, as in B~4[3,12], or give --eval zero" "escreva-a depois de um til, como em B~4[3,12], ou use --eval zero";
    previous_needs_deepen() "--order previous needs --deepen, whose last round gives the order" "--order previous precisa de --deepen, cuja ronda anterior dá a ordem";
    empty_window(alpha, beta) "the window needs α < β, but they are {alpha} and {beta}" "a janela exige α < β, mas são {alpha} e {beta}";
    outside_leaf_range(name, score, low, high) "leaf {name} is worth {score}, outside --leaf-range {low},{high}" "a folha {name} vale {score}, fora de --leaf-range {low},{high}";
    win_not_positive(win) "--win must be above zero, not {win}" "--win tem de ser maior que zero, e não {win}";
    win_used_up(win, plies) "--quickest takes one off per ply, so {plies} plies would use up --win {win}" "--quickest desconta um por jogada, pelo que {plies} jogadas esgotariam --win {win}";
    win_infinite() "--quickest cannot count down from an infinite --win" "--quickest não pode descontar de um --win infinito";
    no_moves(name) "the game goes on at {name}, but has no moves there" "o jogo continua em {name}, mas não tem aí jogadas";
    opposite_infinities(name) "chance node {name} would average +∞ with −∞, which has no value" "o nó de acaso {name} faria a média de +∞ com −∞, que não tem valor";
    last_round(depth, value, best) "depth {depth} was finished: value {value}, best move {best}" "a profundidade {depth} foi concluída: valor {value}, melhor jogada {best}";
    proved_so_far(moves) "proved so far: {moves}" "provado até agora: {moves}";
    nothing_proved() "nothing is proved so far" "nada está provado até agora";
    no_such_state(id, last) "there is no state {id}; the states are numbered 1 to {last}" "não existe o estado {id}; os estados vão de 1 a {last}";
    no_such_step(step, last) "there is no step {step}; the steps are numbered 1 to {last}" "não existe o passo {step}; os passos vão de 1 a {last}";
    root_is_bound(value) "the root's value misses the window, so it is only a bound ({value}) and no best move is known"
        "o valor da raiz fica fora da janela, pelo que é só um limite ({value}) e não se conhece a melhor jogada";
    estimate_past_win(estimate, win) "an estimate of size {estimate} ranks with or above a win ({win}); raise --win"
        "uma estimativa de grandeza {estimate} iguala ou supera uma vitória ({win}); aumente --win";
    bad_leaf_range() "--leaf-range needs two different numbers, the lower first" "--leaf-range exige dois números diferentes, o menor primeiro";
    fewest_conflict(other) "--order fewest cannot be worked out with {other}" "--order fewest não se consegue calcular com {other}";
    range_at_chance() "--leaf-range in a tree with chance nodes" "--leaf-range numa árvore com nós de acaso";
    window_differs(nodes, plain) "the preset galo starts from the window of a loss and a win, and so generates {nodes} states; the textbook's --window -inf,inf gives {plain}" "a predefinição galo parte da janela entre a derrota e a vitória, pelo que gera {nodes} estados; a janela dos manuais, --window -inf,inf, dá {plain}";
    too_many_orders() "this tree has too many orders for --order fewest to go through" "esta árvore tem ordens a mais para --order fewest as percorrer";
    try_best_order() "use --order best, which comes close, or raise --max-nodes" "use --order best, que fica perto, ou aumente --max-nodes";
}
