"""Kalah with three pits a side. A last seed in your own store gives you another move.

plytree search --game examples/games/kalah.py --depth 2 -o kalah.png
"""

from __future__ import annotations

from typing import NamedTuple


class State(NamedTuple):
    seeds: tuple[int, ...]  # the first player's pits and store, then the second's
    mover: int


class Kalah:
    def __init__(self, pits: int = 3, seeds: int = 2) -> None:
        self.pits = pits
        self.stores = (pits, 2 * pits + 1)
        self.initial = State(((seeds,) * pits + (0,)) * 2, 0)

    def own_pits(self, player: int) -> range:
        return range(self.stores[player] - self.pits, self.stores[player])

    def to_move(self, state: State) -> int:
        return state.mover

    def actions(self, state: State) -> list[int]:
        """A player numbers their own pits from 1."""
        return [number for number, pit in enumerate(self.own_pits(state.mover), 1) if state.seeds[pit]]

    def result(self, state: State, action: int) -> State:
        seeds = list(state.seeds)
        pit = self.own_pits(state.mover)[action - 1]
        store = self.stores[state.mover]
        in_hand, seeds[pit] = seeds[pit], 0
        while in_hand:
            pit = (pit + 1) % len(seeds)
            if pit != self.stores[1 - state.mover]:
                seeds[pit] += 1
                in_hand -= 1
        # A last seed in an empty pit of your own takes the seeds across from it.
        across = 2 * self.pits - pit
        if pit in self.own_pits(state.mover) and seeds[pit] == 1 and seeds[across]:
            seeds[store] += 1 + seeds[across]
            seeds[pit] = seeds[across] = 0
        return State(tuple(seeds), state.mover if pit == store else 1 - state.mover)

    def is_terminal(self, state: State) -> bool:
        return any(all(state.seeds[pit] == 0 for pit in self.own_pits(player)) for player in (0, 1))

    def utility(self, state: State) -> int:
        """At the end, each player keeps what is on their side."""
        return sum(state.seeds[: self.pits + 1]) - sum(state.seeds[self.pits + 1 :])

    def evaluate(self, state: State) -> int:
        return state.seeds[self.stores[0]] - state.seeds[self.stores[1]]

    def show(self, state: State) -> list[list[int | None]]:
        """Seeds go round against the clock. The stores are at the ends."""
        near, far = state.seeds[: self.pits + 1], state.seeds[self.pits + 1 :]
        return [[*reversed(far), None], [None, *near]]
