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
    give_value(name) "give a leaf its value, as in {name}=3, or {name}=? if it is unknown" "dê à folha o seu valor, como em {name}=3, ou {name}=? se for desconhecido";
    several_roots() "the tree has more than one root" "a árvore tem mais do que uma raiz";
    rewrite_commas() "write decimals with a point, as in [3.5, 2.9], and rows in brackets, as in [[3,5],[2,9]]"
        "escreva os decimais com ponto, como em [3.5, 2.9], e as linhas entre parênteses, como em [[3,5],[2,9]]";
    semicolon_rows() "this semicolon could part two leaves, part two rows or start a comment" "este ponto e vírgula pode separar duas folhas, separar duas linhas ou começar um comentário";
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
    json_keys() "a node has the keys name, type, value, p, move and children" "um nó tem as chaves name, type, value, p, move e children";
    unknown_type(name) "'{name}' is not a type of node" "'{name}' não é um tipo de nó";
    bad_efg() "this is not part of a Gambit .efg game" "isto não faz parte de um jogo .efg do Gambit";
    inconsistent_efg(cause) "the .efg game contradicts itself ({cause})" "o jogo .efg contradiz-se ({cause})";
    efg_players(count) "the game has {count} players; minimax needs two, and no third player" "o jogo tem {count} jogadores; o minimax exige dois, sem terceiro jogador";
    efg_hidden(set, player) "the game has hidden information: information set {set} of player {player} holds more than one node"
        "o jogo tem informação oculta: o conjunto de informação {set} do jogador {player} tem mais do que um nó";
    efg_sum(first, second) "the game is not constant-sum: payoffs add up to {first} at one leaf and to {second} at another"
        "o jogo não é de soma constante: os ganhos somam {first} numa folha e {second} noutra";

    no_notation() "this is neither a tree nor a board" "isto não é uma árvore nem um tabuleiro";
    one_root() "if these are the root's children, put brackets around them all" "se são os filhos da raiz, ponha parênteses à volta de todos";
    only_numbers() "these are numbers without a tree" "isto são números sem árvore";
    give_branching() "if they are its leaves, give the children per node, as in --branching 2" "se são as folhas, indique os filhos por nó, como em --branching 2";
    outside_brackets() "this stands outside the tree's brackets" "isto está fora dos parênteses da árvore";
    decimal_commas(pair) "commas are mixed with other separators, so {pair} could be one decimal or two leaves"
        "há vírgulas misturadas com outros separadores, pelo que {pair} tanto pode ser um decimal como duas folhas";
    commas_and_spaces() "this list has commas, but none here" "esta lista tem vírgulas, mas não aqui";
    one_separator() "part the children of a node all in one way, and write each number without spaces" "separe todos os filhos de um nó da mesma maneira, e escreva cada número sem espaços";
    thousands() "this could separate thousands, decimals or leaves" "isto pode separar milhares, decimais ou folhas";
    rewrite_thousands() "write 1000 or 1.05 for one number, or 1, 0 for two" "escreva 1000 ou 1.05 para um só número, ou 1, 0 para dois";
    dash_or_minus() "this dash may or may not be a minus sign" "este traço pode ser ou não um sinal de menos";
    use_equals() "write E = 3, or E = -3" "escreva E = 3, ou E = -3";
    use_arrow() "write B -> 3, or B -> -3" "escreva B -> 3, ou B -> -3";
    indent_below_root() "indent every line further than the first" "indente todas as linhas mais do que a primeira";
    several_parents() "a node with children needs a line of its own" "um nó com filhos precisa de uma linha só para si";
    nested_list() "a definition lists its children by name, with no lists inside" "uma definição indica os filhos pelo nome, sem listas dentro";
    numbers_are_names(name) "where nodes are numbered, a number among children is a node; give its value, as in {name} = 3"
        "com nós numerados, um número entre os filhos é um nó; dê-lhe o valor, como em {name} = 3";
    pair_forms() "write each edge as (A, B), and each leaf's value as (B, 3) or B = 3" "escreva cada ramo como (A, B), e o valor de cada folha como (B, 3) ou B = 3";
    child_first() "a list of edges has the parent in its first column" "uma lista de ramos tem o pai na primeira coluna";
    unread_label(text) "the label '{text}' is not a leaf's name and value" "o rótulo '{text}' não é o nome e o valor de uma folha";
    html_label() "labels in HTML are not read" "não se leem rótulos em HTML";
    label_forms() "label a leaf as 7 or as a = 7" "rotule uma folha como 7 ou como a = 7";
    unknown_key(key) "the key '{key}' could hold children, which belong under 'children'" "a chave '{key}' pode ter filhos, que pertencem a 'children'";
    not_a_list(key) "'{key}' must hold a list" "'{key}' tem de ter uma lista";
    value_is_list(key) "'{key}' must hold one number" "'{key}' tem de ter um só número";
    odds_list(key) "'{key}' must hold one number for each child" "'{key}' tem de ter um número por cada filho";
    not_a_node() "this is neither a node nor a leaf's value" "isto não é um nó nem o valor de uma folha";
    not_a_reference() "a node's name or number must stand here" "tem de estar aqui o nome ou o número de um nó";
    not_an_edge() "an edge is a pair, or has the keys 'from' and 'to'" "um ramo é um par, ou tem as chaves 'from' e 'to'";
    unknown_argument() "it is not clear what this argument means" "não é claro o que significa este argumento";
    call_forms() "a call may have a name, a role, one number and one list of children, as in Node('B', [Leaf(3), Leaf(5)])"
        "uma chamada pode ter um nome, um papel, um número e uma lista de filhos, como em Node('B', [Leaf(3), Leaf(5)])";

    not_read(form) "this looks like {form}, which is not read" "isto parece {form}, que não é lido";
    form_drawing() "a drawing of a tree" "um desenho de uma árvore";
    form_latex() "LaTeX" "LaTeX";
    form_xml() "XML" "XML";
    form_program() "a whole program" "um programa inteiro";
    form_prolog() "Prolog" "Prolog";
    form_yaml() "YAML" "YAML";
    retype_drawing() "retype it with each node's children in brackets, as in A[B[3,12], C[2,4]]" "reescreva com os filhos de cada nó entre parênteses, como em A[B[3,12], C[2,4]]";

    flat_list(leaves, width) "this is read as one node with {leaves}; for a deeper tree, give the children per node, as in --branching {width}"
        "isto é lido como um só nó com {leaves}; para uma árvore mais funda, indique os filhos por nó, como em --branching {width}";
    could_be_board() "this is read as a tree; if it is a board, say what stands for X, O and a blank, as in --marks 1,-1,0 or --marks 1,2,0"
        "isto é lido como árvore; se é um tabuleiro, diga o que representa X, O e uma casa vazia, como em --marks 1,-1,0 ou --marks 1,2,0";
    word_as_name(word) "'{word}' is read as the name of several nodes, and not as a role; the roles are max, min and chance"
        "'{word}' é lido como o nome de vários nós, e não como um papel; os papéis são max, min e chance";
    number_as_name(number) "{number} is read as the name of the list that it touches; if it is a leaf, put a comma after it"
        "{number} é lido como o nome da lista em que toca; se é uma folha, ponha uma vírgula a seguir";
    number_with_children(number) "{number} has lines indented below it, so it is read as an inner node's estimate, and not as a leaf"
        "{number} tem linhas indentadas por baixo, pelo que é lido como estimativa de um nó interno, e não como folha";
    tight_comma(pair) "{pair} is read as two leaves; if it is one number, write a decimal with a point and thousands with nothing"
        "{pair} é lido como duas folhas; se é um só número, escreva os decimais com ponto e os milhares sem separador";
    one_list_as_child(name) "{name} is read as having one child; if that list holds its children, leave out the list's brackets"
        "{name} é lido como tendo um só filho; se essa lista tem os seus filhos, retire-lhe os parênteses";
    value_before_children() "a number given with a node's children is read as its estimate, and not as a leaf" "um número dado com os filhos de um nó é lido como estimativa, e não como folha";
    placeholder(number) "the {number} given with each node's children is read as a placeholder, and not as a leaf" "o {number} dado com os filhos de cada nó é lido como valor provisório, e não como folha";
    pairs_as_children() "a pair such as (0, [3, 12]) is read as a node with a leaf and a subtree; write odds as 0.5: [3, 12], and an estimate as ~0[3, 12]"
        "um par como (0, [3, 12]) é lido como um nó com uma folha e uma subárvore; escreva uma probabilidade como 0.5: [3, 12], e uma estimativa como ~0[3, 12]";
    flag_as_role() "true is read as MAX, and false as MIN" "true é lido como MAX, e false como MIN";
    chain_as_edge_name(name) "'{name}' is read as an edge's name; if it is a node, write one edge to a line" "'{name}' é lido como o nome de um ramo; se é um nó, escreva um ramo por linha";
    root_pointer(name) "'root' is read as saying that {name} is the root; if it is a node with one child, put that in brackets"
        "'root' é lido como dizendo que {name} é a raiz; se é um nó com um só filho, ponha-o entre parênteses";
    third_as_edge_name() "a whole number after an edge's two ends is read as its name" "um número inteiro depois dos dois extremos de um ramo é lido como o seu nome";
    label_as_name(text) "the label '{text}' is read as a name, and not as a role" "o rótulo '{text}' é lido como nome, e não como papel";
    one_tree_in_array() "the array holds one tree, which is read without the array" "a lista tem uma só árvore, que é lida sem a lista";
    trees_in_array(count) "the array's {count} trees are read as the children of one root; to search one of them, give it alone"
        "as {count} árvores da lista são lidas como filhos de uma só raiz; para procurar numa delas, indique-a sozinha";
    numbers_ignored(keys) "the numbers under {keys} are no part of the tree, and are ignored" "os números em {keys} não fazem parte da árvore, e são ignorados";
    no_chance_node() "the tree's own roles hold, and it has no chance node; write chance before a node, or give --levels max,chance"
        "valem os papéis da própria árvore, que não tem nós de acaso; escreva chance antes de um nó, ou indique --levels max,chance";
    name_is_no_role(name, role) "'{name}' is read as a name, and that node as {role}; write a role apart from the name, as in min B"
        "'{name}' é lido como nome, e esse nó como {role}; escreva o papel separado do nome, como em min B";
    first_as_leaf(value) "the {value} that each node starts with is read as a leaf; if it is a placeholder, leave it out"
        "o {value} com que cada nó começa é lido como folha; se é um valor provisório, retire-o";
    give_loop() "if play may come back to a position, give such a loop its value with --loop 0" "se o jogo pode voltar a uma posição, dê o valor desse ciclo com --loop 0";
    numbered_levels() "numbered players need leaves that are tuples; two sides are max and min" "jogadores numerados exigem folhas que sejam tuplos; os dois lados são max e min";
    state_too_big(most) "a state with more than {most} rows or columns is not drawn" "um estado com mais de {most} linhas ou colunas não é desenhado";
    tuples(length) "the leaves are tuples of {length} numbers, which only the algorithm maxn searches" "as folhas são tuplos de {length} números, que só o algoritmo maxn procura";
    odds_or_leaves() "the numbers between 0 and 1 here could be the odds of the other children, or leaves" "os números entre 0 e 1 podem ser aqui as probabilidades dos outros filhos, ou folhas";
    odds_as_leaves() "numbers that add up to 1 are read as leaves; if they are odds, write them as in chance[0.9: 2, 0.1: 4]" "números que somam 1 são lidos como folhas; se são probabilidades, escreva-as como em chance[0.9: 2, 0.1: 4]";
    write_odds() "write odds as in chance[0.9: 2, 0.1: 4], or name each leaf, as in a=0.9" "escreva as probabilidades como em chance[0.9: 2, 0.1: 4], ou dê nome a cada folha, como em a=0.9";
    label_or_leaf() "this number could be a leaf, or the label of the node that the brackets hold" "este número pode ser uma folha, ou a etiqueta do nó que está entre os parênteses";
    write_estimate() "put commas between children, as in [9, [4, 11]], or write an estimate before its node, as in ~9[4, 11]" "ponha vírgulas entre os filhos, como em [9, [4, 11]], ou escreva a estimativa antes do nó, como em ~9[4, 11]";
    bar_within_parent(width) "the bar before this leaf does not fit --branching, which gives each parent {width} leaves" "a barra antes desta folha não condiz com --branching, que dá {width} folhas a cada pai";
    arrow_backwards() "with dir=back, either end of this edge could be the parent; write it from the parent, without dir" "com dir=back, qualquer das pontas desta aresta pode ser o pai; escreva-a a partir do pai, sem dir";
    hidden_link() "this style hides a link, which may or may not be a move; write a link that is no move as ~~~" "este estilo esconde uma ligação, que pode ser ou não uma jogada; escreva como ~~~ a ligação que não é jogada";
    test_lacks(key) "this test has no '{key}'; only a GraphGameTreeTest holds a tree" "este teste não tem '{key}'; só um GraphGameTreeTest contém uma árvore";
    test_ends_at(plies) "the tree ends {plies} moves below the root, as the test's depth says" "a árvore acaba {plies} jogadas abaixo da raiz, como diz a profundidade do teste";
    test_has_strict_cuts() "this test's own search is --algorithm alphabeta --preset cs188" "a procura deste teste é --algorithm alphabeta --preset cs188";
    form_table() "a table" "uma tabela";
    comment_title() "start a title with #; if it says that MIN moves first, also give --root min" "comece um título com #; se ele diz que MIN joga primeiro, indique também --root min";
    retype_program() "keep only the one expression that is the tree, as in tree = [[3,12],[2,4]]; if MIN moves first, give --root min"
        "deixe só a expressão que é a árvore, como em tree = [[3,12],[2,4]]; se MIN joga primeiro, indique --root min";
    retype_prolog() "write a line for each node, with its role, as in max a: [b, c] and b = 3" "escreva uma linha por nó, com o seu papel, como em max a: [b, c] e b = 3";
    retype_yaml() "keep only each node's role, name or value, one node to a line and indented below its parent" "deixe só o papel, o nome ou o valor de cada nó, um nó por linha e avançado sob o pai";
    number_before_lists() "the first number is read as a leaf; if each list starts with its own label, leave those out" "o primeiro número é lido como folha; se cada lista começa com a sua etiqueta, retire-as";
    give_groups(groups, width) "if each group is the leaves of one node, give --branching {groups},{width}" "se cada grupo são as folhas de um nó, indique --branching {groups},{width}";
}
