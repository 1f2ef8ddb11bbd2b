### Model-translated from ../en/terminal.ftl.

terminal-welcome =
    plytree: aprende y enseña búsqueda en árboles de juego. Empieza por aquí:

      plytree search                     un ejercicio minimax resuelto, en tabla
      plytree step --example aima --algorithm alphabeta
                                         sigue una búsqueda paso a paso
      plytree practice                   haz un ejercicio, con corrección
      plytree search -o tree.svg         dibuja el árbol
      plytree worksheet -o sheets        hojas de ejercicios con soluciones

    plytree --help lista todos los comandos, y plytree examples los ejemplos.
terminal-progress = { $positions } en { $seconds } s; Ctrl-C detiene

terminal-cannot-start = no se puede iniciar { $command }: { $cause }
terminal-bad-command = '{ $command }' no es un comando: está vacío o hay comillas sin cerrar
terminal-no-reply = el programa no respondió a tiempo a '{ $line }'
terminal-flush-reply = imprime una línea por jugada y vacía el búfer (flush); --move-timeout da más tiempo
terminal-crashed = el programa terminó ({ $status }) en vez de responder a '{ $line }'

terminal-tree = Árbol
terminal-tree-with-windows = Árbol, con [α,β]
terminal-path = Camino desde la raíz
terminal-keys-line = → paso  ← atrás  o pasar  u subir  c corte  a código  p auto  ? ayuda  q salir
terminal-few-keys = → paso  ← atrás  ? ayuda  q salir
terminal-keys-title = Teclas
terminal-keys-help =
    → n Espacio paso siguiente
    ← b         paso anterior
    o           pasar el siguiente subárbol
    u           subir fuera de este subárbol
    c  C        corte siguiente, corte anterior
    Inicio Fin  inicio, fin (también s, e)
    g           ir a un estado por su número
    p           avance automático, sí o no
    ↑ ↓ RePág AvPág  seleccionar un estado
    Enter f     plegarlo o desplegarlo
    t           todo el árbol, o línea por estado
    a           mostrar u ocultar el algoritmo
    r           reiniciar la búsqueda desde ahí
    R           volver a la búsqueda anterior
    ? h         esta ayuda
    q Esc       salir
terminal-go-to = Ir al estado: { $digits }_
terminal-too-small = La terminal es demasiado pequeña.
terminal-see-help = { $command } -h muestra lo que admite
terminal-command-first = pon primero el comando, como en plytree search { $flag }
terminal-unexpected = argumento inesperado '{ $word }'
terminal-needs-flag = un valor va tras su opción, entre comillas dobles si tiene espacios; { $help }
terminal-needs-tree-flag = un árbol va tras --tree, entre comillas dobles
terminal-lacks-value = { $option } necesita un valor
terminal-unexpected-value = valor inesperado '{ $value }' para { $option }
terminal-given-twice = { $option } solo se puede indicar una vez
terminal-bad-flags = no se puede leer la línea de comandos
