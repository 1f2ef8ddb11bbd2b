### Model-translated from ../en/terminal.ftl.

terminal-welcome =
    plytree: aprender e ensinar procura em árvores de jogo. Comece por aqui:

      plytree search                     um exercício de minimax, em tabela
      plytree step --example aima --algorithm alphabeta
                                         seguir uma procura passo a passo
      plytree practice                   resolver um exercício, com correção
      plytree search -o arvore.svg       desenhar a árvore
      plytree worksheet -o fichas        fichas para a turma, com soluções

    plytree --help lista todos os comandos, e plytree examples os exemplos.
terminal-progress = { $positions } em { $seconds } s; Ctrl-C interrompe

terminal-cannot-start = não é possível iniciar { $command }: { $cause }
terminal-bad-command = '{ $command }' não é um comando: está vazio, ou há aspas por fechar
terminal-no-reply = o programa não respondeu a tempo a '{ $line }'
terminal-flush-reply = escreva uma linha por jogada e faça flush; --move-timeout dá mais tempo
terminal-crashed = o programa terminou ({ $status }) em vez de responder a '{ $line }'

terminal-tree = Árvore
terminal-tree-with-windows = Árvore, com [α,β]
terminal-path = Caminho desde a raiz
terminal-keys-line = → avança  ← recua  o salta  u sobe  c corte  a código  p auto  ? ajuda  q sai
terminal-few-keys = → avança  ← recua  ? ajuda  q sai
terminal-keys-title = Teclas
terminal-keys-help =
    → n Espaço  passo seguinte
    ← b         passo anterior
    o           saltar a subárvore seguinte
    u           subir desta subárvore
    c  C        corte seguinte, corte anterior
    Home End    início, fim (também s, e)
    g           ir para um estado pelo número
    p           ligar ou desligar a reprodução
    ↑ ↓ PgUp PgDn  selecionar um estado
    Enter f     recolher ou expandir
    t           árvore inteira, ou uma linha por estado
    a           mostrar ou esconder o algoritmo
    r           recomeçar a procura a partir dele
    R           voltar à procura anterior
    ? h         esta ajuda
    q Esc       sair
terminal-go-to = Ir para o estado: { $digits }_
terminal-too-small = O terminal é demasiado pequeno.
terminal-see-help = { $command } -h mostra o que aceita
terminal-command-first = indique primeiro o comando, como em plytree search { $flag }
terminal-unexpected = argumento inesperado '{ $word }'
terminal-needs-flag = um valor vem depois da sua opção, entre aspas se tiver espaços; { $help }
terminal-needs-tree-flag = uma árvore vem depois de --tree, entre aspas
terminal-lacks-value = { $option } precisa de um valor
terminal-unexpected-value = valor inesperado '{ $value }' para { $option }
terminal-given-twice = { $option } só pode ser indicado uma vez
terminal-bad-flags = não é possível ler a linha de comandos
