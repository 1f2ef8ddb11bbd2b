### Model-translated from ../en/help.ftl.

help-usage = Uso:
help-synopsis = plytree COMANDO [OPÇÕES]
help-any-options = [OPÇÕES]
help-has-all = ; --help tem todas
help-examples-heading = Exemplos
help-help = Mostrar a ajuda
help-version = Mostrar a versão
help-shell = A shell

help-under-own = Opções
help-under-position = Posição
help-under-trees = Árvores dadas por escrito
help-under-search = Procura
help-under-cuts = Cortes (cada opção implica --algorithm alphabeta)
help-under-tuples = Vários jogadores (--algorithm maxn)
help-under-monte-carlo = Monte Carlo (--algorithm mcts)
help-under-limits = Limites
help-under-shown = O que mostrar
help-under-pictures = Imagens
help-under-answer = A sua resposta
help-under-facts = Factos sobre folhas desconhecidas
help-under-generated = Exercícios gerados (por omissão, uma árvore tem --branching 3,2 e --depth 3)
help-under-output = Saída

help-iterations = Num jogo, quantas simulações fazer [por omissão: 50]
help-explore = A constante C em média+C·√(ln N / n) [por omissão: √2]
help-credit = De quem são as vitórias que um nó conta. mover: do jogador que jogou para ele. root: do jogador que joga na raiz. single: os totais de um só jogador [por omissão: mover]
help-playouts = Com contagens dadas, o resultado de cada iteração para quem joga na raiz: win,loss,draw ou números

help-boards-brief = Tabuleiros a avaliar, ou montes
help-boards = Tabuleiros a avaliar, com as linhas de cima para baixo; ou montes, como 3,4,5
help-eval-eval-brief = galo, aima, cells, ou uma fórmula: "3*x2 - o1"
help-eval-eval = galo, open-lines, aima, cells, zero, uma fórmula ou exec:COMANDO [por omissão: galo; zero com montes]
help-eval-win = O valor de um jogo terminado [por omissão: o de search]

help-value-only = Só quem ganha, o que pode ser muito mais rápido
help-batch-brief = Resolver uma posição por linha deste ficheiro
help-batch = Resolver um tabuleiro ou uma lista de jogadas por linha deste ficheiro, em todos os núcleos
help-memory-brief = O tamanho máximo da tabela de resolução
help-memory = O tamanho máximo da tabela de resolução: 512 (MiB), 64M, 2G [por omissão: 1G]

help-about-eval = Avaliar tabuleiros, mostrando as linhas contadas
help-details-eval = Formatos: table, markdown, csv, xlsx, json
help-examples-eval =
    plytree eval O../.X./... XO./.X./...
    plytree eval --moves "b2 a1" --eval "3X2 + X1 - (3O2 + O1)"

help-about-solve = O resultado exato de uma posição, e de cada jogada
help-details-solve = Formatos: table, markdown, csv, xlsx, json; --batch escreve uma linha de JSON por posição
help-examples-solve =
    plytree solve --moves b2
    plytree solve --game mnk:5,5,4 --value-only
    plytree solve --game connect4 --batch positions.txt

help-compare-eval-brief = galo, aima, cells, ou uma fórmula: "3*x2 - o1"
help-compare-eval = Um nome, uma fórmula ou exec:COMANDO; RÓTULO= antes dá-lhe um nome. Indique a opção uma vez para cada uma [por omissão: todas as que têm nome]
help-compare-entries-brief = Mais avaliações, uma por linha
help-compare-entries = Mais avaliações, uma por linha, ou uma pasta de ficheiros .py; a que falhar fica de fora, e as outras continuam
help-allow-exec = Deixar que um plano, uma lista de entradas ou um registo antigo executem programas
help-vary-brief = Experimentar cada valor de um parâmetro: w=1..20
help-vary = Experimentar cada valor de um parâmetro das fórmulas: w=1..20, w=0..1:0.25 ou w=1,2,10; repita para cada um
help-compare-depth-brief = Uma profundidade, um intervalo como 1-6, ou full
help-compare-depth = Uma profundidade, um intervalo como 1-6, ou full [por omissão: 2; num gráfico por profundidade 1-6, ou 1-4 numa amostra]
help-compare-sample-brief = Contar os erros neste número de posições ao acaso
help-compare-sample = Contar os erros neste número de posições ao acaso; 0 não os conta [por omissão: o jogo todo se for pequeno, senão 200]
help-compare-seed = A semente da amostra [por omissão: 1]
help-positions = Contar os erros nestas posições: um tabuleiro ou uma lista de jogadas por linha
help-disagree-brief = Mostrar tabuleiros em que discordam
help-disagree = Mostrar os tabuleiros mais simples em que escolhem de modo diferente, e quem tem razão

