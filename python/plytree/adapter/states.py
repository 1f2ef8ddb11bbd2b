"""A game's states by the moves that lead to them, and the facts about each."""

from __future__ import annotations

from typing import Any

from . import numbers, values
from .faults import Fault, brief
from .rules import Rules

# Up to twice so many states are remembered. Any other is worked out again from the moves to it.
REMEMBERED = 10_000


class Known:
    """A state, and its moves once they have been asked for."""

    __slots__ = ("moves", "odds", "state")

    def __init__(self, state: Any) -> None:
        self.state = state
        self.moves: list[Any] | None = None
        self.odds: list[Any] | None = None


class States:
    """A path is the place of each move from the start, from 0, with spaces between."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.start = Known(rules.initial)
        self.newer: dict[str, Known] = {}
        self.older: dict[str, Known] = {}

    def at(self, path: str) -> Known:
        unplayed = []
        while True:
            known = (self.newer.get(path) or self.older.get(path)) if path else self.start
            if known is not None:
                break
            before, _, last = path.rpartition(" ")
            unplayed.append((path, int(last)))
            path = before
        self.newer[path] = known
        for path, place in reversed(unplayed):
            known = self.newer[path] = Known(self.rules.result(known.state, self.moves_of(known)[place]))
        if len(self.newer) > REMEMBERED:
            self.older, self.newer = self.newer, {}
        return known

    def is_recent(self, path: str) -> bool:
        return path in self.newer

    def moves_of(self, known: Known) -> list[Any]:
        if known.moves is None:
            actions = self.rules.actions(known.state)
            known.moves = list(actions)
            known.odds = list(actions.values()) if isinstance(actions, dict) else None
        return known.moves

    def state(self, known: Known) -> dict[str, Any]:
        rules = self.rules
        if not rules.is_terminal(known.state):
            return {"to_move": rules.to_move(known.state)}
        # Many games say nothing sensible about who moves once it is over.
        return {"utility": numbers.score(rules.utility(known.state), "utility")}

    def moves(self, known: Known) -> dict[str, Any]:
        facts: dict[str, Any] = {"moves": [self.rules.name(known.state, move) for move in self.moves_of(known)]}
        if known.odds is not None and self.rules.to_move(known.state) == "chance":
            facts["odds"] = numbers.odds(known.odds)
        return facts

    def evaluate(self, known: Known) -> dict[str, Any]:
        return {"estimate": numbers.score(self.rules.evaluate(known.state), "evaluate")}

    def key(self, known: Known) -> dict[str, Any]:
        facts = {"key": self.rules.key(known.state)}
        if self.rules.canonical is not None:
            facts["canonical"] = values.key(self.rules.canonical(known.state))
        return facts

    def show(self, known: Known) -> dict[str, Any]:
        shown = self.rules.show(known.state)
        shown = shown.tolist() if hasattr(shown, "tolist") else shown
        if not isinstance(shown, (list, tuple)):
            return {"show": str(shown)}
        is_nested = bool(shown) and all(isinstance(row, (list, tuple)) for row in shown)
        is_lines = len(shown) > 1 and all(isinstance(row, str) and len(row) == len(shown[0]) > 2 for row in shown)
        rows = shown if is_nested or is_lines else [shown]
        return {"show": [["" if cell is None else str(cell) for cell in row] for row in rows]}

    def all(self, known: Known) -> dict[str, Any]:
        facts = {**self.state(known), **self.show(known), **self.key(known)}
        return facts if "utility" in facts else {**facts, **self.moves(known), **self.evaluate(known)}

    def place_of(self, known: Known, move: Any, function: str) -> int:
        """The place of the move that a player returned."""
        for place, legal in enumerate(self.moves_of(known)):
            if values.is_same(legal, move):
                return place
        raise Fault(f"{function} returned {brief(move)}, which is not a legal move")
