### Model-translated from ../en/glossary.ftl.

glossary-aima = aima: o manual de Russell e Norvig, Artificial Intelligence: A Modern Approach. A sua árvore de exemplo, as suas convenções e a sua avaliação para o Jogo do Galo têm aqui este nome.
glossary-bound = limite, limites: o que se sabe de um nó após um corte. ≤2 significa que o seu valor verdadeiro é 2 ou menos, e ≥5 que é 5 ou mais.
glossary-cut = corte, cortes, podado, podados, podada, podadas: um nó faz um corte quando os seus outros filhos já não podem mudar o resultado. Esses filhos, e todos os nós abaixo deles, são podados: a procura nunca os vê. Um corte profundo usa um α ou β que vem de mais acima do que o pai.
glossary-fail-soft = fail-soft, fail-hard: com fail-soft, um nó devolve o seu melhor valor, mesmo que esteja fora da janela. Com fail-hard, devolve α ou β em vez desse valor. Se α é 3 e MIN encontra 2, fail-soft devolve 2 e fail-hard devolve 3.
glossary-galo = galo: vem de Jogo do Galo, o nome do três em linha em Portugal. O exercício de José Coelho na Universidade Aberta, as suas convenções e a sua avaliação têm aqui este nome.
glossary-ply = nível, níveis, ply: uma jogada de um jogador, que é um nível da árvore. Uma procura até à profundidade 2 vê duas jogadas à frente: a minha jogada, e a sua resposta.
glossary-strategy = estratégia: o caminho da raiz até uma folha quando ambos os jogadores escolhem a sua melhor jogada. Alguns livros chamam-lhe variante principal.
glossary-symmetry = simetria, simetrias: dois tabuleiros são simétricos se rodar ou refletir um deles dá o outro. Têm o mesmo valor, por isso a árvore só guarda um.
glossary-transposition = transposição, transposições: uma posição a que se volta a chegar por outra ordem de jogadas. O seu valor pode ser usado de novo.
glossary-window = janela: o intervalo de α a β. α é o maior valor que MAX já consegue obter acima de um nó, e β é o menor que MIN já consegue obter. Só um valor entre os dois pode mudar o resultado.
