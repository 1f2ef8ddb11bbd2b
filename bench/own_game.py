"""Times plytree on the Othello example against plain recursion on the same rules.

    python3 bench/own_game.py target/release/plytree

Each figure is the least of five whole runs, so it includes starting Python.
"""

from __future__ import annotations

import importlib
import math
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

GAMES = Path(__file__).parent.parent / "examples" / "games"
SAME_PYTHON = {**os.environ, "PLYTREE_PYTHON": sys.executable}


def plain(game: Any, state: Any, depth: int, alpha: float, beta: float, cuts: bool) -> Any:
    if game.is_terminal(state):
        return game.utility(state)
    if depth == 0:
        return game.evaluate(state)
    is_max = game.to_move(state) == "X"
    best = -math.inf if is_max else math.inf
    for action in game.actions(state):
        value = plain(game, game.result(state, action), depth - 1, alpha, beta, cuts)
        best = max(best, value) if is_max else min(best, value)
        alpha, beta = (max(alpha, best), beta) if is_max else (alpha, min(beta, best))
        if cuts and alpha >= beta:
            break
    return best


def seconds(*command: str) -> float:
    times = []
    for _ in range(5):
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=SAME_PYTHON)
        times.append(time.perf_counter() - start)
    return min(times)


if sys.argv[1] == "--plain":
    sys.path.insert(0, str(GAMES))
    sys.dont_write_bytecode = True
    othello = importlib.import_module("othello")
    print(plain(othello, othello.initial, int(sys.argv[3]), -math.inf, math.inf, sys.argv[2] == "alphabeta"))
else:
    for algorithm, depth in (("minimax", "5"), ("alphabeta", "5"), ("minimax", "6"), ("alphabeta", "7")):
        flags = ["--game", str(GAMES / "othello.py"), "--algorithm", algorithm, "--depth", depth, "--summary"]
        ours = seconds(sys.argv[1], "search", *flags)
        theirs = seconds(sys.executable, __file__, "--plain", algorithm, depth)
        print(f"{algorithm} at depth {depth}: {ours:.2f} s against {theirs:.2f} s, {ours / theirs:.1f} times")
