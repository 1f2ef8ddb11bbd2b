"""A game with chance. Each player in turn takes 2 points, or rolls a die with the faces 0, 0, 0, 3, 6, 6.

After one turn each, the higher score wins. A roll is worth more on average, but is it the better move?

    plytree search --game examples/games/dice.py -o dice.png
"""

from __future__ import annotations

from typing import NamedTuple


class State(NamedTuple):
    scores: tuple[int, ...]  # MAX's, then MIN's, as they are made
    is_rolling: bool


class Dice:
    initial = State((), False)

    def to_move(self, state: State) -> str:
        if state.is_rolling:
            return "chance"
        return "min" if state.scores else "max"

    def actions(self, state: State) -> list[str] | dict[str, float]:
        """Chance gives each of its moves with the odds."""
        return {"0": 1 / 2, "3": 1 / 6, "6": 1 / 3} if state.is_rolling else ["take", "roll"]

    def result(self, state: State, action: str) -> State:
        if action == "roll":
            return State(state.scores, True)
        return State((*state.scores, 2 if action == "take" else int(action)), False)

    def is_terminal(self, state: State) -> bool:
        return len(state.scores) == 2

    def utility(self, state: State) -> int:
        first, second = state.scores
        return (first > second) - (first < second)

    def show(self, state: State) -> list[list[str]]:
        cells = [*map(str, state.scores), "?" if state.is_rolling else "", ""]
        return [cells[:2]]
