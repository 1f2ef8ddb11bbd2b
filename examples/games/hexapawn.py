"""Hexapawn: three pawns a side. Reach the far row, or leave your opponent without a move.

plytree search --game examples/games/hexapawn.py --algorithm alphabeta --depth 3 -o hexapawn.png
"""

from __future__ import annotations

from typing import NamedTuple


class State(NamedTuple):
    board: str  # nine cells, from the top left
    mover: str


initial = State("BBB...WWW", "W")


def to_move(state: State) -> str:
    return state.mover


def actions(state: State) -> list[str]:
    """A pawn steps forward to an empty cell, or takes a pawn that is diagonally ahead."""
    forward, enemy = (-1, "B") if state.mover == "W" else (1, "W")
    moves = []
    for start, pawn in enumerate(state.board):
        row, column = divmod(start, 3)
        for aside in (-1, 0, 1):
            if pawn == state.mover and 0 <= row + forward < 3 and 0 <= column + aside < 3:
                end = start + 3 * forward + aside
                if state.board[end] == (enemy if aside else "."):
                    moves.append(f"{CELLS[start]}-{CELLS[end]}")
    return moves


CELLS = ["a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1"]


def result(state: State, action: str) -> State:
    start, end = action.split("-")
    board = list(state.board)
    board[CELLS.index(start)] = "."
    board[CELLS.index(end)] = state.mover
    return State("".join(board), "B" if state.mover == "W" else "W")


def is_terminal(state: State) -> bool:
    return "W" in state.board[:3] or "B" in state.board[6:] or not actions(state)


def utility(state: State) -> int:
    """Whoever moved last has won."""
    return 10 if state.mover == "B" else -10


def evaluate(state: State) -> int:
    return state.board.count("W") - state.board.count("B")


def show(state: State) -> list[list[str]]:
    return [list(state.board[start : start + 3]) for start in (0, 3, 6)]


def canonical(state: State) -> State:
    """A board and its mirror image are the same position."""
    mirrored = "".join(state.board[start : start + 3][::-1] for start in (0, 3, 6))
    return min(state, State(mirrored, state.mover))
