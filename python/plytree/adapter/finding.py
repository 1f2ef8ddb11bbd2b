"""Finds the search among a file's functions, and what each of its arguments means."""

from __future__ import annotations

import dis
import inspect
import re
from types import CodeType, ModuleType
from typing import Any, Iterator

from .faults import Fault
from .loading import own_members, required

# An argument's meaning, and its spellings in small letters without underscores.
SPELLINGS = {
    "game": r"game|problem|rules|env|g",
    "state": r"(cur(r(ent)?)?|game|root|start)?(state|board|position|pos|node|tree)|root|s|n",
    "limit": r"(max|limit)(imum)?(depth|ply|plies)|(depth|ply)(limit|max)|limit|horizon",
    "depth": r"(cur(r(ent)?)?|remaining|search)?(depth|ply|plies|level)(left|remaining)?|d",
    "alpha": r"alpha|alfa|a|α|lo|low|lower",
    "beta": r"beta|b|β|hi|high|upper",
    "maximizing": r"(is)?(max|maximi[sz](ing|er|e)|maxing|ai|my|x)(s?turn|player|node|level)?",
    "minimizing": r"(is)?(min|minimi[sz](ing|er|e))(s?turn|player|node|level)?",
    "player": r"(cur(r(ent)?)?)?(player|turn|side)|tomove|who|mark|colou?r|sign",
    "estimate": r"eval(uate|uation)?(fn|func|function)?|heuristic|h",
    "cache": r"memo|cache|table|tt",
}
RULES = {"actions", "result", "player", "to_move", "terminal", "terminal_test", "is_terminal", "utility", "winner"}
RULES |= {"canonical", "show"}
# The names of functions that use a search, and are none.
USERS = re.compile(r"main|(play|test|demo|print|show|display|draw|build|count)(_.*)?", re.IGNORECASE)


def meanings(function: Any) -> dict[str, str]:
    """The meaning of each argument that has one. The first without one is the state, if no other is."""
    names = list(inspect.signature(function).parameters)
    found: dict[str, str] = {}
    for name in names:
        word = name.lower().replace("_", "")
        for meaning, spellings in SPELLINGS.items():
            if re.fullmatch(spellings, word) and meaning not in found.values():
                found[name] = meaning
                break
    if "beta" in found.values() and "alpha" not in found.values() and found.get("b"):
        del found["b"]
    if "state" not in found.values():
        unknown = [name for name in required(function) if name not in found]
        found.update(dict.fromkeys(unknown[:1], "state"))
    return found


def unknown_arguments(function: Any) -> list[str]:
    return [name for name in required(function) if name not in meanings(function)]


def _bodies(code: CodeType) -> Iterator[CodeType]:
    """A function's code, and that of every function inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _bodies(constant)


def names_in(code: CodeType) -> set[str]:
    """The names from outside that some code uses, but for attributes such as `game.result`."""
    steps = (step for body in _bodies(code) for step in dis.get_instructions(body))
    return {step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_DEREF")}


class Calls:
    """Which of a file's functions call which. A function inside another counts by its own name."""

    def __init__(self, functions: dict[str, Any]) -> None:
        self.codes: dict[str, list[CodeType]] = {}
        for name, function in functions.items():
            outer, *inner = _bodies(inspect.unwrap(function).__code__)
            self.codes.setdefault(name, []).append(outer)
            for code in inner:
                if not code.co_name.startswith("<"):
                    self.codes.setdefault(code.co_name, []).append(code)
        self.uses = {name: set().union(*map(names_in, codes)) for name, codes in self.codes.items()}

    def reached(self, name: str) -> set[str]:
        """All that a function calls, however indirectly."""
        found: set[str] = set()
        waiting = [name]
        while waiting:
            new = self.uses.get(waiting.pop(), set()) - found
            found |= new
            waiting.extend(new)
        return found

    def outermost(self, names: list[str]) -> list[str]:
        """Those that no other calls, unless they call it too."""
        return [
            name for name in names if all(other in self.reached(name) for other in names if name in self.reached(other))
        ]

    def recurses(self, name: str) -> bool:
        return any(other in self.reached(other) for other in self.reached(name))


def is_function(value: Any) -> bool:
    """A function, with or without a cache around it."""
    return callable(value) and not inspect.isclass(value) and inspect.isfunction(inspect.unwrap(value))


def search_in(module: ModuleType, file: str) -> str:
    """The name of the search that no other search calls."""
    functions = own_members(module, is_function)
    calls = Calls(functions)
    possible = [
        name
        for name in functions
        if name not in RULES
        and {"game", "state"} & set(meanings(functions[name]).values())
        and "input" not in calls.reached(name)
    ]
    searches = [name for name in possible if calls.recurses(name)] or [name for name in possible if name != "evaluate"]
    searches = [name for name in searches if not unknown_arguments(functions[name])] or searches
    first = calls.outermost([name for name in searches if not USERS.fullmatch(name)])
    if len(first) != 1 and len(calls.outermost(searches)) == 1:
        first = calls.outermost(searches)
    if not first:
        raise Fault(f"{file} has no function that searches a state; one in a class needs a function that calls it")
    if len(first) > 1:
        raise Fault(f"there are several searches; name one, as in {file}:{first[0]}: {', '.join(first)}")
    return first[0]


def clues(function: Any) -> dict[str, Any]:
    """What the code shows that its answers cannot. It only orders the bugs that behave alike."""
    inner = inspect.unwrap(function)
    neighbours = getattr(inner, "__globals__", {})
    functions = {name: one for name, one in neighbours.items() if is_function(one)}
    if not inspect.isfunction(inner):
        return {}
    own = {name: one for name, one in functions.items() if one.__module__ == inner.__module__}
    calls = Calls({**own, inner.__name__: inner})
    names = {inner.__name__, *calls.reached(inner.__name__)} & set(calls.codes) - RULES
    for kind in (neighbours.get(name) for name in calls.reached(inner.__name__)):
        if inspect.isclass(kind) and kind.__module__ == inner.__module__:
            methods = Calls({name: one for name, one in vars(kind).items() if inspect.isfunction(one)})
            calls.codes.update(methods.codes)
            names |= set(methods.codes) - RULES
    negates = any("nega" in name.lower() for name in names)
    loops_once = False
    taken: set[str] = set()
    changed: set[str] = set()
    for code in (code for name in names for code in calls.codes[name]):
        arguments = code.co_varnames[: code.co_argcount]
        steps = list(dis.get_instructions(code))
        loops = sum(step.opname == "FOR_ITER" for step in steps)
        jumps_back = {step.argval for step in steps if "JUMP" in step.opname and step.argval < step.offset}
        loops_once |= len(jumps_back) < loops
        for limit in ("alpha", "beta"):
            for name in (name for name in arguments if re.fullmatch(SPELLINGS[limit], name.lower())):
                taken.add(limit)
                for step, after in zip(steps, steps[1:]):
                    variables = step.argval if isinstance(step.argval, tuple) else (step.argval,)
                    if step.opname.startswith("STORE") and name in variables:
                        changed.add(limit)
                    negates |= after.opname == "UNARY_NEGATIVE" and variables[-1:] == (name,)
    return {
        "negamax": negates,
        "unchanged": sorted(taken - changed),
        "has_limits": bool(taken),
        "loops_once": loops_once,
    }
