//! Trees with unknown leaves.

catalogue! {
    listed(names) "the unknown leaves are {names}" "as folhas desconhecidas são {names}";
    unknown_odds() "odds cannot be unknown" "as probabilidades não podem ser desconhecidas";
    no_such_unknown(name) "no unknown leaf is called '{name}'" "nenhuma folha desconhecida se chama '{name}'";
    let_form(text) "expected a name and a number, as in x=5, not '{text}'" "esperava-se um nome e um número, como em x=5, e não '{text}'";
    reached(name) "the search needs the value of {name}, which is an unknown leaf" "a procura precisa do valor de {name}, que é uma folha desconhecida";
    ask_when(command) "give it a value with --let, or ask what each value would lead to: {command}" "dê-lhe um valor com --let, ou pergunte ao que levaria cada valor: {command}";
    nothing_unknown() "there is no unknown leaf to work out" "não há nenhuma folha desconhecida a determinar";
    write_unknown() "write one as ? or by a name, as in [[3,12],[x,4]]" "escreva-a como ? ou com um nome, como em [[3,12],[x,4]]";
    not_with_unknowns(flag) "{flag} cannot be worked out for unknown leaves" "{flag} não se consegue calcular com folhas desconhecidas";
    only_one_unknown(what) "{what} can be worked out for one unknown only" "{what} só se consegue calcular com uma incógnita";
    window_outside() "a window that no leaf can be in" "uma janela onde nenhuma folha pode estar";
    several_below_chance(names) "a tree with chance nodes may have one unknown, and this has {names}" "uma árvore com nós de acaso pode ter uma incógnita, e esta tem {names}";
    fix_others() "give some of the unknowns a value with --let, or use a smaller tree" "dê um valor a algumas incógnitas com --let, ou use uma árvore menor";
    too_large(most) "unknown leaves are worked out in trees of up to {most} nodes" "as folhas desconhecidas determinam-se em árvores de até {most} nós";
    too_many_cases() "the unknowns give too many cases to go through" "as incógnitas dão demasiados casos para percorrer";
    needs_facts(flag) "{flag} needs a fact about the search, such as --pruned, --move or --value" "{flag} precisa de um facto sobre a procura, como --pruned, --move ou --value";
    needs_when(flag) "{flag} states a fact about unknown leaves, and needs --when with your ranges" "{flag} indica um facto sobre folhas desconhecidas, e precisa de --when com os seus intervalos";
    practice_needs_one() "an exercise takes one unknown: give the others a value" "um exercício aceita uma incógnita: dê um valor às outras";
    too_few_leaves(count) "the tree has too few leaves that matter for {count} unknowns" "a árvore tem poucas folhas relevantes para {count} incógnitas";
    bad_claim(text) "cannot read '{text}' as a range" "não se consegue ler '{text}' como um intervalo";
    claim_needs_name(text, names) "'{text}' names no unknown; there is {names}" "'{text}' não refere nenhuma incógnita; há {names}";
    each_its_own() "with several unknowns, give each its own range, as in 'x <= 3, any y': its values for which some values of the others meet the facts"
        "com várias incógnitas, dê a cada uma o seu intervalo, como em 'x <= 3, qualquer y': os valores com que alguns valores das outras satisfazem os factos";
    decimal_or_list(text) "'{text}' could be a decimal or two numbers: write a point, or a space after the comma" "'{text}' pode ser um decimal ou dois números: escreva um ponto, ou um espaço depois da vírgula";
    claim_forms(name) "write ranges such as {name} <= 3, 3 < {name} < 5 or (-inf,3], joined by 'or'; or never; or always" "escreva intervalos como {name} <= 3, 3 < {name} < 5 ou (-inf,3], unidos por 'ou'; ou nunca; ou sempre";

    unknowns() "Unknowns" "Incógnitas";
    whole(names) "{names} (whole numbers)" "{names} (números inteiros)";
    facts() "Facts" "Factos";
    answer() "Answer" "Resposta";
    each_alone(ranges) "{ranges} (each for some values of the others)" "{ranges} (cada uma para alguns valores das outras)";
    impossible() "no values meet the facts" "nenhuns valores satisfazem os factos";
    any(name) "any {name}" "qualquer {name}";
    no_value(name) "no {name}" "nenhum {name}";
    or(one, other) "{one} or {other}" "{one} ou {other}";
    root_returns(value) "the root returns {value}" "a raiz devolve {value}";
    node_returns(node, value) "{node} returns {value}" "{node} devolve {value}";
    is_chosen(played) "the move chosen is {played}" "a jogada escolhida é {played}";
    none_skipped() "nothing is skipped" "nada é cortado";
    only_skipped(nodes) "the search skips {nodes} and nothing else" "a procura salta {nodes} e nada mais";
    skips(nodes) "the search skips {nodes}" "a procura salta {nodes}";
    reaches(nodes) "the search reaches {nodes}" "a procura chega a {nodes}";
    case() "Case" "Caso";
    case_line(value, played, pruned) "value {value}, move {played}, pruned: {pruned}" "valor {value}, jogada {played}, cortados: {pruned}";
    skipped_when(node, when) "{node} is skipped when {when}" "{node} é cortado quando {when}";
    always_skipped(node) "{node} is always skipped" "{node} é sempre cortado";
    because(claim, reason) "{claim}, because {reason}" "{claim}, porque {reason}";
    already_has(side, amount, sources) "{side} already has {amount} from {sources}" "{side} já garante {amount} com {sources}";
    no_better(side, amount) "no leaf can be better for {side} than {amount}" "nenhuma folha pode ser melhor para {side} do que {amount}";
    skippable() "Leaves that can be skipped" "Folhas que podem ser cortadas";
    wrongly_in(name, value) "You allow {name} = {value}, but with that value it does not happen." "Admite {name} = {value}, mas com esse valor isso não acontece.";
    wrongly_out(name, value) "You leave out {name} = {value}, but with that value it can happen." "Exclui {name} = {value}, mas com esse valor isso pode acontecer.";
    range_of(name) "The range of {name}" "O intervalo de {name}";
    ask_range(name, fact) "For which {name} is it true that {fact}?" "Para que valores de {name} é verdade que {fact}?";
    kind_range() "Ranges" "Intervalos";
    line_of_several() "a number line of several unknowns" "uma reta numérica de várias incógnitas";
    too_many_to_draw(most) "a number line holds up to {most} cases" "uma reta numérica leva até {most} casos";
    has_itself(side, name) "{side} already has {name}" "{side} já garante {name}";
    possible() "yes, some values meet the facts; there are too many cases to give each unknown's range" "sim, há valores que satisfazem os factos; os casos são demasiados para dar o intervalo de cada incógnita";
    example() "Example" "Exemplo";
}