help-about-compare = Funções de avaliação lado a lado
help-details-compare = Formatos: table, markdown, csv, xlsx, json; svg, png e pdf fazem o gráfico dos erros
help-examples-compare =
    plytree compare --eval galo --eval "mine=5*x2 - 5*o2" --depth 1-4 --disagree
    plytree compare --eval "w*(x2-o2) + (x1-o1)" --vary w=1..12
    plytree compare --algorithm minimax,alphabeta --order best,worst -o chart.svg

help-question-ask-brief = Partes a pedir: values,pruned,move e outras
help-question-ask = As partes a pedir [por omissão: todas menos successors; strategy só em jogos]
help-question-integers = Uma folha desconhecida é um número inteiro

help-plan = O título e as perguntas de um exame, em TOML
help-count = Quantas variantes fazer [por omissão: 1]
help-worksheet-paper = O tamanho do papel [por omissão: a4]
help-force = Substituir os ficheiros que já existam

help-files = Formulários (xlsx, ods ou CSV), ou pastas com eles
help-set-brief = A pasta de formulários que `worksheet` escreveu
help-set = A pasta com os formulários e o registo que `worksheet` escreveu
help-points-brief = Pesos: values=4,alpha-beta=3,pruned=3
help-points = O peso de cada parte [por omissão: successors=2, leaves=3, values=4, alpha-beta=3, pruned=3, move=1, strategy=1]
help-accept-brief = Aceitar também outra convenção: cut=strict
help-accept = Outra convenção que também dá pontos, como cut=strict; pode repetir-se
help-feedback = Escrever um PDF para cada aluno nesta pasta
help-mark-paper = O tamanho do papel desses PDF [por omissão: a4]
help-mark-ask = Sem --set, as partes que foram pedidas
help-mark-integers = Uma folha desconhecida é um número inteiro

help-about-worksheet = Fazer fichas ou um exame, com soluções e formulários
help-details-worksheet =
    -o indica uma pasta [por omissão: worksheets], ou um só ficheiro: exame.pdf, exame.tex, teste.xml.
    Sem exercício, geram-se árvores para alfa-beta.
    Formatos: pdf, latex, moodle; json escreve os PDF e lista-os na saída padrão
help-examples-worksheet =
    plytree worksheet --count 30 --seed 1 -o class-a
    plytree worksheet --count 4 --seed 1 --lang pt -o exame.pdf
    plytree worksheet --count 30 --seed 1 -o quiz.xml
    plytree worksheet --example galo --ask successors,leaves,values

help-about-mark = Corrigir os formulários da turma, com cotação parcial
help-details-mark =
    Indique --set, ou as opções de um exercício. Um ficheiro que não se possa corrigir é listado, e o código de saída é então 2.
    Formatos: table, markdown, csv, xlsx, json
help-examples-mark =
    plytree worksheet --count 3 --seed 1 -o homework
    plytree mark homework --set homework -o marks.xlsx

