### Model-translated from ../en/formula.ftl.

formula-ends = a fórmula acaba cedo demais
formula-too-long = a fórmula tem mais de { $limit } bytes, que é o limite
formula-too-deep = a fórmula tem mais de { $limit } níveis de parênteses, que é o limite
formula-named-in-formula = { $name } é uma avaliação completa, e não pode fazer parte de uma fórmula ou de uma lista
formula-one-evaluation = escreva a fórmula com termos como x2 e o1; em compare, indique { OPTION("eval") } uma vez para cada uma
formula-unknown-evaluation = não há avaliação nem termo chamado '{ $name }'
formula-needs-board = '{ $name }' exige um jogo com tabuleiro
formula-too-many-marks = '{ $name }' não conta nada: uma linha só tem { $length } casas
formula-division-by-zero = a fórmula { $formula } divide por zero em { $state }
formula-guard-division = garanta que o divisor nunca é 0, como em x1/max(o1,1)
formula-parts = uma fórmula tem números, termos como x2 e o_open, + - * / ^, comparações, parênteses, min, max, abs e if
formula-wrong-arguments = abs leva um argumento; if leva três; min e max levam dois ou mais
formula-comma-parts = em { $formula }, cada vírgula separa dois argumentos; um decimal escreve-se com ponto, como em 0.5
formula-needs-heaps = '{ $name }' exige um jogo com montes
formula-run-length = '{ $name }' não conta nada: aqui uma sequência tem de 2 a { $most } marcas
formula-cells-run-to = as casas deste tabuleiro vão de a1, em cima à esquerda, a { $last }
formula-name-taken = '{ $name }' já tem significado numa fórmula; dê outro nome ao parâmetro, como w
formula-double-equals = para comparar, escreva ==
formula-chained = uma comparação só tem dois lados
formula-multiply-tests = para exigir dois testes, multiplique-os: (0 < x1) * (x1 < 3)
formula-exponent-or-cell = um e depois de um número tanto pode ser uma potência de dez como uma casa
formula-write-power = escreva 2*10^3 para o número, ou 2*e3 para a casa
formula-fractional-power = em { $formula }, há um expoente que pode não ser inteiro
formula-power-too-large = com as suas potências, { $formula } pode passar dos 300 algarismos, que é o limite

formula-table-needs-board = uma tabela de pesos exige um jogo com tabuleiro
formula-table-not-closed = os parênteses da tabela não estão todos fechados
formula-table-size = a tabela tem { $given } pesos, mas o tabuleiro tem { $cells } casas
formula-table-rows = a tabela tem { $given } linhas, mas o tabuleiro tem { $rows }
formula-table-row = a linha { $row } da tabela devia ter { $columns } pesos, e tem { $given }
formula-table-shape = escreva { $rows } de { $cells }, a começar por cima

formula-not-an-estimate = o programa respondeu '{ $reply }' a '{ $line }', o que não é um número finito
formula-protocol = uma avaliação exec: lê uma posição por linha. Para cada uma, escreve uma linha com o valor para X, e faz flush. Escreva todo o outro texto na saída de erros
