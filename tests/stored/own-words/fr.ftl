# Model-translated.
exercise-sheet-title = Arbres de jeu : exercice { $number }
exercise-what-move = Quel est le meilleur coup ?
words-cut = élagu
