### Model-translated from ../en/viewer.ftl.

viewer-first = Inicio
viewer-back = Atrás
viewer-next = Siguiente
viewer-last = Fin
viewer-next-cut = Siguiente corte
viewer-autoplay = Reproducir
viewer-speed = Velocidad de reproducción
viewer-zoom-in = Acercar
viewer-zoom-out = Alejar
viewer-fit = Ajustar
viewer-legend = Leyenda
viewer-story = Este paso
viewer-link = Enlace a este paso
viewer-copied = Copiado.
viewer-copy-this = Copia esto:
viewer-keys = Teclas: ← → o Espacio un paso, Inicio y Fin, C siguiente corte, P reproducir, + − 0 zoom (o Ctrl con la rueda), Mayús con flechas para desplazar.
