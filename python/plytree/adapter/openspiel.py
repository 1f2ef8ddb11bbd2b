"""OpenSpiel's games of two players with nothing hidden."""

from __future__ import annotations

import importlib
from typing import Any

from . import values
from .faults import Fault
from .rules import Rules

# In these, the text of a state is all that its future depends on. Others also count moves or
# repetitions, so two of their states are the same only if the same moves led to them.
WITHOUT_MEMORY = frozenset(
    ("breakthrough", "clobber", "connect_four", "dots_and_boxes", "mnk", "nim", "othello", "pentago", "tic_tac_toe")
)


class _Game:
    def __init__(self, name: str) -> None:
        try:
            pyspiel = importlib.import_module("pyspiel")
        except ImportError:
            raise Fault("OpenSpiel is not installed for this Python; run: pip install open_spiel") from None
        kinds = pyspiel.GameType
        suitable = [
            kind.short_name
            for kind in pyspiel.registered_games()
            if kind.information == kinds.Information.PERFECT_INFORMATION
            and kind.dynamics == kinds.Dynamics.SEQUENTIAL
            and kind.min_num_players <= 2 <= kind.max_num_players
            and kind.default_loadable
        ]
        self.short_name = name.partition("(")[0]
        if self.short_name not in suitable:
            raise Fault(f"'{self.short_name}' is not one of these games of OpenSpiel: {', '.join(sorted(suitable))}")
        game = pyspiel.load_game(name)
        if game.num_players() != 2:
            raise Fault(f"'{name}' has {game.num_players()} players, not two")
        self.initial = game.new_initial_state()

    def to_move(self, state: Any) -> str:
        return "chance" if state.is_chance_node() else ("max", "min")[int(state.current_player())]

    def actions(self, state: Any) -> Any:
        return dict(state.chance_outcomes()) if state.is_chance_node() else state.legal_actions()

    def result(self, state: Any, action: int) -> Any:
        return state.child(action)

    def is_terminal(self, state: Any) -> Any:
        return state.is_terminal()

    def utility(self, state: Any) -> Any:
        return state.returns()[0]


class OpenSpiel(Rules):
    """Its rules need no checking, and its states are not Python's own."""

    def __init__(self, name: str) -> None:
        super().__init__(_Game(name))

    def result(self, state: Any, action: Any) -> Any:
        return state.child(action)

    def show(self, state: Any) -> Any:
        return str(state)

    def key(self, state: Any) -> str:
        if self.game.short_name in WITHOUT_MEMORY:
            return values.key((str(state), state.current_player()))
        return values.key(state.history())

    def name(self, state: Any, action: Any) -> str:
        return str(state.action_to_string(action))
