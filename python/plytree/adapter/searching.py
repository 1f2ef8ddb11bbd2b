"""Calls a student's search on made-up trees, and says what it asked for and returned."""

from __future__ import annotations

import contextlib
import inspect
import math
import random
from typing import Any, Iterator

from . import finding
from .faults import Fault, brief
from .loading import required
from .standins import BoardRules, Game, Node, Player, Tree

# The ways in which an argument may say that MAX moves, and that MIN does.
PLAYERS = [(Player("max"), Player("min")), (1, -1), (True, False)]
BEYOND_ANY_LEAF = 9


class Depth(int):
    """A depth that notes what is done with it, which shows whether a search counts up or down."""

    uses: set[str] = set()

    def __add__(self, other: int) -> Any:
        return self._moved("up", int(self) + other, other)

    def __sub__(self, other: int) -> Any:
        return self._moved("down", int(self) - other, other)

    def _moved(self, way: str, result: Any, by: Any) -> Any:
        if by != 1 or type(by) is not int:
            return result
        Depth.uses.add(way)
        return Depth(result)

    def _compared(self) -> int:
        Depth.uses.add("tested")
        return int(self)

    def __eq__(self, other: object) -> bool:
        return self._compared() == other

    def __ne__(self, other: object) -> bool:
        return self._compared() != other

    def __lt__(self, other: int) -> bool:
        return self._compared() < other

    def __le__(self, other: int) -> bool:
        return self._compared() <= other

    def __gt__(self, other: int) -> bool:
        return self._compared() > other

    def __ge__(self, other: int) -> bool:
        return self._compared() >= other

    def __bool__(self) -> bool:
        return self._compared() != 0

    __hash__ = int.__hash__


def _probe(root: str, levels: int, leaves: list[int]) -> dict[str, Any]:
    """A question about a chain of nodes, of which the last has the leaves."""
    sides = [("max", "min")[(ply + (root == "min")) % 2] for ply in range(levels + 1)]
    nodes = [{"id": levels + place, "to_move": sides[-1], "value": leaf} for place, leaf in enumerate(leaves)]
    for ply in reversed(range(levels)):
        nodes = [{"id": ply, "to_move": sides[ply], "value": 0, "children": nodes}]
    return {"tree": nodes[0], "depth": levels + 1}


