### Model-translated from ../en/savings.ftl.

savings-with-table = { $algorithm } con transposiciones
savings-all-leaves = b^d, con b = { $width }
savings-best-case = mejor caso (Knuth y Moore)
savings-search = Búsqueda
savings-branching = b*
savings-table-title = Hojas evaluadas, a cada profundidad:
savings-about-branching = b* es el factor de ramificación efectivo en la última profundidad d: el número de hojas es b* elevado a d.
savings-chart-title = Hojas evaluadas. { $position }
savings-chart-key = Cada línea horizontal del gráfico vale diez veces la de debajo.
savings-theory-key = La banda gris superior es b^d, y la inferior es el mejor caso.
savings-one-evaluation = las búsquedas se comparan con una sola evaluación
