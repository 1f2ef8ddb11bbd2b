//! Exams, answer forms and marks.

catalogue! {
    successors() "moves kept" "jogadas mantidas";
    leaves() "leaves" "folhas";
    values() "values" "valores";
    limits() "α and β" "α e β";
    pruned() "cuts" "cortes";
    played() "move" "jogada";
    strategy() "strategy" "estratégia";
    root() "root" "raiz";
    nothing_to_ask(parts) "this exercise has nothing to ask of {parts}" "este exercício nada tem a perguntar sobre {parts}";
    not_asked(part) "--ask {part} has no effect, since the exercise has no such part" "--ask {part} não tem efeito, pois o exercício não tem essa parte";

    what_skipped() "Which leaves are skipped?" "Que folhas são cortadas?";
    skipped_leaves() "Skipped leaves" "Folhas cortadas";
    what_strategy() "What is the strategy, from the root down?" "Qual é a estratégia, desde a raiz?";
    what_selected() "At which node does each selection stop?" "Em que nó termina cada seleção?";
    ask_successors(node) "Which of the moves from {node} does symmetry keep? (one of each kind)" "Com as simetrias, que jogadas ficam para {node}? (uma de cada tipo)";
    hint_successors() "Two moves are of one kind if turning or mirroring one board gives the other." "Duas jogadas são do mesmo tipo se rodar ou refletir um tabuleiro dá o outro.";
    hint_move() "Take the child whose exact value the root has." "Escolha o filho cujo valor exato é o da raiz.";
    task_successors() "In the empty grids, draw the moves that symmetry keeps: the first of each kind, in reading order."
        "Nas grelhas vazias, desenhe as jogadas que ficam com as simetrias: a primeira de cada tipo, pela ordem de leitura.";
    task_leaves() "Score each leaf that is searched." "Avalie cada folha visitada.";
    task_values() "In the box of each inner node that is searched, write the value that it returns." "Na caixa de cada nó interno visitado, escreva o valor devolvido.";
    task_counts() "Write the wins/visits that each node has afterwards." "Escreva as vitórias/visitas com que cada nó fica.";
    task_limits() "Beside it, write α and β with their changes." "Ao lado, escreva os sucessivos valores de α e β.";
    task_pruned() "Cross out what is skipped." "Risque o que é cortado.";
    #[cfg(feature = "pictures")]
    has_children(node, role, children) "{node} ({role}) has the children {children}." "{node} ({role}) tem os filhos {children}.";
    term(name, meaning) "{name}: {meaning}" "{name}: {meaning}";
    number_line() "Number:" "Número:";
    version(number) "Version {number}" "Versão {number}";
    version_heading() "Version" "Versão";
    titled(title, version) "{title}, {version}" "{title}, {version}";
    key_of(title) "{title}: key" "{title}: solução";
    question(number) "Question {number}" "Pergunta {number}";
    worth(question, points) "{question} (points: {points})" "{question} (cotação: {points})";
    default_title() "Game-tree search" "Procura em árvores de jogo";
    #[cfg(feature = "workbook")]
    node() "Node" "Nó";
    #[cfg(feature = "workbook")]
    skipped_heading() "Skipped" "Cortado";
    wrote_exam(variants, file, key, folder) "Wrote {variants} to {file}, the key to {key}, and the answer forms to {folder}."
        "Escrito em {file}: {variants}. A solução está em {key}, e os formulários em {folder}.";

    bad_plan(cause) "this is not TOML: {cause}" "isto não é TOML: {cause}";
    unknown_key(key) "a plan has no key '{key}' here" "um plano não tem aqui a chave '{key}'";
    wants_text(key) "'{key}' takes a text in quotes" "'{key}' pede um texto entre aspas";
    wants_points() "'points' takes a number above 0" "'points' pede um número acima de 0";
    wants_value(key) "'{key}' takes a text, a number, true or false, or a list of those" "'{key}' pede um texto, um número, true ou false, ou uma lista deles";
    no_questions() "the plan has no question; start each with a line [[question]]" "o plano não tem perguntas; comece cada uma com uma linha [[question]]";
    too_many_questions(most) "a plan may have up to {most} questions" "um plano pode ter até {most} perguntas";
    plan_too_large(megabytes) "a plan may have up to {megabytes} MiB" "um plano pode ter até {megabytes} MiB";
    in_plan(flag) "with --plan, {flag} belongs in the plan, as a key of a question" "com --plan, {flag} pertence ao plano, como chave de uma pergunta";
    question_at(number, line) "question {number}, line {line}" "pergunta {number}, linha {line}";
    newer(what) "this {what} is from a later plytree" "este ficheiro ({what}) é de um plytree mais recente";

    bad_key(key) "the form's first cell has been changed to '{key}'" "a primeira célula do formulário foi alterada para '{key}'";
    not_a_form() "this is no answer form; those are xlsx, ods or CSV" "isto não é um formulário de respostas, que é xlsx, ods ou CSV";
    columns_moved() "the form's hidden first column has been moved or removed" "a primeira coluna do formulário, que está oculta, foi movida ou apagada";
    column_removed() "the form's column of values has been removed" "a coluna dos valores foi apagada do formulário";
    row_twice(node) "the form has two rows for '{node}'" "o formulário tem duas linhas para '{node}'";
    too_large(megabytes) "a form may have up to {megabytes} MiB, packed or unpacked" "um formulário pode ter até {megabytes} MiB, comprimido ou não";
    too_many_rows(most) "a form may have up to {most} rows" "um formulário pode ter até {most} linhas";
    #[cfg(feature = "workbook")]
    damaged(cause) "the workbook is damaged ({cause})" "o livro está danificado ({cause})";
    bad_record(cause) "this is no record of a set: {cause}" "isto não é o registo de um conjunto: {cause}";
    record_hint() "--set takes the folder with set.json that worksheet wrote" "--set pede a pasta com o set.json que worksheet escreveu";
    needs_exercise() "say what was set: give --set FOLDER, or the flags of one exercise" "diga o que foi proposto: indique --set PASTA, ou as opções de um exercício";
    set_or_flags(flag) "{flag} cannot go with --set, whose record has the exercises" "{flag} não pode ser usado com --set, cujo registo tem os exercícios";
    other_set() "this form belongs to another set" "este formulário pertence a outro conjunto";
    no_such_variant(number) "the set has no variant {number}" "o conjunto não tem a variante {number}";
    no_match() "this sheet's tree is in no variant of the set" "a árvore desta folha não está em nenhuma variante do conjunto";
    needs_form() "a plain sheet holds one question, and this set has several: the answer form is needed" "uma folha simples tem uma só pergunta, e este conjunto tem várias: é preciso o formulário";
    no_files() "there is no file to mark" "não há ficheiros para corrigir";
    points_form(text) "expected a part and its points, as in values=4, not '{text}'" "esperava-se uma parte e a sua cotação, como em values=4, e não '{text}'";
    no_such_part(name) "there is no part '{name}'" "não existe a parte '{name}'";
    no_points() "none of the parts that were asked has any points" "nenhuma das partes pedidas tem cotação";
    accept_form(text) "expected a convention and its value, as in cut=strict, not '{text}'" "esperava-se uma convenção e o seu valor, como em cut=strict, e não '{text}'";
    plain_sheets() "a plain sheet has no place for the move, the strategy or the moves kept, so its other parts share their points"
        "uma folha simples não tem lugar para a jogada, a estratégia ou as jogadas mantidas, pelo que as outras partes repartem essa cotação";
    look_at(file, question, doubts) "look at {file}, question {question}: {doubts}" "veja {file}, pergunta {question}: {doubts}";
    not_read(text) "'{text}' cannot be read as an answer" "'{text}' não se consegue ler como resposta";
    marked_as_cutting(node) "{node} has both a value and an x, and is taken as searched" "{node} tem um valor e um x, e conta como visitado";

    move_to(node) "The move to {node}" "A jogada para {node}";
    first_of_each() "Symmetry keeps the first move of each kind, in reading order." "As simetrias deixam a primeira jogada de cada tipo, pela ordem de leitura.";
    left_blank() "It was left blank." "Ficou em branco.";
    file() "File" "Ficheiro";
    student() "Student" "Estudante";
    variant() "Variant" "Variante";
    mark() "Mark" "Nota";
    out_of() "Out of" "Cotação";
    students() "Students" "Estudantes";
    marked() "Marked" "Corrigidos";
    mean() "Mean" "Média";
    share(mark, out_of) "{mark} of {out_of}" "{mark} em {out_of}";
    common() "Commonest mistakes" "Erros mais comuns";
    unreadable() "Not marked" "Por corrigir";
    reason() "Reason" "Motivo";
    blank_part(part) "left blank: {part}" "em branco: {part}";
    wrong_part(part) "wrong: {part}" "errado: {part}";
    missed_cut() "a cut missed" "um corte esquecido";
    false_cut() "a cut that is not due" "um corte indevido";
    accepted(flags) "Marked under {flags}, which is accepted too." "Corrigido com {flags}, que também é aceite.";
    feedback_title(name) "Feedback for {name}" "Correção de {name}";
    wrote_feedback(count, folder) "Wrote feedback to {folder}; files: {count}." "Correções escritas em {folder}; ficheiros: {count}.";
    all_answers(title) "{title}: all the answers" "{title}: todas as respostas";
    short_question(number) "Q{number}" "P{number}";
    terms_are(terms) "Here {terms}." "Aqui, {terms}.";
    playouts_give(results) "The playouts give, in order: {results}." "As simulações dão, por ordem: {results}.";
    #[cfg(feature = "workbook")]
    form_values() "Fill in the yellow cells of each node that is searched." "Preencha as células amarelas de cada nó visitado.";
    #[cfg(feature = "workbook")]
    form_successors() "Name each move that symmetry keeps as a cell, such as a1 for the top left." "Indique cada jogada que fica com as simetrias pela sua casa, como a1 para a do canto superior esquerdo.";
    #[cfg(feature = "workbook")]
    form_pruned() "Put an x by what is skipped." "Ponha um x no que é cortado.";
    several_match() "this sheet fits more than one variant, so the answer form is needed" "esta folha serve em mais de uma variante, pelo que é preciso o formulário";
    files_marked(marked, all) "{marked} of {all}" "{marked} de {all}";
    your_tree() "Your answers:" "As suas respostas:";
    ringed_tree() "Your answers, with a ring around the first mistake:" "As suas respostas, com o primeiro erro assinalado:";
    cost() "Credit" "Cotação";
    no_cost() "kept: it follows from an earlier mistake" "mantida: decorre de um erro anterior";
    lost() "lost" "perdida";
    ask_needs_blank() "--ask needs --blank" "--ask precisa de --blank";
    successors_need_form() "CSV has no place for the moves kept; write a picture or xlsx" "o CSV não tem lugar para as jogadas mantidas; escreva uma imagem ou xlsx";
    #[cfg(feature = "pictures")]
    gaps_numbers() "Give the value that each node returns, as in 3, -0.5, 7/3 or -inf." "Indique o valor que cada nó devolve, como 3, -0,5, 7/3 ou -inf.";
    #[cfg(feature = "pictures")]
    gaps_tuples() "Give the tuple that each node returns, as in (1,2,3)." "Indique o tuplo que cada nó devolve, como (1,2,3).";
    #[cfg(feature = "pictures")]
    gaps_limits() "α and β are the last that the node has." "α e β são os últimos que o nó tem.";
    #[cfg(feature = "pictures")]
    gaps_skipped() "Write x in each gap of a node that is skipped." "Escreva x em cada espaço de um nó que seja cortado.";
    #[cfg(feature = "pictures")]
    gaps_cut_short() "Write x at a node that is skipped or cut short." "Escreva x num nó que seja cortado ou interrompido.";
    #[cfg(feature = "pictures")]
    first_moves(node) "Moves from {node} that symmetry keeps, the first of each kind:" "Jogadas de {node} que ficam com as simetrias, a primeira de cada tipo:";
    #[cfg(feature = "pictures")]
    no_gaps() "this exercise leaves nothing to ask in a quiz" "este exercício nada deixa para perguntar num teste";
    large_quiz(megabytes) "the quiz has {megabytes} MB, and many Moodle sites take 2; lower --count or --scale" "o teste tem {megabytes} MB, e muitos Moodle aceitam 2; reduza --count ou --scale";
    bad_entry(key) "'{key}' is missing or damaged" "'{key}' falta ou está danificado";
    on_command_line(name) "give --{name} on the command line" "indique --{name} na linha de comandos";
    no_such_convention(name) "'{name}' is no convention that can be accepted" "'{name}' não é uma convenção que se possa aceitar";
    one_question() "this form has several questions; `plytree mark` takes those" "este formulário tem várias perguntas; use `plytree mark`";
    no_threads() "no workbook can be written, since no thread can be started" "não se consegue escrever um livro, pois não se consegue iniciar uma thread";
    too_many_tabs(most) "the workbook has more than {most} tabs" "o livro tem mais de {most} folhas";
    other_tab(file) "{file} has other answers on a second tab; only the tab with the most answers is read" "{file} tem outras respostas numa segunda folha; só é lida a folha com mais respostas";
    ruling_form() "each row needs a student, a question's number and a mark, under the headings student, question, mark; write 3.5 with a point"
        "cada linha precisa de um estudante, do número de uma pergunta e de uma nota, sob os cabeçalhos student, question, mark; escreva 3.5 com ponto";
    ruling_for_several(student) "more than one file has the student {student}; name the file instead" "há mais de um ficheiro do estudante {student}; indique antes o ficheiro";
    no_such_question(number) "there is no question {number}" "não existe a pergunta {number}";
    ruling_too_high(most) "the mark must be from 0 to {most}" "a nota tem de estar entre 0 e {most}";
    ruling_twice(student, number) "{student} has two marks for question {number}" "{student} tem duas notas na pergunta {number}";
    only_rulings(student) "{student} has no file here, and gets only your own marks" "{student} não tem aqui nenhum ficheiro, e só recebe as notas dadas por si";
    awaits_marks(number, students, file) "question {number} has no mark yet for {students} of the students; enter those in {file}" "a pergunta {number} ainda não tem nota para {students} dos estudantes; escreva-as em {file}";
    by_teacher() "This mark was given by your teacher." "Esta nota foi dada pelo docente.";
    not_marked_yet() "not marked yet" "ainda sem nota";
    same_student(one, other, name) "{one} and {other} both have the student {name}" "{one} e {other} são ambos do estudante {name}";
    same_number(one, other, number) "{one} and {other} have the number {number} under different names" "{one} e {other} têm o número {number} com nomes diferentes";
    same_file(one, other) "{one} and {other} are identical files" "{one} e {other} são ficheiros idênticos";
    other_record(folder) "{folder} has the forms or the record of another set" "{folder} tem os formulários ou o registo de outro conjunto";
    replace_or_move() "give another -o, or --force to replace that set" "indique outro -o, ou --force para substituir esse conjunto";
    has_work(file) "{file} has someone's work in it, which --force does not replace" "{file} tem trabalho de alguém, que --force não substitui";
    runs_program(command) "this would start the program '{command}'" "isto iria executar o programa '{command}'";
    allow_exec() "a program runs with your rights; if you trust it, give --allow-exec" "um programa corre com os seus direitos; se confia nele, indique --allow-exec";
    no_reply(line) "the record has no value for {line}" "o registo não tem valor para {line}";
    key_differs(variant, number) "question {number} of variant {variant} does not give the key that the record holds" "a pergunta {number} da versão {variant} não dá a solução que o registo contém";
    slips_and_more(slips, others) "Slips: {slips}. Entries that only follow from them: {others}." "Erros: {slips}. Entradas que apenas decorrem deles: {others}.";
    too_many_slips(most) "With more than {most} slips, those earn nothing." "Com mais de {most} erros, essas não contam.";
    lost_too() "lost: it follows from an earlier slip" "perdida: decorre de um erro anterior";
    on_paper() "Answer this question on the paper." "Responda a esta pergunta no enunciado.";
    rule_rounding() "Give a value as a fraction, or round it to two decimal places or more, but not to 0." "Dê um valor como fração, ou arredonde-o a duas casas decimais ou mais, mas não a 0.";
    rule_whole(name) "{name} is a whole number." "{name} é um número inteiro.";
    rule_real(name) "{name} may be any number, whole or not." "{name} pode ser qualquer número, inteiro ou não.";
    rule_range(name) "Write a range as in {name} <= 3, 3 < {name} <= 4, always or never." "Escreva um intervalo como em {name} <= 3, 3 < {name} <= 4, sempre ou nunca.";
    rule_ucb() "Selection goes down to a leaf. At each node it takes the child with the greatest w/n + C·√(ln N / n), where w/n is the child's wins/visits and N is its parent's visits. A child with no visits goes first, and of equals the leftmost."
        "A seleção desce até uma folha. Em cada nó escolhe o filho com o maior w/n + C·√(ln N / n), em que w/n são as vitórias/visitas do filho e N as visitas do pai. Um filho sem visitas vai primeiro e, em caso de empate, o mais à esquerda.";
    rule_ucb_opponent() "Where the opponent chooses, use 1 − w/n in place of w/n." "Onde escolhe o adversário, use 1 − w/n em vez de w/n.";
    moves_in_tree() "Write a move as the name of the node that it leads to." "Escreva uma jogada como o nome do nó a que ela leva.";
    moves_on_board() "Write a move as its cell: the column's letter, then the row from the top, so that a1 is the top left." "Escreva uma jogada como a sua casa: a letra da coluna e a linha a contar de cima; a1 é o canto superior esquerdo.";
    moves_in_columns() "Write a move as its column's number, from 1 on the left." "Escreva uma jogada como o número da sua coluna, a partir de 1 à esquerda.";
    moves_on_heaps() "Write a move as the heap before and after it: 5>3, or 7>6+1 for a split." "Escreva uma jogada como o monte antes e depois: 5>3, ou 7>6+1 numa divisão.";
    moves_in_line() "Put commas between the moves of a strategy." "Separe com vírgulas as jogadas de uma estratégia.";
    needs_unknown() "--integers is for a question with an unknown leaf" "--integers é para uma pergunta com uma folha desconhecida";
    only_generated_games(flag) "{flag} is for a generated position of a game, with --game" "{flag} é para uma posição gerada de um jogo, com --game";
    number_as_answer(file) "look at {file}: a value is the student's number, which their spreadsheet may have filled in"
        "veja {file}: um valor é o número do estudante, que a folha de cálculo pode ter preenchido";
    rule_growth() "A leaf that has visits gets one new child, N1, N2 and so on, and the playout counts there too. Give its counts only if it has a place on the form."
  "Uma folha com visitas ganha um novo filho, N1, N2 e assim por diante, e a simulação também conta nele. Indique as contagens dele só se tiver lugar no formulário.";
    rule_root_counts() "The root counts the wins of the player who does not move there." "A raiz conta as vitórias do jogador que não joga nela.";
    rule_stack() "Search a node's children from the last to the first, but those at the depth limit from the first to the last."
        "Percorra os filhos de um nó do último para o primeiro, mas os que estão no limite de profundidade do primeiro para o último.";
    rule_window(alpha, beta) "The root starts with α = {alpha} and β = {beta}." "A raiz começa com α = {alpha} e β = {beta}.";
    #[cfg(feature = "workbook")]
    form_limits() "Give its last α and β; write infinity as inf or -inf." "Indique os seus últimos α e β; escreva infinito como inf ou -inf.";
    below_cuts(count) "Entries that earn nothing because you pruned their nodes: {count}." "Entradas sem cotação por ter cortado os seus nós: {count}.";
    #[cfg(feature = "pictures")]
    line_to(node) "the line to {node}" "a linha até {node}";
}
