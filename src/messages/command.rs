//! Flags, files and child programs.

catalogue! {
    error(text) "error: {text}" "erro: {text}";
    warning(text) "warning: {text}" "aviso: {text}";
    note(text) "note: {text}" "nota: {text}";
    no_such_file() "there is no such file" "o ficheiro não existe";
    is_folder() "it is a folder" "é uma pasta";
    cannot_read(path, cause) "cannot read {path}: {cause}" "não é possível ler {path}: {cause}";
    cannot_write(path, cause) "cannot write {path}: {cause}" "não é possível escrever {path}: {cause}";
    exists(path) "{path} exists already" "{path} já existe";
    output_is_input(path) "{path} is also read by this command, and would be lost" "{path} também é lido por este comando, e perder-se-ia";
    has_answers(path) "{path} is a sheet with answers in it, which would be lost" "{path} é uma folha com respostas, que se perderiam";
    other_output() "give -o another file" "indique outro ficheiro em -o";
    older_sheets(count, first) "the folder still holds files of an older set: {count} in all, such as {first}" "a pasta ainda tem ficheiros de um conjunto anterior: {count} ao todo, como {first}";
    use_force() "give --force to overwrite it, or another folder with -o" "use --force para o substituir, ou indique outra pasta com -o";
    unknown_extension(extension) "no format has the extension .{extension}" "nenhum formato tem a extensão .{extension}";
    name_format(choices) "give --format; {choices}" "indique --format; {choices}";
    format_not_offered(format) "this cannot be written as {format}" "isto não pode ser escrito em {format}";
    binary_on_terminal(format) "{format} cannot be shown on a terminal; write it with -o FILE.{format}" "não é possível mostrar {format} num terminal; escreva-o com -o FICHEIRO.{format}";
    blank_formats() "--blank needs a picture format, csv or xlsx, such as -o question.svg" "--blank exige um formato de imagem, csv ou xlsx, como -o pergunta.svg";
    at_formats() "--at needs a picture format, such as -o step.svg" "--at exige um formato de imagem, como -o passo.svg";
    use_file(path) "to read the tree from that file, give --file {path}" "para ler a árvore desse ficheiro, indique --file {path}";
    use_board() "this looks like a board; give it with --board" "isto parece um tabuleiro; indique-o com --board";
    only_for_boards(flag) "{flag} is for games on a board" "{flag} é para jogos de tabuleiro";
    notation_without_text() "--notation needs a text to read, given with --file, --tree or --board" "--notation exige um texto para ler, dado com --file, --tree ou --board";
    only_for_trees(flag) "{flag} is for explicit trees, given with --tree or --file" "{flag} é para árvores explícitas, dadas com --tree ou --file";
    not_for_trees(flag) "{flag} is for games, and means nothing for an explicit tree" "{flag} é para jogos, e nada significa numa árvore explícita";
    needs_game() "this command needs a game, not an explicit tree; use plytree search for trees" "este comando exige um jogo, e não uma árvore explícita; para árvores use plytree search";
    heaps_have_no_board() "a heap game has no board; give its heaps with --game, as in nim:3,4,5" "um jogo de montes não tem tabuleiro; indique os montes em --game, como em nim:3,4,5";
    bad_branching(text) "--branching needs whole numbers from 1, not '{text}'" "--branching exige números inteiros a partir de 1, e não '{text}'";
    bad_depth(text) "--depth needs a whole number or 'full', not '{text}'" "--depth exige um número inteiro ou 'full', e não '{text}'";
    bad_range(flag, text) "{flag} needs a whole number or a range such as 1-6, not '{text}'" "{flag} exige um número inteiro ou um intervalo como 1-6, e não '{text}'";
    needs_pair(text) "two numbers are needed, as in -10,10, not '{text}'" "são precisos dois números, como em -10,10, e não '{text}'";
    needs_cuts(flag) "{flag} is about cuts, and this algorithm makes none; use alphabeta or negamax-alphabeta"
        "{flag} diz respeito a cortes, e este algoritmo não os faz; use alphabeta ou negamax-alphabeta";
    no_boards() "give a board to score, as in plytree eval O../.X./..." "indique um tabuleiro a avaliar, como em plytree eval O../.X./...";
    empty_batch(path) "{path} holds no positions" "{path} não tem posições";
    batch_line(line) "line {line}" "linha {line}";
    seed(seed) "seed: {seed}" "semente: {seed}";
    wrote(variants, folder) "Wrote {variants} to {folder}." "Escrito em {folder}: {variants}.";

    illegal_reply(reply, line, cause) "the program answered '{reply}' to '{line}': {cause}" "o programa respondeu '{reply}' a '{line}': {cause}";

    sample() "Example" "Exemplo";
    about() "What it is" "O que é";
    try_sample() "Try: plytree search --example aima --algorithm alphabeta" "Experimente: plytree search --example aima --algorithm alphabeta";
    unknown_example(name) "there is no example called '{name}'" "não há nenhum exemplo chamado '{name}'";
    sample_galo() "José Coelho's Jogo do Galo exercise, from the empty board" "o exercício Jogo do Galo de José Coelho, desde o tabuleiro vazio";
    sample_center() "its follow-up question, with X in the centre" "a pergunta seguinte, com X no centro";
    sample_aima() "Russell and Norvig's two-ply tree" "a árvore de dois níveis de Russell e Norvig";
    sample_deep() "four levels, with a deep cut and a cut on equality" "quatro níveis, com um corte profundo e um corte por igualdade";
    sample_chance() "a coin toss between the players; try --leaf-range -2,2" "moeda ao ar entre os jogadores; experimente --leaf-range -2,2";
    sample_outline() "named nodes and edges, with estimates for --depth 1" "nós e ramos com nome, e estimativas para --depth 1";
    sample_parents() "a node with two parents; try --transpositions" "um nó com dois pais; experimente --transpositions";
    sample_grundy() "Grundy's game with seven counters" "o jogo de Grundy com sete peças";
    sample_connect() "a Connect Four position that X wins in two" "uma posição de Quatro em Linha que X ganha em duas jogadas";

    unknown_command(name) "there is no command called '{name}'" "não há nenhum comando chamado '{name}'";
    unknown_option(name) "there is no option called '{name}'" "não há nenhuma opção chamada '{name}'";
    invalid_value(text, option, cause) "invalid value '{text}' for {option}: {cause}" "valor inválido '{text}' para {option}: {cause}";
    expected_one_of(words) "expected one of {words}" "esperava-se um de {words}";
    expected_text() "expected UTF-8 text" "esperava-se texto em UTF-8";
    expected_path() "expected a path" "esperava-se um caminho";
    expected_time() "expected a time such as 10, 0.5 or 200ms" "esperava-se um tempo como 10, 0.5 ou 200ms";
    expected_size() "expected a size such as 512 (MiB), 64M or 2G" "esperava-se um tamanho como 512 (MiB), 64M ou 2G";
    expected_between(least, most) "expected a number from {least} to {most}" "esperava-se um número de {least} a {most}";
    expected_whole(least) "expected a whole number from {least}" "esperava-se um número inteiro a partir de {least}";
    given_before() "it was given before" "já tinha sido indicado";
    broken_link(name) "the link is damaged at '{name}'" "a ligação está danificada em '{name}'";
    newer_link() "this link is from a later plytree" "esta ligação é de um plytree mais recente";
    excludes(option, other) "{option} cannot be used with {other}" "{option} não pode ser usado com {other}";
    needs_value(option) "{option} is required" "falta indicar {option}";
    too_many_values(option, most) "{option} takes at most {most}" "{option} aceita no máximo {most}";
    no_effect(option, command) "{option} has no effect on this output of {command}" "{option} não tem efeito neste resultado de {command}";
    only_keys(feature) "--hide {feature} changes only the keys' pictures; a sheet shows no answers" "--hide {feature} só altera as imagens das soluções; uma ficha não mostra respostas";
    only_two_sided(what) "{what} takes only minimax and alpha-beta, on leaves that are all numbers" "{what} só aceita minimax e alfa-beta, com folhas que sejam todas números";
    sample_tuples() "Three players, with a payoff each (Russell and Norvig)" "Três jogadores, com um ganho para cada (Russell e Norvig)";
    sample_counts() "Counts of a Monte Carlo search (Russell and Norvig)" "Contagens de uma procura de Monte Carlo (Russell e Norvig)";
    sample_unknown() "A leaf that is unknown, for plytree when" "Uma folha desconhecida, para plytree when";
    #[cfg(feature = "cli")]
    not_a_file() "something other than a file is in its place" "no seu lugar está algo que não é um ficheiro";
}
