### Model-translated from ../en/entering.ftl.

entering-title = Introduce tu árbol
entering-about = Elige la forma del árbol de tu libro: 3×4 significa que la raíz tiene 3 hijos, y cada uno de ellos tiene 4. Luego escribe sus hojas desde la izquierda.
entering-about-uneven = Si tu árbol es irregular, elige una forma lo bastante grande y pulsa “Sin hoja” donde no haya ninguna. Después puedes tocar cualquier nodo para cambiarlo.
entering-shape = Otra forma: los hijos en cada nivel
entering-bad-shape = escribe un número por nivel, como 3,2,2, para un máximo de { $most } hojas
entering-so-far = hay { $typed } valores para { $leaves }
entering-first = Empieza { $side }
entering-type-leaves = Escribir las hojas
entering-leaves = Hojas, desde la izquierda
entering-next-leaf = Siguiente hoja
entering-no-leaf = Sin hoja
entering-done = Buscar