help-generation-seed-brief = A mesma semente volta a dar o mesmo resultado
help-generation-seed = A mesma semente dá sempre o mesmo exercício [por omissão: uma nova, que é mostrada]
help-values-brief = O intervalo das folhas: 1-20, -9..9
help-values = O intervalo das folhas: 1-20, -9..9 [por omissão: 1-20]
help-uneven = Deixar que alguns ramos acabem mais cedo
help-chance = Pôr o acaso entre os jogadores: --levels max,chance,min,chance
help-generation-players = Folhas que são tuplos, para este número de jogadores [por omissão, com --algorithm maxn: 3]
help-unknowns = Quantas folhas ficam desconhecidas, para `plytree when`
help-generation-plies = Uma posição após este número de jogadas ao acaso, em vez de uma árvore [por omissão, com --game: 4; 2 com montes e em tabuleiros pequenos]
help-min-cuts = Pelo menos este número de cortes
help-deep-cut = Um corte por um α ou β que vem de mais acima do que o pai; exige --depth 4
help-unique-best = Nenhuma outra jogada tão boa como a melhor
help-no-ties = Todas as folhas são diferentes, e a resposta não depende de --cut
help-undecided = Uma posição que ninguém ganha dentro da profundidade

help-time-limit-brief = Desistir após este tempo: 10, 200ms, 5m
help-time-limit = Desistir após este tempo, com código de saída 3: 10, 0.5, 200ms, 5m

help-method-depth-brief = Quantas jogadas ver à frente, ou full
help-method-depth = Quantas jogadas (níveis) ver à frente, ou full [por omissão: 2 num tabuleiro, senão full]
help-algorithm-brief = minimax, alphabeta, negascout, maxn, mcts
help-algorithm = O algoritmo [por omissão: minimax]
help-preset = As convenções de um curso; qualquer opção que indique prevalece [por omissão: galo num tabuleiro, senão aima]
help-method-eval-brief = galo, aima, cells, ou uma fórmula: "3*x2 - o1"
help-method-eval = galo, open-lines, aima, cells, zero, uma fórmula como "3*x2 + x1 - o1", FICHEIRO.py:FUNÇÃO ou exec:COMANDO
help-symmetry = Manter só uma das jogadas que dão o mesmo tabuleiro, rodado ou refletido [por omissão: on]
help-order = A ordem pela qual os filhos são procurados
help-transpositions = Reutilizar o valor de uma posição que se repete
help-deepen = Procurar a cada profundidade, uma a uma, até --depth
help-method-win = O valor de uma vitória [por omissão: 1000, ou mais se uma estimativa lá puder chegar]
help-quickest = Uma vitória vale menos 1 por cada jogada desde a raiz
help-cut = equal: corte com ≥ β e ≤ α. strict: corte só com > e <
help-returns = soft: um nó devolve o valor do seu melhor filho. bound: o seu valor parte de α ou β. clamp: o seu valor também fica entre α e β
help-deep-cuts = Com off, um nó recebe só o melhor valor do próprio pai, e nenhum α ou β de mais acima [por omissão: on]
help-window = O α e o β da raiz; inf é permitido
help-leaf-range = O menor e o maior valor de qualquer folha, que permitem mais cortes; inf é permitido. Com none, não há cortes através de um nó de acaso
help-sum = A soma das entradas de cada tuplo, que pode permitir cortes
help-max-nodes = O máximo de nós a registar [por omissão: 2000000]

help-format-brief = O formato da saída, como markdown, csv ou json
help-format = O formato da saída; cada comando lista os seus mais abaixo
help-output = Escrever neste ficheiro; a extensão escolhe o formato
help-lang-brief = A língua
help-lang = A língua [por omissão: a do sistema]
help-color = Quando usar cor; auto respeita NO_COLOR [por omissão: auto]
help-ascii = Limitar tabelas e mensagens a ASCII

help-move-timeout = Quanto tempo um programa exec:, ou uma entrada de uma liga, pode levar numa resposta. A média de uma entrada tem de ficar abaixo de um quinto disto [por omissão: 5]

help-player-brief = random, perfect, minimax:2:galo e outros
help-player = O jogador

