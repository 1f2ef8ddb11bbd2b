### Model-translated from ../en/page.ftl.

page-explore = Explorar
page-practise = Praticar
page-compare = Comparar
page-theme = Claro ou escuro
page-close = Fechar
page-undo = Desfazer
page-redo = Refazer
page-result = Resultado
page-detail = Pormenores
page-node-at = { $name }: { $role }, nível { $ply }. As setas levam a outros nós.

page-working = A trabalhar…
page-progress = { $count } posições até agora…
page-stop = Parar
page-stopped = a procura foi parada antes do fim; com { OPTION("depth") } menor é mais rápida
page-crashed = a procura falhou, talvez por falta de memória; o que escreveu não se perdeu
page-retry = Tentar de novo
page-no-files = uma página não lê ficheiros pelo nome; abra o ficheiro com o botão, ou cole o texto
page-only-program = só o programa plytree faz isto, e não esta página
page-no-time-limit = esta página não tem limite de tempo; uma procura longa tem um botão para a parar
page-too-long = esta página aceita textos até { $bytes } bytes; o programa plytree aceita maiores

page-take-away = Guardar e partilhar
page-download = Descarregar
page-copy-link = Copiar a ligação
page-copy-command = Copiar o comando
page-save-page = Guardar esta página
page-about-page = A página guardada é um só ficheiro que abre neste exercício, sem as suas respostas. Não precisa de rede.
page-lesson = Lição (HTML)
page-my-answers = As minhas respostas (CSV)
page-too-large-for-png = Esta imagem é grande demais para PNG. Descarregue antes o SVG.

page-start-from = Exemplo
page-your-own = O seu
page-generated = Um exercício novo
page-source = Árvore ou tabuleiro, escritos ou colados
page-open-file = Abrir um ficheiro
page-tap-cells = Toque numa casa para jogar
page-cuts = Cortes alfa-beta
page-conventions = Convenções
page-reading = A posição
page-generating = Exercícios novos
page-drawing = A imagem
page-default = por omissão
page-default-is = por omissão ({ $word })

page-step-through = Ver passo a passo
page-stop-stepping = Ver o resultado
page-tap-node = Toque num nó para o alterar.
page-tap-state = Toque num estado para ver o seu valor.
page-mend-text = O texto tem um erro.
page-last-good = A imagem é a última que foi possível desenhar.
page-top-levels = A procura tem { $states }, pelo que só se desenham os primeiros { $levels }. Toque num nó para procurar a partir dele.
page-search-from-here = Procurar daqui
page-scores = Para MAX, vale { $sum }.
page-would-score = A procura continua abaixo dele. Como folha, valeria { $sum }.
page-term = { $name } = { $value }: { $meaning }
page-value-for-max = Valor, para MAX
page-add-child = Juntar um filho
page-remove-node = Remover
page-cannot-edit = este nó não pode ser alterado assim
page-too-large-to-edit = uma árvore com mais de { $most } só se altera no texto
page-copied-shared = Cada pai de um nó partilhado tem agora a sua própria cópia.
page-even-odds = Os filhos desse nó têm agora probabilidades iguais; indique outras no texto.

page-fill-in = Preencher
page-guide-me = Com ajuda
page-new-exercise = Novo exercício
page-easier = Mais fácil
page-another = Outro
page-harder = Mais difícil
page-another-exercise = Outro exercício
page-own-exercise = Para praticar numa árvore ou num tabuleiro seus, indique-os em Explorar e volte aqui.
page-too-large-to-practise = esta árvore é grande demais para fazer à mão: um exercício tem até { $most }
page-smaller-game = reduza { OPTION("depth") }, ou comece mais adiante no jogo
page-smaller-tree = use uma árvore mais pequena
page-scoring = Como se avalia uma folha
page-check = Verificar
page-show-me = Mostrar
page-start-again = Recomeçar
page-bring-back = Repor as minhas respostas

page-symmetry = Simetria
page-about-symmetry = Duas jogadas são equivalentes se rodar ou refletir o tabuleiro transforma uma na outra. Têm o mesmo valor, pelo que a árvore só guarda uma delas.
page-pick-moves = Que jogadas de { $mover } ficam, com as simetrias? Toque numa de cada tipo.
page-your-moves = As suas jogadas
page-right-images = Certo. A árvore tem a primeira jogada de cada tipo, que equivale à sua.
page-revealed-moves = A árvore tem agora as jogadas que ficam.

page-task-tree = Toque em cada nó interno e escreva o seu valor.
page-task-boards = Toque em cada folha e escreva o seu valor; depois propague os valores.
page-task-cuts = Escreva também os últimos α e β de cada nó, e toque num ramo para o cortar.
page-task-strategy-edges = Para dar a estratégia, toque nos seus ramos, até uma folha.
page-task-strategy-nodes = Para dar a estratégia, toque na sua folha e escolha «Estratégia».
page-next-node = Nó seguinte
page-cut-off = Cortado
page-on-strategy = Estratégia
page-last-limit = Último { $letter }
page-the-root = A raiz
page-after-moves = Depois de { $moves }
page-leaf-named = { $name } (folha)
page-node-named = { $name } ({ $role })
page-unfinished = Sem erros até agora. Falta o valor do nó assinalado.
page-unfinished-or-cut = Sem erros até agora. Falta o valor do nó assinalado, ou um corte.
page-values-right = Os valores estão certos.
page-limits-left = Tudo o que escreveu está certo. Falta escrever α ou β em { $states }.
page-adopt = O meu curso faz assim

page-question-of = Pergunta { $number } de { $count }.
page-answer = Responder
page-tap-strategy = Pode tocar no seu último nó.

page-evaluation = Avaliação { $number }
page-remove-evaluation = Remover a avaliação { $number }
page-add-evaluation = Juntar a sua
page-formula-example = minha = 5*(x2-o2) + x_center
page-about-formulas = Uma fórmula é do lado de X. Tem estes termos, números, + - * / ^, comparações como x2 > 1, min, max, abs e if(teste, então, senão), e pode começar por um nome e =. Para encontrar um bom peso, escreva uma letra no seu lugar e indique os valores em Parâmetros.
page-sampling = Amostra de posições
page-about-samples = Os erros contam-se no jogo todo se for pequeno, e em { $count } posições ao acaso se for grande, a menos que indique um número.
page-no-evaluation = ainda não é possível ler nenhuma das avaliações
page-terms = O que uma fórmula pode contar
page-choices = O que cada uma joga aqui
page-disagreements = Onde discordam
page-to-move = { $mover } a jogar
page-known-facts = O que se sabe da procura
page-task-tuple-cuts = Toque num ramo para o cortar.
page-state-facts = Indique um facto sobre a procura para ver o intervalo de cada incógnita.
