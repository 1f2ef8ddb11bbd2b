"""English draughts, for its published counts of positions. A state is a dict, which cannot be hashed."""

from __future__ import annotations

from typing import Any

Square = tuple[int, int]
State = dict[str, Any]

initial: State = {
    "turn": "b",
    "men": {(r, c): "b" if r < 3 else "w" for r in (0, 1, 2, 5, 6, 7) for c in range(8) if (r + c) % 2},
}


def to_move(state: State) -> Any:
    return state["turn"]


def steps(piece: str) -> list[Square]:
    rows = (-1, 1) if piece.isupper() else (1,) if piece == "b" else (-1,)
    return [(down, right) for down in rows for right in (-1, 1)]


def is_free(men: dict[Square, str], square: Square) -> bool:
    return square not in men and 0 <= min(square) and max(square) < 8


def jumps(men: dict[Square, str], piece: str, line: list[Square]) -> list[list[Square]]:
    row, column = line[-1]
    lines = []
    for down, right in steps(piece):
        over, to = (row + down, column + right), (row + 2 * down, column + 2 * right)
        if men.get(over, piece).lower() != piece.lower() and is_free(men, to):
            rest = {square: one for square, one in men.items() if square not in (over, line[0])}
            lines += jumps(rest, piece, [*line, to]) or [[*line, to]]
    return lines


def actions(state: State) -> list[list[Square]]:
    men = state["men"]
    own = sorted((square, piece) for square, piece in men.items() if piece.lower() == state["turn"])
    captures = [line for square, piece in own for line in jumps(men, piece, [square])]
    slides = [[(r, c), (r + down, c + right)] for (r, c), piece in own for down, right in steps(piece)]
    return captures or [line for line in slides if is_free(men, line[1])]


def result(state: State, line: list[Square]) -> State:
    men = dict(state["men"])
    piece = men.pop(line[0])
    for (r, c), (row, column) in zip(line, line[1:]):
        if abs(row - r) == 2:
            del men[(r + row) // 2, (c + column) // 2]
    men[line[-1]] = piece.upper() if line[-1][0] in (0, 7) else piece
    return {"turn": "w" if state["turn"] == "b" else "b", "men": men}


def is_terminal(state: State) -> bool:
    return not actions(state)


def utility(state: State) -> int:
    return -1 if state["turn"] == "b" else 1
