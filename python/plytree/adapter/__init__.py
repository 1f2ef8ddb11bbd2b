"""Serves a game, an evaluation or a player that is written in Python to the plytree program.

The program carries these files, and they need nothing but Python itself. `docs/own-games.md` has the protocol.
"""