help-audit-as-brief = Verificá-lo só como x, ou só como o
help-audit-as = Verificá-lo só deste lado; com montes, x é MAX [por omissão: ambos]
help-audit-sample-brief = Experimentá-lo neste número de posições ao acaso
help-audit-sample = Experimentá-lo neste número de posições ao acaso, num jogo grande demais para percorrer
help-audit-seed = A semente da amostra [por omissão: 1]

help-match-players-brief = random, perfect, minimax:2:galo e outros
help-match-players = Os jogadores; RÓTULO= antes de um dá-lhe um nome. Cada par joga dos dois lados
help-match-entries-brief = Mais jogadores, um por linha
help-match-entries = Mais jogadores, um por linha, ou uma pasta de ficheiros .py; o que falhar perde, e os outros continuam
help-match-depth-brief = As avaliações jogam como minimax a esta profundidade
help-match-depth = Pôr cada avaliação inscrita a jogar como minimax a esta profundidade
help-openings-brief = Jogar uma liga neste número de aberturas ao acaso
help-openings = Jogar uma liga neste número de aberturas ao acaso, cada uma com as duas cores
help-match-plies = As jogadas ao acaso de cada abertura [por omissão: 4; 2 com montes e em tabuleiros até 16 casas]
help-games = Jogar este número de jogos por par, todos da mesma posição, em vez de calcular as probabilidades exatas
help-match-seed-brief = A mesma semente volta a dar o mesmo resultado
help-match-seed = A semente das aberturas ou dos jogos [por omissão: uma nova, que é mostrada]

help-play-players-brief = random, perfect, minimax:2:galo e outros
help-play-players = O seu adversário; ou dois jogadores, X e O, e qualquer deles pode ser `human`
help-play-as-brief = O seu lado contra um jogador: x ou o
help-play-as = O seu lado contra um jogador; com montes, x é MAX [por omissão: x]
help-play-seed-brief = A mesma semente volta a dar o mesmo resultado
help-play-seed = A semente das escolhas dos jogadores [por omissão: uma nova, que é mostrada]

help-about-choose = A jogada de um jogador, e as suas razões
help-examples-choose =
    plytree choose points --board X../.O./..X
    plytree choose outcome-sum --moves b2

help-about-audit = Provar que um jogador não perde, ou mostrar como perde
help-examples-audit =
    plytree audit center-corner
    plytree audit minimax:2:galo --game connect4 --sample 50
    plytree audit "exec:python3 player.py"

help-about-match = Ordenar jogadores, por probabilidades ou numa liga
help-examples-match =
    plytree match random win-block perfect
    plytree match --game connect4 --depth 3 galo cells --openings 20 --seed 1

help-about-play = Jogar contra um jogador, ou ver dois a jogar
help-examples-play =
    plytree play
    plytree play forks --as o
    plytree play random perfect --seed 7

help-game-brief = ttt, connect4, nim:3,4,5, meu.py e outros
help-game = ttt (por omissão), mnk:COLUNAS,LINHAS,K, connect4, connect:COLUNAS,LINHAS,K, nim:3,4,5, subtract:21,3, grundy:7; ou um seu: FICHEIRO.py[:NOME], openspiel:NOME, exec:COMANDO
help-misere = Perde quem completa uma linha, ou faz a última jogada de um jogo de montes
help-board = O tabuleiro, de cima para baixo: XO./.X./...
help-moves-brief = Jogadas a fazer primeiro: "b2 a1" ou 4453
help-moves = Jogadas a fazer primeiro: "b2 a1", 51, ou colunas como 4453
help-to-move = Quem joga na posição [por omissão: o lado com menos marcas]
help-file-brief = Ler uma árvore ou um tabuleiro deste ficheiro
help-file = Ler uma árvore ou um tabuleiro deste ficheiro; - é a entrada padrão
help-notation = Ler o texto só nesta notação [por omissão: aquela com que se parece]
help-marks = O que o texto escreve para X, O e uma casa vazia: 1,-1,0 ou R,Y
help-count-from = Onde começam as casas numeradas, as colunas e os pares (linha,coluna) [por omissão: 1; os pares exigem-no]
help-example-brief = Um exemplo; `plytree examples` lista-os
help-example = Um exercício de exemplo; `plytree examples` lista-os
help-from-brief = Recomeçar no estado com este número
help-from = Recomeçar no estado com este número, na procura que as outras opções descrevem

