"""Answers each line that the program sends with a line of JSON."""

from __future__ import annotations

import inspect
import json
import os
from typing import Any, Callable

from . import numbers, values
from .ahead import Ahead
from .faults import Fault, brief, describe
from .loading import Loader, required, split
from .openspiel import OpenSpiel
from .rules import Rules
from .states import States

ABOUT_A_STATE = ("state", "moves", "evaluate", "key", "show", "all")


class Server:
    def __init__(self, given: dict[str, Any]) -> None:
        self.loader = Loader(given)
        self.states: States | None = None
        self.ahead: Ahead | None = None
        self.search: Any = None
        self.game_name = ""
        self.functions: dict[str, tuple[Callable[..., Any], list[str]]] = {}
        self.last_error: BaseException | None = None

    def answer(self, line: str) -> str:
        word, _, rest = line.rstrip("\r\n").partition(" ")
        try:
            return json.dumps(self._reply(word, rest))
        except (Exception, SystemExit) as error:
            self.last_error = error
            return json.dumps({"error": describe(error)})

    def _reply(self, word: str, rest: str) -> dict[str, Any]:
        if word in ABOUT_A_STATE and self.ahead is not None:
            return self.ahead.answer(word, rest)
        if word == "game":
            return self._load_game(rest)
        if word == "debug":
            return self._load_search(rest)
        if word == "search" and self.search is not None:
            return dict(self.search.run(json.loads(rest)))
        if word == "find":
            self._function(rest)
            return {}
        if word in ("estimate", "choose"):
            return self._call(word, json.loads(rest))
        raise Fault(f"'{word}' is not a question")

    def _load_game(self, text: str) -> dict[str, Any]:
        if self.states is None or text != self.game_name:
            kind, _, name = text.partition(":")
            rules = OpenSpiel(name.strip()) if kind.lower() == "openspiel" else Rules(self.loader.game(text))
            self.states = States(rules)
            self.ahead = Ahead(self.states)
            self.game_name = text
        rules = self.states.rules
        return {"name": self._title(rules), "estimates": rules.has_estimates, "symmetry": rules.canonical is not None}

    def _load_search(self, text: str) -> dict[str, Any]:
        # Only this command needs them, and they are slow to load.
        from .finding import search_in
        from .searching import Search

        if text in self.loader.given:
            self.search = Search(self.loader.given[text], text.partition(":")[2])
        else:
            path, name = split(text)
            module = self.loader.module(path)
            if module.__name__ in self.loader.stops:
                advice = 'put what runs at once under if __name__ == "__main__":'
                raise Fault(f"{self.loader.stops[module.__name__]}; {advice}")
            name = name or search_in(module, os.path.basename(path))
            self.search = Search(self.loader.named(module, name), name)
        return dict(self.search.about())

    def _title(self, rules: Rules) -> str:
        if isinstance(rules, OpenSpiel):
            return self.game_name.partition(":")[2]
        if inspect.ismodule(rules.game):
            return os.path.splitext(os.path.basename(rules.game.__file__ or "game"))[0]
        return type(rules.game).__name__

    def _function(self, text: str) -> tuple[Callable[..., Any], list[str]]:
        if text not in self.functions:
            function = self.loader.given.get(text) or self._in_file(*split(text))
            if not callable(function) or not 1 <= len(required(function)) <= 3:
                raise Fault(f"'{text}' is not a function of a state")
            self.functions[text] = (function, required(function))
        return self.functions[text]

    def _in_file(self, path: str, name: str) -> Any:
        """A function of the file, or else a method of the game in it."""
        module = self.loader.module(path)
        name = name or "evaluate"
        game = self.states and self.states.rules.game
        if not hasattr(module, name) and inspect.getmodule(game) is module and hasattr(game, name):
            return getattr(game, name)
        return self.loader.named(module, name)

    def _call(self, word: str, question: dict[str, Any]) -> dict[str, Any]:
        """An evaluation or a player may spoil its state, since it gets a copy."""
        function, parameters = self._function(question["function"])
        name = getattr(function, "__name__", question["function"])
        if "path" in question and self.states is not None:
            known = self.states.at(question["path"])
            rules = self.states.rules
            player = rules.max_player if word == "estimate" else rules.player(known.state)
            answer = function(*_arguments(parameters, values.copied(known.state), rules.game, player))
            if word == "choose":
                return {"place": self.states.place_of(known, answer, name)}
        else:
            player = "X" if word == "estimate" else question["to_move"]
            answer = function(*_arguments(parameters, question["state"], None, player))
            if word == "choose":
                return {"move": _move_text(answer, name)}
        return {"estimate": numbers.score(answer, name)}


def _arguments(parameters: list[str], state: Any, game: Any, player: Any) -> list[Any]:
    """`game` is given by its name. Of the others, the first is the state and the second a player."""
    others = iter((state, player, None))
    return [game if name == "game" else next(others) for name in parameters]


def _move_text(move: Any, function: str) -> str:
    if isinstance(move, (list, tuple)) and len(move) == 2:
        return f"({move[0]},{move[1]})"
    if move is None:
        raise Fault(f"{function} returned {brief(move)}, which is not a legal move")
    return str(move)
