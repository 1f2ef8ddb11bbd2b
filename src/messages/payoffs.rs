//! Games in which each player has its own payoff.

catalogue! {
    player(number) "player {number}" "jogador {number}";
    could_be_tuples() "the numbers in round brackets were read as a further level of a two-player tree; if they are tuples, give --algorithm maxn"
        "os números entre parênteses curvos foram lidos como mais um nível de uma árvore de dois jogadores; se forem tuplos, use --algorithm maxn";
    name_maxn() "for a payoff per player, give --algorithm maxn" "para um ganho por jogador, use --algorithm maxn";
    no_tuples() "max^n needs a tree whose leaves are tuples, with a number for each player" "o max^n exige uma árvore cujas folhas sejam tuplos, com um número por jogador";
    example() "write it as [[(3,8),(5,2)],[(4,4),(9,1)]]" "escreva-a como [[(3,8),(5,2)],[(4,4),(9,1)]]";
    unequal(tuple, length, players) "the tuple {tuple} has a length of {length}, where the others have {players}" "o tuplo {tuple} tem comprimento {length}, e os outros {players}";
    player_count(players, most) "a tuple needs from 2 to {most} entries, and these have {players}" "um tuplo exige de 2 a {most} entradas, e estes têm {players}";
    not_a_tuple(players) "this leaf is one number, where the others are tuples of {players}" "esta folha é um só número, e as outras são tuplos de {players}";
    unknown_entry() "a tuple cannot have an unknown entry" "um tuplo não pode ter uma entrada desconhecida";
    wrong_sum(tuple, sum) "the tuple {tuple} does not add up to --sum {sum}" "a soma do tuplo {tuple} não é --sum {sum}";
    no_such_player(player, players) "there is no {player}, since the tuples have {players} entries" "não existe o {player}, pois os tuplos têm {players} entradas";
    not_for_tuples(flag) "{flag} has no meaning for max^n, which searches tuples" "{flag} não faz sentido no max^n, que procura tuplos";
    no_cuts() "max^n cuts nothing unless --sum or --leaf-range limits the tuples" "o max^n nada corta sem que --sum ou --leaf-range limite os tuplos";
    bad_tuple(text, players) "'{text}' is not a tuple of {players} numbers" "'{text}' não é um tuplo de {players} números";
    no_such_leaf(tuple) "no leaf is {tuple}" "nenhuma folha é {tuple}";
    sum_out_of_reach(sum) "no tuple of these values adds up to {sum}" "nenhum tuplo destes valores tem soma {sum}";

    algorithm(players) "max^n for {players} players (the mover's entry is picked out)" "max^n para {players} jogadores (destaca-se a entrada de quem joga)";
    first_of_equals() "the first of equals" "o primeiro de entre iguais";
    sum(sum) "entries add up to {sum}" "as entradas somam {sum}";
    range(interval) "entries in {interval}" "entradas em {interval}";
    shallow_cut() "shallow cut" "corte superficial";
    immediate_cut() "immediate cut" "corte imediato";
    cut() "cut" "corte";
    ties() "Ties" "Empates";
    tie(node, player, chosen, others) "at {node}, {player} gets as much from {others} as from {chosen}" "em {node}, o {player} ganha tanto com {others} como com {chosen}";
    ties_matter(ties) "{ties}. The first is taken; another choice could change the root." "{ties}. Escolhe-se o primeiro; outra escolha podia mudar a raiz.";

    first(player, entry, node) "It gives {entry} to {player}, the first offer at {node}." "Dá {entry} ao {player}, a primeira oferta: {node} fica com ele.";
    improves(player, entry, old, node) "It gives {entry} to {player}, which is more than {old}, so {node} now has this tuple." "Dá {entry} ao {player}, mais do que {old}, pelo que {node} passa a ter este tuplo.";
    keeps(player, entry, old, node) "It gives {entry} to {player}, which is no more than {old}, so {node} keeps its tuple." "Dá {entry} ao {player}, não mais do que {old}, pelo que {node} mantém o seu tuplo.";
    too_little(player, entry) "It can give at most {entry} to {player}, so it is not chosen." "Pode dar no máximo {entry} ao {player}, pelo que não é escolhido.";
    cuts_at_most(player, entry, node, rest) "Immediate cut: {player} has {entry} at {node}, which is the most that any player can get, so it skips {rest}."
        "Corte imediato: o {player} tem {entry} ({node}), o máximo que um jogador pode ter, pelo que salta {rest}.";
    cuts_shallow(player, entry, node, other, left, theirs, rest) "Shallow cut: {player} has {entry} at {node}, which leaves at most {left} for {other}. That player already has {theirs}, so {rest} cannot matter."
        "Corte superficial: o {player} tem {entry} ({node}), o que deixa no máximo {left} ao {other}. Este já tem {theirs}, pelo que se salta {rest}.";
    finishes(node, tuple, player, child) "{node} is worth {tuple}: {player} chooses {child}." "{node} vale {tuple}: o {player} escolhe {child}.";
    finishes_cut(node, tuple) "{node} returns {tuple}, which is only its best before the cut." "{node} devolve {tuple}, que é só o melhor antes do corte.";
    averages(node, tuple) "{node} is worth {tuple}: each entry is the weighted average of its children's." "{node} vale {tuple}: cada entrada é a média ponderada das dos filhos.";

    hint_value() "Take the whole tuple of the first child that is best in the mover's own entry; chance averages each entry."
        "Tome o tuplo inteiro do primeiro filho que seja o melhor na entrada de quem joga; o acaso faz a média de cada entrada.";
    hint_cut() "Stop if the mover has the most that it can, or if what is left of the sum gives the player above no more than that player has."
        "Pare se quem joga tem o máximo possível, ou se o resto da soma não dá ao jogador de cima mais do que este já tem.";
    move_worth(played, player, entry, best) "{played} gives {entry} to {player}, where the best move gives {best}." "{played} dá {entry} ao {player}, e a melhor jogada dá {best}.";
    needs_max_n(flag) "{flag} needs --algorithm maxn" "{flag} precisa de --algorithm maxn";
    no_lower_limit(sum) "with three or more players, --sum cuts only if the entries have a lower limit, as with --leaf-range 0,{sum}" "com três ou mais jogadores, --sum só corta se as entradas tiverem um limite inferior, como com --leaf-range 0,{sum}";
    tuples_or_levels(length) "each group in round brackets could be one leaf for {length} players, or a MIN node with {length} leaves"
        "cada grupo entre parênteses pode ser uma folha para {length} jogadores, ou um nó MIN com {length} folhas";
    name_the_search() "give --algorithm maxn for players, or --algorithm minimax for MAX and MIN" "indique --algorithm maxn para jogadores, ou --algorithm minimax para MAX e MIN";
}