help-tree-brief = Uma árvore, como [[3,12,8],[2,4,6]]
help-tree = Uma árvore: [[3,12,8],[2,4,6]], um esquema indentado, linhas de adjacência, JSON ou .efg
help-branching-brief = Filhos por nó: 3, ou 3,2,2 nível a nível
help-branching = Filhos por nó de uma árvore dada pelas folhas: 3, ou 3,2,2 nível a nível. Numa árvore gerada, também um intervalo: 2-3
help-root = Quem joga na raiz [por omissão: max]
help-levels = Quem joga em cada nível; a lista repete-se [por omissão: max,min; com tuplos 1,2,3…]
help-let-option = Dar o valor a uma folha desconhecida: x=5
help-loop-option = Se um nó volta a aparecer abaixo de si próprio, é uma folha com este valor

help-search-seed = Semente de simulações e --order random [por omissão: 1]

help-plain = Escrever a narração, mesmo num terminal

help-about-search = Resolver uma árvore ou posição, e mostrá-la ou desenhá-la
help-details-search = Formatos: table, tree, markdown, csv, json, brackets, svg, png, pdf, tikz, mermaid, dot, html, xlsx
help-examples-search =
    plytree search                          o exercício Jogo do Galo
    plytree search --from 4                 a pergunta seguinte
    plytree search --tree "[[3,12,8],[2,4,6],[14,5,2]]" --algorithm alphabeta
    plytree search --game nim:1,2 -o nim.svg

help-about-step = Seguir uma procura passo a passo
help-details-step =
    Num terminal é interativo; ? mostra as teclas. Redirecionado, escreve a narração.
    Formatos: table e markdown (a narração), json (os eventos), html (uma lição), xlsx, pdf (uma página por passo), tikz (um frame de Beamer); com --at, qualquer formato de imagem
help-examples-step =
    plytree step --algorithm alphabeta
    plytree step --example aima --algorithm alphabeta --plain
    plytree step -o lesson.html
    plytree step --theme slide --steps key -o lecture.pdf

help-practice-ask = As partes a pedir [por omissão: todas menos successors e move]

help-check-value = O valor da raiz
help-check-move = Uma das melhores jogadas
help-strategy = Os estados escolhidos desde a raiz: 1,2,9
help-cuts-brief = O número de cortes
help-cuts = O número de cortes; implica --algorithm alphabeta
help-scored-brief = As folhas avaliadas, por ordem
help-scored = As folhas avaliadas, por ordem, pelo nome ou pelo valor
help-check-pruned-brief = O que é podado: nós, ramos ou valores
help-check-pruned = O que é podado: nós, ramos, pares como C-I, valores de folhas, ou none; implica --algorithm alphabeta
help-selected = Com contagens dadas: o nó em que cada seleção para
help-answers-brief = Uma folha CSV de respostas, preenchida
help-answers = A folha ou o formulário de `search --blank` (csv, xlsx), com as respostas
help-when = Os seus intervalos para as folhas desconhecidas, como "x <= 3"; --value, --move e --pruned são então factos

help-standalone = Com tikz, um documento completo para o pdflatex

help-about-practice = Fazer um exercício, uma pergunta de cada vez
help-details-practice =
    Sem exercício, gera-se um. As respostas podem vir da entrada padrão, uma por linha.
    Formatos da pontuação final: table, markdown, csv, xlsx, json
help-examples-practice =
    plytree practice
    plytree practice --example galo
    plytree practice --example aima --algorithm alphabeta

