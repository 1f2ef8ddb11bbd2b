"""Finds what `FILE.py` or `FILE.py:NAME` names."""

from __future__ import annotations

import importlib.util
import inspect
import os
import sys
from types import ModuleType
from typing import Any

from .faults import Fault, describe


class Loader:
    """Runs each file once. `given` has the objects of a caller in this process, by their names."""

    def __init__(self, given: dict[str, Any]) -> None:
        self.given = given
        self.modules: dict[str, ModuleType] = {}
        self.stops: dict[str, str] = {}

    def module(self, path: str) -> ModuleType:
        path = os.path.abspath(path)
        if path not in self.modules:
            self.modules[path] = self._run(path)
        return self.modules[path]

    def _run(self, path: str) -> ModuleType:
        name = os.path.splitext(os.path.basename(path))[0]
        if name in sys.modules:
            name = f"_users_{len(self.modules)}_{name}"
        found = importlib.util.spec_from_file_location(name, path)
        if found is None or found.loader is None or not os.path.isfile(path):
            raise Fault(f"there is no file {os.path.basename(path)} in {os.path.dirname(path)}")
        module = importlib.util.module_from_spec(found)
        sys.modules[name] = module
        sys.path.insert(0, os.path.dirname(path))
        sys.argv = [path]
        try:
            found.loader.exec_module(module)
        except (EOFError, SystemExit) as stop:
            # A file often ends by playing its game. What it had defined by then can be used.
            self.stops[name] = describe(stop)
        return module

    def lacks(self, module: ModuleType, what: str) -> Fault:
        """The error for a file that has not what is wanted."""
        return Fault(self.stops.get(module.__name__) or f"{os.path.basename(str(module.__file__))} has no {what}")

    def named(self, module: ModuleType, name: str) -> Any:
        if not hasattr(module, name):
            own = [*own_members(module, inspect.isfunction), *own_members(module, inspect.isclass)]
            raise self.lacks(module, f"'{name}'" + (f"; it has {', '.join(own[:20])}" if own else ""))
        return getattr(module, name)

    def game(self, text: str) -> Any:
        """The module, class or object that holds the rules."""
        if text in self.given:
            return self.given[text]
        path, name = split(text)
        module = self.module(path)
        if name:
            return self.named(module, name)
        if hasattr(module, "actions"):
            return module
        classes = [one for one in own_members(module, inspect.isclass).values() if hasattr(one, "actions")]
        # A file may begin with the textbook's empty class, which only its other classes build on.
        games = [one for one in classes if _has_start(one) or not one.__subclasses__()]
        if len(games) > 1:
            names = ", ".join(one.__name__ for one in games)
            raise Fault(f"there are several games; name one, as in {os.path.basename(path)}:NAME: {names}")
        if not games:
            raise self.lacks(module, "function 'actions', and no class with one")
        return games[0]


def _has_start(kind: type) -> bool:
    return any(name in vars(kind) for name in ("initial", "initial_state", "__init__"))


def split(text: str) -> tuple[str, str]:
    """The file and the name of `FILE.py:NAME`."""
    path, _, name = text.rpartition(":")
    return (path, name.strip()) if path.lower().endswith(".py") else (text, "")


def own_members(module: ModuleType, is_wanted: Any) -> dict[str, Any]:
    """What a file defines itself, and has not imported."""
    members = vars(module).items()
    return {name: one for name, one in members if is_wanted(one) and one.__module__ == module.__name__}


def required(function: Any) -> list[str]:
    """The names of the arguments that a function must be given."""
    parameters = inspect.signature(function).parameters.values()
    kinds = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)
    return [one.name for one in parameters if one.kind in kinds and one.default is inspect.Parameter.empty]
