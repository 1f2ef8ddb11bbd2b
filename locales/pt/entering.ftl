### Model-translated from ../en/entering.ftl.

entering-title = Introduzir a sua árvore
entering-about = Escolha a forma da árvore do seu livro: 3×4 quer dizer que a raiz tem 3 filhos, e cada um deles tem 4. Depois escreva as folhas a partir da esquerda.
entering-about-uneven = Se a sua árvore for irregular, escolha uma forma suficientemente grande, e prima “Sem folha” onde ela não tiver nenhuma. Depois pode tocar em qualquer nó para o alterar.
entering-shape = Outra forma: os filhos em cada nível
entering-bad-shape = escreva um número por nível, como 3,2,2, para até { $most } folhas
entering-so-far = há { $typed } valores para { $leaves }
entering-first = { $side } primeiro
entering-type-leaves = Escrever as folhas
entering-leaves = Folhas, a partir da esquerda
entering-next-leaf = Folha seguinte
entering-no-leaf = Sem folha
entering-done = Procurar
