//! Faults in explicit trees.

catalogue! {
    empty() "there is no tree here" "não há aqui nenhuma árvore";
    example() "a tree looks like [[3,12,8],[2,4,6]]" "uma árvore escreve-se como [[3,12,8],[2,4,6]]";
    unclosed(bracket) "this '{bracket}' is never closed" "este '{bracket}' nunca é fechado";
    mismatched(open, close) "'{close}' cannot close '{open}'" "'{close}' não pode fechar '{open}'";
    no_children() "these brackets are empty" "estes parênteses estão vazios";
    missing_child() "a child is missing here" "falta aqui um filho";
    no_value(name) "'{name}' has neither a value nor children" "'{name}' não tem valor nem filhos";
    misspelt_key(key) "a node has no key called '{key}'" "um nó não tem nenhuma chave chamada '{key}'";
    mistyped_number() "if that is a number, look for a letter in place of a digit" "se é um número, procure uma letra no lugar de um algarismo";
    give_value(name) "give a leaf its value, as in {name}=3" "dê à folha o seu valor, como em {name}=3";
    several_roots() "the tree has more than one root" "a árvore tem mais do que uma raiz";
    one_root() "put brackets around the whole tree; for bare leaves, give --branching" "ponha parênteses à volta de toda a árvore; se só tem as folhas, indique --branching";
    decimal_commas() "commas are mixed with other separators, so 3,5 could be one decimal or two leaves"
        "há vírgulas misturadas com outros separadores, pelo que 3,5 tanto pode ser um decimal como duas folhas";
    rewrite_commas() "write decimals with a point, as in [3.5, 2.9], and rows in brackets, as in [[3,5],[2,9]]"
        "escreva os decimais com ponto, como em [3.5, 2.9], e as linhas entre parênteses, como em [[3,5],[2,9]]";
    semicolon_rows() "this semicolon could part two leaves, part two rows or start a comment" "este ponto e vírgula pode separar duas folhas, separar duas linhas ou começar um comentário";
    constructor() "a constructor's arguments cannot be told from children" "não se distinguem os argumentos de um construtor dos filhos";
    odds_as_leaves(name) "the children of {name} look like odds paired with values" "os filhos de {name} parecem pares de probabilidade e valor";
    write_odds() "put a colon after each of the odds, as in chance[0.9: 2, 0.1: 4]" "ponha dois pontos depois de cada probabilidade, como em chance[0.9: 2, 0.1: 4]";
    unknown_key(key) "the key '{key}' holds a list or an object, which only 'children' may" "a chave '{key}' tem uma lista ou um objeto, o que só 'children' pode ter";
    thousands() "this comma could separate thousands, decimals or leaves" "esta vírgula pode separar milhares, decimais ou folhas";
    rewrite_thousands() "write 1000 or 1.05 for one number, or put a space after the comma for two" "escreva 1000 ou 1.05 para um só número, ou ponha um espaço depois da vírgula para dois";
    tuples(length) "the leaves are tuples of {length} numbers, as in a game of three players or more with a payoff each; only two-player zero-sum trees can be searched"
        "as folhas são tuplos de {length} números, como num jogo de três ou mais jogadores com um ganho para cada; só se procuram árvores de dois jogadores e soma nula";
    rewrite_tuples() "if each tuple is a further level, write it in square brackets: [1,2,3]" "se cada tuplo é mais um nível, escreva-o entre parênteses retos: [1,2,3]";
    odds_missing(name) "some children of {name} have odds and some do not" "alguns filhos de {name} têm probabilidade e outros não";
    odds_range(odds) "odds must be from 0 to 1, not {odds}" "as probabilidades vão de 0 a 1, e não {odds}";
    odds_sum(name, sum) "the odds at {name} add up to {sum}, not 1" "as probabilidades em {name} somam {sum}, e não 1";
    exact_odds() "odds are exact, so write a third as 1/3" "as probabilidades são exatas, pelo que um terço se escreve 1/3";
    odds_on_player(name, role) "{name} is a {role} node, so its children cannot have odds" "{name} é um nó {role}, pelo que os filhos não podem ter probabilidades";
    odds_on_root() "the root cannot have odds or an edge's name" "a raiz não pode ter probabilidade nem nome de ramo";
    root_conflict(asked, written) "the root is asked to be {asked}, but it is {written}" "pede-se que a raiz seja {asked}, mas é {written}";
    cycle(name) "'{name}' is its own descendant" "'{name}' é descendente de si próprio";
    defined_twice(name) "'{name}' is defined twice" "'{name}' está definido duas vezes";
    unreachable(name, root) "'{name}' is not below the root '{root}'" "'{name}' não está abaixo da raiz '{root}'";
    definition_forms() "write each line as a: [b, c] or as b = 3" "escreva cada linha como a: [b, c] ou como b = 3";
    empty_bullet() "this item is empty; give it a name or a value, or remove it" "este item está vazio; dê-lhe um nome ou um valor, ou retire-o";
    bad_indent() "this line's indentation matches none of the lines above it" "a indentação desta linha não corresponde a nenhuma das anteriores";
    leaves_do_not_fill(leaves, branching) "a tree with branching {branching} cannot have {leaves}" "uma árvore com ramificação {branching} não pode ter {leaves}";
    nearest_sizes(sizes) "it can have {sizes}" "pode ter {sizes}";
    only_leaves() "with --branching, give only the leaves' numbers, in one list" "com --branching, indique só os números das folhas, numa única lista";
    bad_json(cause) "the JSON is not a tree: {cause}" "o JSON não é uma árvore: {cause}";
    json_keys() "a node has the keys name, type, value, p, move and children" "um nó tem as chaves name, type, value, p, move e children";
    unknown_type(name) "'{name}' is not a type of node" "'{name}' não é um tipo de nó";
    bad_efg() "this is not part of a Gambit .efg game" "isto não faz parte de um jogo .efg do Gambit";
    inconsistent_efg(cause) "the .efg game contradicts itself ({cause})" "o jogo .efg contradiz-se ({cause})";
    efg_players(count) "the game has {count} players; minimax needs two, and no third player" "o jogo tem {count} jogadores; o minimax exige dois, sem terceiro jogador";
    efg_hidden(set, player) "the game has hidden information: information set {set} of player {player} holds more than one node"
        "o jogo tem informação oculta: o conjunto de informação {set} do jogador {player} tem mais do que um nó";
    efg_sum(first, second) "the game is not constant-sum: payoffs add up to {first} at one leaf and to {second} at another"
        "o jogo não é de soma constante: os ganhos somam {first} numa folha e {second} noutra";
}