help-about-check = Corrigir a sua resposta, e explicar o primeiro erro
help-details-check =
    Formatos: table, markdown, csv, xlsx, json
    O código de saída é 1 se a resposta estiver errada.
help-examples-check =
    plytree check --from 4 --value 12 --strategy 1,2,9
    plytree check --example aima --algorithm alphabeta --scored 3,12,8,2,14,5,2
    plytree search --example aima --blank -o mine.csv
    plytree check --example aima --answers mine.csv

help-about-generate = Fazer um exercício a partir de uma semente
help-details-generate =
    Por omissão, a saída é um ficheiro que `plytree search --file` lê. As restrições cumprem-se com as opções de procura aqui indicadas, por omissão com alfa-beta.
    Formatos: table, brackets, json; csv e os formatos de imagem dão a pergunta em branco
help-examples-generate =
    plytree generate --seed 7
    plytree generate --branching 2-3 --depth 4 --deep-cut --no-ties -o tree.txt
    plytree generate --game ttt --plies 3 --unique-best

help-about-examples = Listar os exercícios de exemplo
help-examples-examples =
    plytree examples
    plytree search --example chance

help-node = Este nó devolve este valor
help-skips = Pelo menos estes são podados
help-reaches = Nenhum destes é podado
help-fact-integers = As incógnitas são números inteiros

help-when-value = A raiz devolve isto
help-when-move = É esta a jogada escolhida
help-when-pruned = Exatamente estes são podados; ou none
help-when-blank = Desenhar a pergunta: a árvore, com caixas a preencher

help-about-when = Achar os valores de folhas desconhecidas que podam um nó
help-details-when =
    Uma folha desconhecida é ?, NOME=? ou só um nome. Por omissão, o algoritmo é alfa-beta.
    Formatos: table, markdown, csv, xlsx, json; svg, png e pdf desenham uma reta numérica.
    O código de saída é 1 se nenhum valor cumprir os factos.
help-examples-when =
    plytree when --tree "[[3,12],[x,4]]"
    plytree when --tree "[[3,12],[x,4]]" --move C
    plytree when --tree "[[a,[b,c]],[d,e,f]]"

help-direction = Para onde cresce a árvore [por omissão: down]
help-theme = print dispensa a cor; slide é 16:9, com letra grande [por omissão: color]
help-show = Mostrar só estes. sums, lines e code são extras: sozinhos, juntam-se ao resto
help-hide = Omitir estes; a lista é a de --show
help-scale = Quantas vezes um PNG é maior do que o SVG [por omissão: 2]

help-summary = Só os totais; nada é registado, pelo que a árvore pode ter qualquer tamanho
help-compact = Uma linha por estado
help-show-symmetric = Listar cada jogada que a simetria deixa de fora, com o estado a que equivale
help-all = Num terminal, mostrar todos os estados de uma tabela com mais de 1000
help-focus = Mostrar só a subárvore deste estado
help-draw-depth = Mostrar só este número de níveis, com os seus valores
help-strategy-only = Mostrar só a estratégia, e os outros filhos dos seus nós
help-draw-order = A ordem pela qual os filhos são dispostos [por omissão: natural]
help-view-blank-brief = A pergunta, com caixas a preencher
help-view-blank = A pergunta: sem valores interiores, cortes nem estratégia, e com caixas a preencher (imagens, csv e xlsx)
help-view-ask = Com --blank, as partes a deixar em aberto [por omissão: as de uma ficha]
help-at = A árvore tal como está neste passo de `plytree step`
help-steps = key só tem um passo para o valor de cada nó interior, cada corte e o fim [por omissão: all]
help-merge = Com --transpositions, desenhar cada posição uma só vez

help-about-plytree = Aprender e ensinar procura em árvores de jogo
help-details-plytree =
    Depois de um comando, -h mostra as opções mais usadas, e --help todas.
    Código de saída: 0 feito, 1 veredito negativo (check, debug, audit, when), 2 entrada inválida, 3 atingiu-se um limite.
