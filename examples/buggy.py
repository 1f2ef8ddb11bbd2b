"""An alpha-beta with one bug. Can you see it? `plytree debug examples/buggy.py` can."""

from __future__ import annotations

import math
from typing import Any


def best_move(game: Any, state: Any) -> Any:
    best, alpha = None, -math.inf
    for action in game.actions(state):
        value = search(game, game.result(state, action), alpha, math.inf, False)
        if value >= alpha:
            best, alpha = action, value
    return best


def search(game: Any, state: Any, alpha: float, beta: float, maximizing: bool) -> Any:
    if game.is_terminal(state):
        return game.utility(state)
    best = -math.inf if maximizing else math.inf
    for action in game.actions(state):
        value = search(game, game.result(state, action), alpha, beta, not maximizing)
        if maximizing:
            best = max(best, value)
            alpha = max(alpha, best)
        else:
            best = min(best, value)
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best
