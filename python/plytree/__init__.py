"""Game-tree search, for learning and teaching: a function for each command of the plytree program.

    >>> import plytree
    >>> plytree.search(tree=[[3, 12, 8], [2, 4, 6]], algorithm="alphabeta").value
    3

A keyword is a long flag, with `_` for `-`; `from_` and `as_` have one more. `plytree search --help` lists
a command's flags. They take Python's values too: a list as a `tree`, a class or an object as a `game`, and
a function as an `eval` or a player.
"""

from __future__ import annotations

from .client import Error, call_of
from .result import Result

__all__ = [
    "Error",
    "Result",
    "audit",
    "check",
    "choose",
    "compare",
    "debug",
    "eval",
    "examples",
    "generate",
    "mark",
    "match",
    "play",
    "practice",
    "search",
    "solve",
    "step",
    "when",
    "worksheet",
]


def search(**options: object) -> Result:
    """Searches a tree or a game: `search(tree=[[3, 12], [2, 4]], algorithm="alphabeta").value`."""
    return Result(call_of("search", (), options))


def step(**options: object) -> Result:
    """The same search, a step at a time. In a notebook it shows the stepper."""
    return Result(call_of("step", (), options))


def when(**options: object) -> Result:
    """For which values of an unknown leaf there is a cut, or a move is best."""
    return Result(call_of("when", (), options))


def eval(*positions: object, **options: object) -> Result:
    """The estimate of each position, with its working."""
    return Result(call_of("eval", positions, options))


def solve(**options: object) -> Result:
    """Who wins with perfect play, and by which moves."""
    return Result(call_of("solve", (), options))


def compare(**options: object) -> Result:
    """Evaluations side by side: `compare(eval=[mine, "galo"], depth=range(1, 5))`."""
    return Result(call_of("compare", (), options))


def choose(player: object, **options: object) -> Result:
    """The move that a player chooses, and why."""
    return Result(call_of("choose", (player,), options))


def audit(player: object, **options: object) -> Result:
    """Where a player goes wrong, and whether it can be beaten."""
    return Result(call_of("audit", (player,), options))


def debug(search: object, **options: object) -> Result:
    """Finds the bug in your own search, which is a function, a file or a folder: `debug(alphabeta)`."""
    return Result(call_of("debug", (search,), options))


def match(*players: object, **options: object) -> Result:
    """How players fare against each other: `match(mine, "random", games=100)`."""
    return Result(call_of("match", players, options))


def play(*players: object, **options: object) -> Result:
    """Plays a game, and asks you for your moves."""
    return Result(call_of("play", players, options))


def practice(**options: object) -> Result:
    """Asks you for each step of a search."""
    return Result(call_of("practice", (), options))


def check(**options: object) -> Result:
    """Grades your answers: `check(tree=[[3, 12], [2, 4]], value=3).ok`."""
    return Result(call_of("check", (), options))


def generate(**options: object) -> Result:
    """Makes a random exercise."""
    return Result(call_of("generate", (), options))


def worksheet(**options: object) -> Result:
    """Writes sheets, keys and answer forms for a class, to `output`."""
    return Result(call_of("worksheet", (), options))


def mark(*forms: object, **options: object) -> Result:
    """Marks answer forms against their `set`."""
    return Result(call_of("mark", forms, options))


def examples(**options: object) -> Result:
    """Lists the examples that come with the program."""
    return Result(call_of("examples", (), options))
