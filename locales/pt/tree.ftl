### Model-translated from ../en/tree.ftl.

tree-empty = não há aqui nenhuma árvore
tree-example = uma árvore escreve-se como [[3,12,8],[2,4,6]]
tree-unclosed = este '{ $bracket }' nunca é fechado
tree-mismatched = '{ $close }' não pode fechar '{ $open }'
tree-no-children = estes parênteses estão vazios
tree-missing-child = falta aqui um filho
tree-no-value = '{ $name }' não tem valor nem filhos
tree-misspelt-key = um nó não tem nenhuma chave chamada '{ $key }'
tree-mistyped-number = se é um número, procure uma letra no lugar de um algarismo
tree-give-value = dê à folha o seu valor, como em { $name }=3, ou { $name }=? se for desconhecido
tree-several-roots = a árvore tem mais do que uma raiz
tree-rewrite-commas = escreva os decimais com ponto, como em [3.5, 2.9], e as linhas entre parênteses, como em [[3,5],[2,9]]
tree-semicolon-rows = este ponto e vírgula pode separar duas folhas, separar duas linhas ou começar um comentário
tree-odds-missing = alguns filhos de { $name } têm probabilidade e outros não
tree-odds-range = as probabilidades vão de 0 a 1, e não { $odds }
tree-odds-sum = as probabilidades em { $name } somam { $sum }, e não 1
tree-exact-odds = as probabilidades são exatas, pelo que um terço se escreve 1/3
tree-odds-on-player = { $name } é um nó { $role }, pelo que os filhos não podem ter probabilidades
tree-odds-on-root = a raiz não pode ter probabilidade nem nome de ramo
tree-root-conflict = pede-se que a raiz seja { $asked }, mas é { $written }
tree-cycle = '{ $name }' está abaixo de si próprio
tree-defined-twice = '{ $name }' está definido duas vezes
tree-unreachable = '{ $name }' não está abaixo da raiz '{ $root }'
tree-definition-forms = escreva cada linha como a: [b, c] ou como b = 3
tree-empty-bullet = este item está vazio; dê-lhe um nome ou um valor, ou retire-o
tree-bad-indent = a indentação desta linha não corresponde a nenhuma das anteriores
tree-leaves-do-not-fill = uma árvore com ramificação { $branching } não pode ter { $leaves }
tree-nearest-sizes = pode ter { $sizes }
tree-only-leaves = com { OPTION("branching") }, indique só os números das folhas, numa única lista
tree-json-keys = um nó tem as chaves name, type, value, p, move e children
tree-unknown-type = '{ $name }' não é um tipo de nó
tree-bad-efg = isto não faz parte de um jogo .efg do Gambit
tree-inconsistent-efg = o jogo .efg contradiz-se ({ $cause })
tree-efg-players = o jogo tem { $count } jogadores; o minimax exige dois, sem terceiro jogador
tree-efg-hidden = o jogo tem informação oculta: o conjunto de informação { $set } do jogador { $player } tem mais do que um nó
tree-efg-sum = o jogo não é de soma constante: os ganhos somam { $first } numa folha e { $second } noutra

tree-no-notation = isto não é uma árvore nem um tabuleiro
tree-one-root = se são os filhos da raiz, ponha parênteses à volta de todos
tree-only-numbers = isto são números sem árvore
tree-give-branching = se são as folhas, indique os filhos por nó, como em { OPTION("branching", "2") }
    .page = se são as folhas, indique { OPTION("branching") }, em Convenções e depois A posição
tree-outside-brackets = isto está fora dos parênteses da árvore
tree-decimal-commas = há vírgulas misturadas com outros separadores, pelo que { $pair } tanto pode ser um decimal como duas folhas
tree-commas-and-spaces = esta lista tem vírgulas, mas não aqui
tree-one-separator = separe todos os filhos de um nó da mesma maneira, e escreva cada número sem espaços
tree-thousands = isto pode separar milhares, decimais ou folhas
tree-rewrite-thousands = escreva 1000 ou 1.05 para um só número, ou 1, 0 para dois
tree-dash-or-minus = este traço pode ser ou não um sinal de menos
tree-use-equals = escreva E = 3, ou E = -3
tree-use-arrow = escreva B -> 3, ou B -> -3
tree-indent-below-root = indente todas as linhas mais do que a primeira
tree-several-parents = um nó com filhos precisa de uma linha só para si
tree-nested-list = uma definição indica os filhos pelo nome, sem listas dentro
tree-numbers-are-names = com nós numerados, um número entre os filhos é um nó; dê-lhe o valor, como em { $name } = 3
tree-pair-forms = escreva cada ramo como (A, B), e o valor de cada folha como (B, 3) ou B = 3
tree-child-first = uma lista de ramos tem o pai na primeira coluna
tree-unread-label = o rótulo '{ $text }' não é o nome e o valor de uma folha
tree-html-label = não se leem rótulos em HTML
tree-label-forms = rotule uma folha como 7 ou como a = 7
tree-unknown-key = a chave '{ $key }' pode ter filhos, que pertencem a 'children'
tree-not-a-list = '{ $key }' tem de ter uma lista
tree-value-is-list = '{ $key }' tem de ter um só número
tree-odds-list = '{ $key }' tem de ter um número por cada filho
tree-not-a-node = isto não é um nó nem o valor de uma folha
tree-not-a-reference = tem de estar aqui o nome ou o número de um nó
tree-not-an-edge = um ramo é um par, ou tem as chaves 'from' e 'to'
tree-unknown-argument = não é claro o que significa este argumento
tree-call-forms = uma chamada pode ter um nome, um papel, um número e uma lista de filhos, como em Node('B', [Leaf(3), Leaf(5)])

