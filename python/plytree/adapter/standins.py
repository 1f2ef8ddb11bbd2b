"""A made-up tree, in each of the shapes in which a student's search expects its game."""

from __future__ import annotations

import functools
import itertools
from typing import Any, Callable, Iterator

from .faults import Fault, brief


class Player(str):
    """The word max, min or chance. It equals the other spellings that searches compare it with."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str) and {"x": "max", "o": "min"}.get(other.lower(), other.lower()) == str(self)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


class Answer(int):
    """True or false, whether it is read as `node.is_leaf` or called as `node.is_leaf()`."""

    def __call__(self) -> bool:
        return bool(self)


class Tree:
    """The nodes by number, and what a search has asked about them."""

    serials = itertools.count()

    def __init__(self, root: dict[str, Any]) -> None:
        self.serial = next(Tree.serials)
        self.nodes: dict[int, Node] = {}
        self.scored: list[int] = []
        self.root_was_asked = False
        self.root = Node(self, root, 0)


class Node:
    """A state. No two are equal, even in different trees, so a search's own cache does no harm."""

    def __init__(self, tree: Tree, given: dict[str, Any], ply: int) -> None:
        self._tree = tree
        self._given = given
        self._ply = ply
        self._written: list[Any] = []
        self.id: int = given["id"]
        self.name = f"n{tree.serial}.{self.id}"
        self.odds = self.probability = self.prob = given.get("odds")
        self.children = [Node(tree, child, ply + 1) for child in given.get("children", ())]
        self.is_leaf = self.is_terminal = Answer(not self.children)
        tree.nodes[self.id] = self

    @property
    def value(self) -> Any:
        if self._written:
            return self._written[0]
        if "value" in self._given:
            self._tree.scored.append(self.id)
        return self._given.get("value")

    @value.setter
    def value(self, value: Any) -> None:
        self._written = [value]

    @property
    def to_move(self) -> Player:
        self._tree.root_was_asked |= self._ply == 0
        return Player(self._given["to_move"])

    player = kind = type = to_move

    @property
    def is_max(self) -> Answer:
        return Answer(self.to_move == "max")

    def __repr__(self) -> str:
        return self.name

    def __deepcopy__(self, memory: object) -> Node:
        return self

    def __copy__(self) -> Node:
        return self


class Game:
    """The textbook's class. A move is the name of the node that it leads to."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.initial = tree.root

    def initial_state(self) -> Node:
        return self.initial

    def to_move(self, state: Node) -> Player:
        return state.to_move

    def actions(self, state: Node) -> Any:
        if state.children and state.children[0].odds is not None:
            return {child.name: child.odds for child in state.children}
        return [child.name for child in state.children]

    def result(self, state: Node, action: Any) -> Node:
        for child in state.children:
            if child.name == action:
                return child
        raise ValueError(f"{brief(action)} is not a move of this state")

    def is_terminal(self, state: Node) -> bool:
        return not state.children

    def utility(self, state: Node, player: Any = "max") -> Any:
        value = state.value or 0
        return -value if Player("min") == player else value

    def __getattr__(self, name: str) -> Any:
        """`TO_MOVE` and `toMove` are `to_move`."""
        for own in vars(Game):
            if not own.startswith("_") and own.replace("_", "") == name.lower().replace("_", ""):
                return getattr(self, own)
        raise AttributeError(f"the game has no {name}; docs/debugging.md lists what it has")

    player = to_move
    terminal = terminal_test = is_terminal
    evaluate = utility


class Moves(set):  # type: ignore[type-arg]
    """A set that gives its moves from left to right."""

    def __init__(self, moves: list[Any]) -> None:
        super().__init__(moves)
        self.order = moves

    def __iter__(self) -> Iterator[Any]:
        return (move for move in self.order if move in self)


LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


@functools.lru_cache(maxsize=None)
def _layouts(noughts: int, crosses: int) -> list[str]:
    """Every tic-tac-toe board with so many marks and no line."""
    layouts = []
    for marked in itertools.combinations(range(9), noughts + crosses):
        for own in itertools.combinations(marked, crosses):
            cells = "".join("X" if cell in own else "O" if cell in marked else "." for cell in range(9))
            if not any(cells[a] == cells[b] == cells[c] != "." for a, b, c in LINES):
                layouts.append(cells)
    return layouts


class BoardRules:
    """What takes the place of a module's own rules.

    Each node is a different tic-tac-toe board, so that a search may copy it, print it or count its marks.
    """

    ESTIMATES = ("evaluate", "evaluation", "eval_fn", "heuristic", "evaluate_board", "score_board")

    def __init__(self, tree: Tree, names: dict[str, Any], gives_set: bool, plays_on: bool) -> None:
        self.tree = tree
        self.marks = {"X": names.get("X", "X"), "O": names.get("O", "O"), ".": names.get("EMPTY")}
        self.gives_set = gives_set
        self.plays_on = plays_on
        self.nodes: dict[tuple[Any, ...], tuple[Node, bool]] = {}

    def functions(self) -> dict[str, Callable[..., Any]]:
        return {
            **dict.fromkeys(("player", "to_move"), self.player),
            **dict.fromkeys(("terminal", "terminal_test", "is_terminal"), self.terminal),
            **dict.fromkeys(("utility", *self.ESTIMATES), self.utility),
            "actions": self.actions,
            "result": self.result,
            "winner": self.winner,
        }

    def board(self, node: Node, is_past_end: bool = False) -> list[list[Any]]:
        crosses = 3 if node._given["to_move"] == "min" else 2
        cells = [self.marks[cell] for cell in _layouts(2, crosses)[2 * node.id + is_past_end]]
        self.nodes[tuple(cells)] = (node, is_past_end)
        return [cells[:3], cells[3:6], cells[6:]]

    def _found(self, board: Any) -> tuple[Node, bool]:
        try:
            return self.nodes[tuple(cell for row in board for cell in row)]
        except (KeyError, TypeError):
            raise Fault("the search changes the board by itself; it must get each state from result") from None

    def node(self, board: Any) -> Node:
        return self._found(board)[0]

    @staticmethod
    def move_to(child: Node) -> tuple[int, int]:
        return divmod(child.id % 9, 3)

    def player(self, board: Any) -> Any:
        return self.marks["O" if self.node(board).to_move == "min" else "X"]

    def actions(self, board: Any) -> Any:
        """As in the module's own game, a move may be left when somebody has won. It leads to a draw."""
        node, is_past_end = self._found(board)
        moves = [self.move_to(child) for child in node.children]
        if not moves and self.plays_on and not is_past_end:
            moves = [(0, 0)]
        return Moves(moves) if self.gives_set else moves

    def result(self, board: Any, action: Any) -> list[list[Any]]:
        node = self.node(board)
        for child in node.children:
            if self.move_to(child) == tuple(action):
                return self.board(child)
        if not node.children:
            return self.board(node, is_past_end=True)
        raise ValueError(f"{brief(action)} is not a move of this state")

    def terminal(self, board: Any) -> bool:
        return not self.node(board).children

    def utility(self, board: Any, player: Any = None) -> Any:
        node, is_past_end = self._found(board)
        value = node.value or 0
        return 0 if is_past_end else -value if player == self.marks["O"] else value

    def winner(self, board: Any) -> Any:
        value = self.utility(board) if self.terminal(board) else 0
        return self.marks["X" if value > 0 else "O"] if value else None