help-examples-plytree =
    plytree search
    plytree step --tree "[[3,12,8],[2,4,6],[14,5,2]]" --algorithm alphabeta

help-about-completions = Escrever o script que completa os comandos numa shell
help-examples-completions = plytree completions bash -o plytree.bash

help-about-man = Escrever a página de manual
help-examples-man = plytree man -o plytree.1

-help-list-of-players = Jogadores: random, win-block, center-corner, forks, points, line-strength, outcome-sum, perfect, rules:win,block,fork,block-fork,center,opposite-corner,corner,edge (quaisquer destas, por ordem), minimax:PROFUNDIDADE:AVALIAÇÃO, negamax:PROFUNDIDADE:AVALIAÇÃO, mcts:ITERAÇÕES, exec:COMANDO; qualquer deles seguido de +pyramid
help-details-choose =
    { -help-list-of-players }
    Formatos: table, markdown, csv, xlsx, json
help-details-audit =
    { -help-list-of-players }
    Um programa exec: lê uma linha como "X../.O./... X" por jogada, e escreve a sua jogada, como c3.
    Formatos: table, markdown, csv, xlsx, json
    O código de saída é 1 se o jogador puder perder, ou errar numa amostra.
help-details-match =
    { -help-list-of-players }
    Formatos: table, markdown, csv, xlsx, json
help-details-play =
    { -help-list-of-players }
    Durante o jogo, escreva uma jogada, ou desfazer, dica, porquê ou sair.
    Formatos da análise final: table, markdown, csv, xlsx, json
help-about-debug = Encontrar o erro no seu minimax ou alfa-beta
help-debug-search-brief = FICHEIRO.py, uma pasta de ficheiros, ou exec:COMANDO
help-debug-search = FICHEIRO.py, FICHEIRO.py:FUNÇÃO, uma pasta de ficheiros, ou exec:COMANDO
help-debug-algorithm = O que deve ser [por omissão: alphabeta]
help-debug-feedback = Escrever aqui um relatório por ficheiro
help-debug-cut = Exigir esta regra de corte [por omissão: qualquer]
help-debug-returns = Exigir este tipo de retorno [por omissão: qualquer]
help-debug-deep-cuts = Exigir cortes profundos, ou não [por omissão: qualquer]
help-debug-order = Exigir esta ordem de jogadas [por omissão: qualquer]
help-examples-debug =
    plytree debug mine.py
    plytree debug mine.py:minimax --algorithm minimax -o bug.png
    plytree debug submissions --feedback feedback -o marks.xlsx
help-details-debug =
    O código corre com as suas permissões.
    Formatos: table, markdown, csv, xlsx, json; uma imagem ou html mostra a árvore pequena.
    O estado de saída é 1, a menos que todas as procuras estejam corretas.
help-compare-algorithm-brief = Comparar procuras, como minimax e alphabeta
help-compare-algorithm = Comparar o trabalho de procuras, e não os erros de avaliações; indique uma vez por cada
help-compare-order = Uma ordem de jogadas para cada procura que poda; indique uma vez por cada [por omissão: left]
help-messages = As suas próprias palavras ou tradução, para qualquer das mensagens que plytree messages mostra
help-first-commands = A maioria só precisa destes
help-more-exercises = Mais tipos de exercício
help-programming = Para os seus programas e avaliações
help-setting-up = Configuração
help-topics = Temas, para plytree help TEMA
help-topic-positions = Como indicar um jogo, um tabuleiro ou uma árvore
help-topic-conventions = Como fazer a procura à maneira do seu curso
help-topic-pictures = O que mostrar, e como desenhar
help-topic-exercises = Como dar forma a um exercício gerado
help-topic-glossary = O que significam as palavras
help-see-topic = { $flags } (plytree help { $topic })
help-about-messages = Mostrar as mensagens, para alterar ou traduzir com --messages
help-examples-messages = plytree messages --lang es -o mine.ftl
