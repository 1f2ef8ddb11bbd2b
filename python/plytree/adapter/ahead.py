"""Answers the next questions before they are asked, since a question costs more than most answers."""

from __future__ import annotations

import contextlib
from typing import Any

from .states import States

# So many later siblings are answered together with a state.
MOST_SIBLINGS = 12


class Ahead:
    """A search asks the same of one state after another at a ply, so the last question is the guess."""

    def __init__(self, states: States) -> None:
        self.states = states
        self.last_word: dict[int, str] = {}
        self.wants_keys: set[int] = set()

    def answer(self, word: str, path: str) -> dict[str, Any]:
        ply = len(path.split())
        facts: dict[str, Any] = getattr(self.states, word)(self.states.at(path))
        if word in ("moves", "evaluate"):
            self.last_word[ply] = word
        elif word == "key":
            self.wants_keys.add(ply)
        if word in ("state", "key"):
            # A fault in what was not asked for is reported if it ever is.
            with contextlib.suppress(Exception):
                facts.update(self._likely(path, ply, {} if word == "key" else facts))
                self._add_siblings(facts, path, ply)
        return facts

    def _likely(self, path: str, ply: int, facts: dict[str, Any]) -> dict[str, Any]:
        known = self.states.at(path)
        facts = dict(facts or self.states.state(known))
        if ply in self.wants_keys:
            facts.update(self.states.key(known))
        if ply in self.last_word and "utility" not in facts:
            facts.update(getattr(self.states, self.last_word[ply])(known))
        return facts

    def _add_siblings(self, facts: dict[str, Any], path: str, ply: int) -> None:
        """A cut often comes after one child, and a playout takes only one, so this waits for a second."""
        before, space, place = path.rpartition(" ")
        if not place or not self.states.is_recent(f"{before}{space}{int(place) - 1}"):
            return
        count = len(self.states.moves_of(self.states.at(before)))
        facts["also"] = {}
        for later in range(int(place) + 1, min(count, int(place) + 1 + MOST_SIBLINGS)):
            sibling = f"{before}{space}{later}"
            facts["also"][sibling] = self._likely(sibling, ply, {})
