### Model-translated from ../en/viewer.ftl.

viewer-first = Início
viewer-back = Recuar
viewer-next = Avançar
viewer-last = Fim
viewer-next-cut = Próximo corte
viewer-autoplay = Reproduzir
viewer-speed = Velocidade de reprodução
viewer-zoom-in = Aproximar
viewer-zoom-out = Afastar
viewer-fit = Ajustar
viewer-legend = Legenda
viewer-story = Este passo
viewer-link = Ligação para este passo
viewer-copied = Copiado.
viewer-copy-this = Copie isto:
viewer-keys = Teclas: ← → ou Espaço passo, Home e End, C próximo corte, P reproduzir, + − 0 zoom (ou Ctrl com a roda), Shift com setas para deslocar.
