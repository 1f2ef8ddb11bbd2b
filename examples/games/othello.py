"""Othello, with three evaluations. X moves first. A player who cannot move must pass.

plytree search --game examples/games/othello.py --depth 1 -o othello.png
plytree match --game examples/games/othello.py --depth 2 --openings 5
    discs=examples/games/othello.py:evaluate corners=examples/games/othello.py:corners
"""

from __future__ import annotations

from typing import NamedTuple


class State(NamedTuple):
    board: str  # 64 cells, from the top left
    mover: str


initial = State("." * 27 + "OX" + "." * 6 + "XO" + "." * 27, "X")
OTHER = {"X": "O", "O": "X"}
CELLS = [column + row for row in "12345678" for column in "abcdefgh"]
DIRECTIONS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def flips(board: str, cell: int, player: str) -> list[int]:
    """The discs that a new one in this cell would turn over."""
    turned = []
    for down, right in DIRECTIONS:
        row, column = cell // 8 + down, cell % 8 + right
        line = []
        while 0 <= row < 8 and 0 <= column < 8 and board[8 * row + column] == OTHER[player]:
            line.append(8 * row + column)
            row, column = row + down, column + right
        if line and 0 <= row < 8 and 0 <= column < 8 and board[8 * row + column] == player:
            turned += line
    return turned


def places(board: str, player: str) -> list[str]:
    return [CELLS[cell] for cell in range(64) if board[cell] == "." and flips(board, cell, player)]


def to_move(state: State) -> str:
    return state.mover


def actions(state: State) -> list[str]:
    return places(state.board, state.mover) or ["pass"]


def result(state: State, action: str) -> State:
    board = list(state.board)
    if action != "pass":
        cell = CELLS.index(action)
        for turned in [cell, *flips(state.board, cell, state.mover)]:
            board[turned] = state.mover
    return State("".join(board), OTHER[state.mover])


def is_terminal(state: State) -> bool:
    return not places(state.board, "X") and not places(state.board, "O")


def utility(state: State) -> int:
    """The end of the game counts for more than any estimate."""
    return 1000 * evaluate(state)


def show(state: State) -> list[list[str]]:
    return [list(state.board[start : start + 8]) for start in range(0, 64, 8)]


def evaluate(state: State) -> int:
    """More discs. It is the obvious measure, and a poor one."""
    return state.board.count("X") - state.board.count("O")


def mobility(state: State) -> int:
    """More moves to choose from."""
    return len(places(state.board, "X")) - len(places(state.board, "O"))


def corners(state: State) -> int:
    """A corner can never be turned over."""
    held = [state.board[cell] for cell in (0, 7, 56, 63)]
    return 25 * (held.count("X") - held.count("O")) + mobility(state)