tree-not-read = isto parece { $form }, que não é lido
tree-form-drawing = um desenho de uma árvore
tree-form-latex = LaTeX
tree-form-xml = XML
tree-form-program = um programa inteiro
tree-form-prolog = Prolog
tree-form-yaml = YAML
tree-retype-drawing = reescreva com os filhos de cada nó entre parênteses, como em A[B[3,12], C[2,4]]

tree-flat-list = isto é lido como um só nó com { $leaves }; para uma árvore mais funda, indique os filhos por nó, como em { OPTION("branching") } { $width }
tree-could-be-board = isto é lido como árvore; se é um tabuleiro, diga o que representa X, O e uma casa vazia, como em { OPTION("marks", "1,-1,0") } ou { OPTION("marks", "1,2,0") }
tree-word-as-name = '{ $word }' é lido como o nome de vários nós, e não como um papel; os papéis são max, min e chance
tree-number-as-name = { $number } é lido como o nome da lista em que toca; se é uma folha, ponha uma vírgula a seguir
tree-number-with-children = { $number } tem linhas indentadas por baixo, pelo que é lido como estimativa de um nó interno, e não como folha
tree-tight-comma = { $pair } é lido como duas folhas; se é um só número, escreva os decimais com ponto e os milhares sem separador
tree-one-list-as-child = { $name } é lido como tendo um só filho; se essa lista tem os seus filhos, retire-lhe os parênteses
tree-value-before-children = um número dado com os filhos de um nó é lido como estimativa, e não como folha
tree-placeholder = o { $number } dado com os filhos de cada nó é lido como valor provisório, e não como folha
tree-pairs-as-children = um par como (0, [3, 12]) é lido como um nó com uma folha e uma subárvore; escreva uma probabilidade como 0.5: [3, 12], e uma estimativa como ~0[3, 12]
tree-flag-as-role = true é lido como MAX, e false como MIN
tree-chain-as-edge-name = '{ $name }' é lido como o nome de um ramo; se é um nó, escreva um ramo por linha
tree-root-pointer = 'root' é lido como dizendo que { $name } é a raiz; se é um nó com um só filho, ponha-o entre parênteses
tree-third-as-edge-name = um número inteiro depois dos dois extremos de um ramo é lido como o seu nome
tree-label-as-name = o rótulo '{ $text }' é lido como nome, e não como papel
tree-one-tree-in-array = a lista tem uma só árvore, que é lida sem a lista
tree-trees-in-array = as { $count } árvores da lista são lidas como filhos de uma só raiz; para procurar numa delas, indique-a sozinha
tree-numbers-ignored = os números em { $keys } não fazem parte da árvore, e são ignorados
tree-no-chance-node = valem os papéis da própria árvore, que não tem nós de acaso; escreva chance antes de um nó, ou indique { OPTION("levels", "max,chance") }
tree-name-is-no-role = '{ $name }' é lido como nome, e esse nó como { $role }; escreva o papel separado do nome, como em min B
tree-first-as-leaf = o { $value } com que cada nó começa é lido como folha; se é um valor provisório, retire-o
tree-give-loop = se o jogo pode voltar a uma posição, dê o valor desse ciclo com { OPTION("loop", "0") }
tree-numbered-levels = jogadores numerados exigem folhas que sejam tuplos; os dois lados são max e min
tree-state-too-big = um estado com mais de { $most } linhas ou colunas não é desenhado
tree-tuples = as folhas são tuplos de { $length } números, que só o algoritmo maxn procura
tree-odds-or-leaves = os números entre 0 e 1 podem ser aqui as probabilidades dos outros filhos, ou folhas
tree-odds-as-leaves = números que somam 1 são lidos como folhas; se são probabilidades, escreva-as como em chance[0.9: 2, 0.1: 4]
tree-write-odds = escreva as probabilidades como em chance[0.9: 2, 0.1: 4], ou dê nome a cada folha, como em a=0.9
tree-label-or-leaf = este número pode ser uma folha, ou a etiqueta do nó que está entre os parênteses
tree-write-estimate = ponha vírgulas entre os filhos, como em [9, [4, 11]], ou escreva a estimativa antes do nó, como em ~9[4, 11]
tree-bar-within-parent = a barra antes desta folha não condiz com { OPTION("branching") }, que dá { $width } folhas a cada pai
tree-arrow-backwards = com dir=back, qualquer das pontas desta aresta pode ser o pai; escreva-a a partir do pai, sem dir
tree-hidden-link = este estilo esconde uma ligação, que pode ser ou não uma jogada; escreva como ~~~ a ligação que não é jogada
tree-test-lacks = este teste não tem '{ $key }'; só um GraphGameTreeTest contém uma árvore
tree-test-ends-at = a árvore acaba { $plies } jogadas abaixo da raiz, como diz a profundidade do teste
tree-test-has-strict-cuts = a procura deste teste é { OPTION("algorithm", "alphabeta") } { OPTION("preset", "cs188") }
tree-form-table = uma tabela
tree-comment-title = comece um título com #; se ele diz que MIN joga primeiro, indique também { OPTION("root", "min") }
tree-retype-program = deixe só a expressão que é a árvore, como em tree = [[3,12],[2,4]]; se MIN joga primeiro, indique { OPTION("root", "min") }
tree-retype-prolog = escreva uma linha por nó, com o seu papel, como em max a: [b, c] e b = 3
tree-retype-yaml = deixe só o papel, o nome ou o valor de cada nó, um nó por linha e avançado sob o pai
tree-number-before-lists = o primeiro número é lido como folha; se cada lista começa com a sua etiqueta, retire-as
tree-give-groups = se cada grupo são as folhas de um nó, indique { OPTION("branching") } { $groups },{ $width }