class Search:
    """A student's function. A few small trees show how it is to be called and how it answers."""

    def __init__(self, function: Any, name: str) -> None:
        unknown = finding.unknown_arguments(function)
        if unknown:
            raise Fault(f"it is not clear what to give {name} as {', '.join(unknown)}; add a function that calls it")
        self.function = function
        self.name = name
        self.meanings = finding.meanings(function)
        self.names: dict[str, Any] = getattr(inspect.unwrap(function), "__globals__", {})
        self.rule_sets = self._rule_sets()
        self.caches = [one for one in self._kept_values() if isinstance(one, (dict, set)) and not one]
        self.gives_set, self.plays_on = self._own_habits()
        self.players = PLAYERS[1] if {"color", "colour", "sign"} & set(self.meanings) else PLAYERS[0]
        self.counts_up = False
        self.has_limit = False
        self.hides_estimates = False
        self.index_at: int | None = None
        self.root_was_asked = False
        self._try_depth()
        self._try_players()
        with contextlib.suppress(Exception):
            self._try_answers()

    def _takes(self, meaning: str) -> bool:
        return meaning in self.meanings.values()

    def _rule_sets(self) -> list[dict[str, Any]]:
        """The names of each module whose rules the search uses: its own, or one that it imports."""
        if self._takes("game"):
            return []
        modules = [vars(one) for one in self.names.values() if inspect.ismodule(one)]
        found = [names for names in (self.names, *modules) if all(map(callable, map(names.get, ("actions", "result"))))]
        is_on_nodes = any("children" in one.__code__.co_names for one in self._functions(*found))
        return [] if is_on_nodes else found

    @staticmethod
    def _functions(*modules: dict[str, Any]) -> list[Any]:
        return [one for names in modules for one in names.values() if inspect.isfunction(one)]

    def _kept_values(self) -> list[Any]:
        defaults = [value for one in self._functions(self.names) for value in one.__defaults__ or ()]
        return [*(value for name, value in self.names.items() if not name.startswith("__")), *defaults]

    def _own_habits(self) -> tuple[bool, bool]:
        """Whether the module's own moves are a set, and whether any are left when its game is over."""
        try:
            rules = self.rule_sets[0]
            is_over = rules.get("terminal") or rules.get("is_terminal") or rules["terminal_test"]
            state = rules["initial_state"]()
            gives_set = isinstance(rules["actions"](state), (set, frozenset))
            for _ in range(100):
                if is_over(state):
                    return gives_set, bool(rules["actions"](state))
                state = rules["result"](state, min(rules["actions"](state)))
            return gives_set, False
        except Exception:  # The rules may be unfinished, and the search right all the same.
            return False, False

    def _try_depth(self) -> None:
        if not self._takes("depth") and not self._takes("limit"):
            return
        self.has_limit = True
        question = _probe("max", 3, [1])
        Depth.uses.clear()
        if self._takes("limit"):
            self.counts_up = self._takes("depth")
        else:
            shallow, middle, deep = (self._scored({**question, "depth": Depth(depth)}) for depth in (0, 1, 4))
            self.counts_up = "up" in Depth.uses and "down" not in Depth.uses and max(shallow, default=0) > 1
            self.has_limit = not self.counts_up and ("tested" in Depth.uses or middle != deep)
        # A search may take any node that has a value for a leaf.
        self.hides_estimates = self._scored(question)[-1:] == [0]

    def _scored(self, question: dict[str, Any]) -> list[int]:
        try:
            return self._call(question)[1].scored
        except Exception:  # The same will happen on the real trees, and be reported.
            return []

    def _try_players(self) -> None:
        if not self._takes("player") or self.rule_sets:
            return
        usual = self.players
        for self.players in (usual, *PLAYERS):
            with contextlib.suppress(Exception):
                values = [self.run(_probe(root, 1, [5, 7]))["value"] for root in ("max", "min")]
                moves = [self.run(_probe(root, 1, [5, 7]))["move"] for root in ("max", "min")]
                if values in ([7, 5], [7, -5]) or (values == [None, None] and moves == [2, 1]):
                    return
        self.players = usual

    def _try_answers(self) -> None:
        """A number in the answer may be the place of a move, and not a value."""
        first, second = (_numbers(self._call(_probe("max", 1, leaves))[0]) for leaves in ([5, 7], [7, 5]))
        for place, pair in enumerate(zip(first, second)):
            if set(pair) == {0, 1} or (len(first) == 2 and set(pair) <= {0, 1} and place == 1):
                self.index_at = place

    def about(self) -> dict[str, Any]:
        is_told = any(map(self._takes, ("maximizing", "minimizing", "player"))) or bool(self.rule_sets)
        return {
            "function": self.name,
            "takes_depth": self.has_limit,
            "takes_window": self._takes("alpha") and self._takes("beta"),
            "is_told_root": is_told,
            "asks_root": self.root_was_asked,
            "own_rules": bool(self.rule_sets),
            **finding.clues(self.function),
        }

    def run(self, question: dict[str, Any]) -> dict[str, Any]:
        answer, tree, rules = self._call(question)
        reply: dict[str, Any] = {"value": None, "move": None, "leaves": tree.scored}
        parts = [answer] if self._move(answer, tree, rules) is not None else _parts(answer)
        numbers = _numbers(parts)
        if self.index_at is not None and self.index_at < len(numbers):
            place = numbers.pop(self.index_at)
            reply["move"] = next((one.id for at, one in enumerate(tree.root.children) if at == place), -1)
        if numbers:
            reply["value"] = numbers[0] if math.isfinite(numbers[0]) else str(numbers[0])
        for part in parts:
            # A line of play starts with the move.
            move = self._move(part[0] if isinstance(part, list) and part else part, tree, rules)
            if move is not None and reply["move"] is None:
                reply["move"] = move
        if answer is not None and not numbers and reply["move"] is None and any(part is not None for part in parts):
            raise Fault(f"{self.name} returned {brief(answer)}, which is neither a value nor a move")
        return reply

    def _move(self, part: Any, tree: Tree, rules: BoardRules | None) -> int | None:
        """The number of the node that a move leads to. One that is not the root's is −1."""
        if rules is not None:
            if not isinstance(part, (tuple, list)) or [type(one) for one in part] != [int, int]:
                return None
            return next((one.id for one in tree.root.children if rules.move_to(one) == tuple(part)), -1)
        name = part.name if isinstance(part, Node) else part
        if not isinstance(name, str) or not name.startswith(f"n{tree.serial}."):
            return None
        return next((one.id for one in tree.root.children if one.name == name), -1)

    def _call(self, question: dict[str, Any]) -> tuple[Any, Tree, BoardRules | None]:
        root = _without_estimates(question["tree"], question["depth"]) if self.hides_estimates else question["tree"]
        tree = Tree(root)
        rules = BoardRules(tree, self.rule_sets[0], self.gives_set, self.plays_on) if self.rule_sets else None
        given = self._arguments(question, tree, rules)
        with self._in_place(rules, len(tree.nodes)):
            answer = self.function(**given)
        self.root_was_asked |= tree.root_was_asked
        return answer, tree, rules

    def _arguments(self, question: dict[str, Any], tree: Tree, rules: BoardRules | None) -> dict[str, Any]:
        is_max = question["tree"]["to_move"] == "max"
        alpha, beta = question.get("window") or (-math.inf, math.inf)
        has_marks = rules is not None and self.players is PLAYERS[0]
        players = (rules.marks["X"], rules.marks["O"]) if rules and has_marks else self.players
        game = Game(tree)
        depth = BEYOND_ANY_LEAF if question["depth"] is None else question["depth"]
        values = {
            "game": game,
            "state": rules.board(tree.root) if rules else tree.root,
            "limit": depth,
            "depth": 0 if self.counts_up else depth,
            "alpha": alpha,
            "beta": beta,
            "maximizing": is_max,
            "minimizing": not is_max,
            "player": players[0 if is_max else 1],
            "estimate": rules.utility if rules else game.evaluate,
            "cache": {},
        }
        # A default is the student's own, and the bug may be in it.
        left = {"estimate", "cache"} if "window" in question else {"estimate", "cache", "alpha", "beta"}
        needed = required(self.function)
        return {
            name: values[meaning]
            for name, meaning in self.meanings.items()
            if name in needed or (meaning not in left and name != "d")
        }

    @contextlib.contextmanager
    def _in_place(self, rules: BoardRules | None, seed: int) -> Iterator[None]:
        """Puts our rules in place of the module's, and makes each run start alike."""
        replaced = []
        if rules is not None:
            for names in self.rule_sets:
                ours = {name: one for name, one in rules.functions().items() if _is_rule(name, names.get(name))}
                replaced.append((names, {name: names[name] for name in ours}))
                names.update(ours)
        dice = random.getstate()
        random.seed(seed)
        try:
            yield
        finally:
            random.setstate(dice)
            for names, own in replaced:
                names.update(own)
            if rules is not None:
                self._forget()

    def _forget(self) -> None:
        """The same board is another node in the next tree."""
        for cache in self.caches:
            cache.clear()
        for one in self.names.values():
            if finding.is_function(one) and hasattr(one, "cache_clear"):
                one.cache_clear()


def _is_rule(name: str, own: Any) -> bool:
    """A function with an evaluation's name may be the search itself."""
    makes_moves = inspect.isfunction(own) and "result" in finding.names_in(own.__code__)
    return callable(own) and not (name in BoardRules.ESTIMATES and makes_moves)


def _without_estimates(node: dict[str, Any], depth: int) -> dict[str, Any]:
    """The same tree, in which only the nodes at the depth limit have an estimate."""
    if depth == 0 or not node.get("children"):
        return node
    bare = {key: value for key, value in node.items() if key != "value"}
    return {**bare, "children": [_without_estimates(child, depth - 1) for child in node["children"]]}


def _parts(answer: Any) -> list[Any]:
    if isinstance(answer, (tuple, list)):
        return list(answer)
    if isinstance(answer, dict):
        return list(answer.values())
    return [answer] if isinstance(answer, Node) else list(getattr(answer, "__dict__", {"": answer}).values())


def _numbers(answer: Any) -> list[float]:
    return [float(part) for part in _parts(answer) if hasattr(part, "__float__") and not isinstance(part, bool)]
