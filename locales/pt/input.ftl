### Model-translated from ../en/input.ftl.

input-hint = sugestão: { $text }
input-line-and-column = na linha { $line }, coluna { $column }:
input-did-you-mean = queria dizer { $name }?
input-choose-from = escolha entre { $names }
input-too-big = a entrada tem mais de { $mebibytes } MiB, que é o limite
input-not-text = isto não é um ficheiro de texto; guarde-o como texto simples ou CSV

input-not-a-number = '{ $text }' não é um número
input-number-forms = escreva os números como 3, -2.5, 1/3 ou inf, com até 300 algarismos
input-unexpected = '{ $symbol }' não é esperado aqui
input-expected = falta '{ $symbol }'
input-decimal-point = escreva os decimais com ponto, como em 0.5

input-unknown-game = não há nenhum jogo chamado '{ $name }'
input-game-form = '{ $text }' não tem os números de que o jogo precisa
input-board-size = um tabuleiro tem de 1 a 64 casas, pelo que não pode ser { $columns }×{ $rows }
input-line-length = uma linha de { $length } não cabe num tabuleiro { $columns }×{ $rows }
input-take-nothing = uma jogada tem de poder tirar pelo menos 1
input-not-a-heap = '{ $text }' não é o tamanho de um monte
input-no-heaps = o jogo precisa de pelo menos um monte
input-heaps-too-big = o limite é de { $heaps } montes e { $counters } peças no total

input-not-a-board = isto não é um tabuleiro
input-board-example = escreva as linhas a partir de cima, com um ponto em cada casa vazia, como em XO./.X./...
input-not-a-cell = '{ $cell }' não é uma marca nem uma casa vazia
input-cell-symbols = use X, O e um ponto nas casas vazias, ou diga o que representa X e O, como em { OPTION("marks", "R,Y") }
input-numbers-as-marks = 0, 1 e 2 variam de programa para programa; diga o que representa X, O e uma casa vazia, como em { OPTION("marks", "1,2,0") }
input-marks-form = são precisos dois ou três símbolos diferentes, para X, O e casa vazia, como em 1,-1,0; e não '{ $text }'
input-zero-in-doubt = há zeros a mais para cada um ser um O
input-name-zero = se 0 é uma casa vazia, indique { OPTION("marks", "X,O,0") }
input-zero-as-blank = 0 é lido como casa vazia, porque o tabuleiro também tem a letra O
input-zero-as-mark = 0 é lido como O; se é uma casa vazia, indique { OPTION("marks", "X,O,0") }
input-other-size = se é esse o tamanho, indique { OPTION("game") } mnk:{ $columns },{ $rows },K para K em linha, ou connect:{ $columns },{ $rows },K se as peças caem
input-try-connect-four = para o Quatro em Linha, indique { OPTION("game", "connect4") }
input-two-movers = o texto diz que é a vez de X e também que é a vez de O
input-caption-ignored = '{ $line }' é lido como título; para dizer quem joga, escreva uma linha como 'Joga O'
input-other-row-names = o tabuleiro é lido como está desenhado, mas aqui a linha de cima é a 1, e as colunas são a, b, c…
input-keypad = as chaves são lidas como num teclado numérico, com 7, 8 e 9 em cima
input-keys-in-doubt = as chaves podem contar a partir de 0 ou de 1
input-cell-twice = a casa { $cell } é dada duas vezes
input-row-length = a linha { $row } tem { $cells }, mas o tabuleiro tem { $columns } de largura
input-cell-count = isto são { $cells }, mas um tabuleiro { $size } tem { $count }
input-board-shape = isto são { $rows } de { $cells }, mas o tabuleiro do jogo é { $size }
input-uneven-marks = o tabuleiro é impossível: X (brancas) tem { $xs } marcas e O (pretas) tem { $os }
input-players-alternate = os jogadores alternam, pelo que as contagens diferem no máximo em um
input-floating = a peça em { $cell } flutua sobre uma casa vazia
input-rows-from-top = as linhas escrevem-se a partir de cima, pelo que a de baixo é a última
input-both-have-lines = o tabuleiro é impossível: ambos os lados têm uma linha
input-played-on = o tabuleiro é impossível: o jogo continuou depois de { $mark } ter uma linha
input-wrong-mover = não pode ser a vez de { $asked } neste tabuleiro: é a vez de { $forced }

input-game-over = o jogo termina antes da jogada { $word }
input-coordinate-pairs = a casa que { $pair } designa varia de programa para programa
input-give-count-from = indique { OPTION("count-from", "0") } ou { OPTION("count-from", "1") }; um par é (linha,coluna), com as linhas a partir de cima
input-count-from-zero = se todos os números começam em 0, indique { OPTION("count-from", "0") }
input-columns-from-one = as colunas são lidas a partir de 0, mas os resultados numeram-nas a partir de 1
input-cell-forms = as casas vão de a1 a { $last } (coluna e linha a partir de cima), ou de { $first } a { $final_number }
input-column-forms = as colunas vão de { $first } a { $last }
input-no-cell = '{ $word }' não é uma casa deste tabuleiro
input-cell-taken = a casa { $cell } já está ocupada
input-no-column = '{ $word }' não é uma coluna deste tabuleiro
input-column-full = a coluna { $column } está cheia
input-no-heap-move = '{ $word }' não é uma jogada a partir de { $heaps }
input-moves-such-as = são jogadas válidas, por exemplo, { $moves }
input-too-many-amounts = um jogo de subtração pode ter até { $most } quantidades
