"""A game's rules, in whichever of the usual spellings they were written."""

from __future__ import annotations

import contextlib
import inspect
import io
from typing import Any, Callable

from . import values
from .faults import Fault, brief
from .loading import required

SIDES = ("max", "min", "chance")
# So many first calls are made twice, and one in so many of the rest, to see that they agree.
FIRST_CHECKED = 60
CHECKED_SHARE = 97


class Rules:
    def __init__(self, game: Any) -> None:
        self.game = game() if inspect.isclass(game) else game
        if hasattr(self.game, "chances"):
            raise Fault('chances is not read; let to_move give "chance", and actions a dict from move to odds')
        self._actions = self._needed("actions")
        self._result = self._needed("result")
        self.player = self._needed("to_move", "player")
        self.is_terminal = self._needed("is_terminal", "terminal_test", "terminal")
        self._utility = self._needed("utility")
        self._utility_takes_player = len(required(self._utility)) > 1
        self._evaluate = getattr(self.game, "evaluate", None)
        self._evaluate_takes_player = self._evaluate is not None and len(required(self._evaluate)) > 1
        self.canonical = getattr(self.game, "canonical", None)
        self.has_estimates = self._evaluate is not None
        self.calls = 0
        self.initial = self._start()
        self.max_player = self._first_player()
        self.min_player: list[Any] = []

    def _needed(self, *names: str) -> Callable[..., Any]:
        for name in names:
            function: Callable[..., Any] | None = getattr(self.game, name, None)
            if callable(function):
                return function
        raise Fault(f"the game has no function {' or '.join(names)}")

    def _start(self) -> Any:
        for name in ("initial", "initial_state"):
            if hasattr(self.game, name):
                start = getattr(self.game, name)
                return start() if inspect.isroutine(start) else start
        raise Fault("the game has no first state; give it as initial, or by a function initial_state")

    def _first_player(self) -> Any:
        """MAX, as the game itself spells that player."""
        state = self.initial
        for _ in range(100):
            player = self.player(state)
            if _word(player) != "chance" or self.is_terminal(state):
                break
            state = self.result(state, next(iter(self.actions(state))))
        if _word(player) not in ("min", "chance"):
            return player
        if isinstance(player, str):
            return "MAX" if player.isupper() else "Max" if player.istitle() else "max"
        return next(one for one in type(player) if _word(one) == "max")

    def to_move(self, state: Any) -> str:
        player = self.player(state)
        word = _word(player)
        if word in SIDES:
            return word
        if player == self.max_player:
            return "max"
        if not self.min_player and player is not None:
            self.min_player.append(player)
        if player not in self.min_player:
            raise Fault(f"{self.player.__name__} returned {brief(player)}, which is neither of two players")
        return "min"

    def actions(self, state: Any) -> Any:
        """A list of moves, or a dict from move to odds."""
        moves = self._listed(state)
        if self._is_due() and not values.is_same(list(moves), list(self._listed(state))):
            raise Fault("actions gives other moves, or another order, when it is asked again; it must not be random")
        return moves

    def _listed(self, state: Any) -> Any:
        moves = self._actions(state)
        if isinstance(moves, (set, frozenset)):
            try:
                return sorted(moves)
            except TypeError:
                return sorted(moves, key=values.content)
        if isinstance(moves, str) or hasattr(moves, "__iter__"):
            return moves if isinstance(moves, dict) else list(moves)
        raise Fault(f"actions returned {brief(moves)}, which is not a list of moves")

    def result(self, state: Any, action: Any) -> Any:
        after = values.guarded(self._result, state, action)
        if after is None:
            raise Fault("result returned None; it must return the next state")
        if self._is_due() and not values.is_same(after, self._result(state, action)):
            raise Fault('result gives another state when it is asked again; for dice, let to_move give "chance"')
        return after

    def _is_due(self) -> bool:
        self.calls += 1
        return self.calls <= FIRST_CHECKED or self.calls % CHECKED_SHARE == 0

    def utility(self, state: Any) -> Any:
        return self._utility(state, self.max_player) if self._utility_takes_player else self._utility(state)

    def evaluate(self, state: Any) -> Any:
        if self._evaluate is None:
            return 0
        return values.guarded(self._evaluate, state, *([self.max_player] if self._evaluate_takes_player else []))

    def show(self, state: Any) -> Any:
        """Text, or rows of cells. A function that prints its state is as good as one that returns it."""
        function = getattr(self.game, "show", None) or getattr(self.game, "display", None)
        if function is None:
            return state if _is_rows(state) else _text(state)
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            shown = function(state)
        return printed.getvalue() if shown is None else shown

    def key(self, state: Any) -> str:
        return values.key(state)

    def name(self, state: Any, action: Any) -> str:
        return _text(action)


def _word(player: Any) -> str | None:
    name = getattr(player, "name", player)
    return name.lower() if isinstance(name, str) else None


def _text(value: Any) -> str:
    """An object without a text of its own would show its address, which differs from run to run."""
    kinds = type(value).__mro__[:-1]
    if not any("__str__" in vars(kind) or "__repr__" in vars(kind) for kind in kinds):
        return values.content(value)
    return str(value)


def _is_rows(state: Any) -> bool:
    rows = state.tolist() if hasattr(state, "tolist") else state
    if not isinstance(rows, (list, tuple)) or len(rows) < 2:
        return False
    return all(
        isinstance(row, (list, tuple))
        and len(row) == len(rows[0])
        and all(isinstance(cell, values.PLAIN) for cell in row)
        for row in rows
    )
