"""Runs the program, and answers what it asks about the caller's own games and functions."""

from __future__ import annotations

import inspect
import json
import os
import shutil
import subprocess
import sys
import sysconfig
from typing import Any, NamedTuple

from .adapter.server import Server


class Error(Exception):
    """The program refused, or met a limit. `status` is its exit status."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


class Call(NamedTuple):
    """A command line, and the objects that its words stand for."""

    words: list[str]
    given: dict[str, Any]


def program() -> str:
    """The program that was installed with this package, or else the one on the path."""
    folders = [sysconfig.get_path("scripts"), sysconfig.get_path("scripts", f"{os.name}_user")]
    found = shutil.which("plytree", path=os.pathsep.join([*folders, os.environ.get("PATH", "")]))
    if found is None:
        raise Error("the plytree program is not installed", 2)
    return found


def call_of(command: str, subjects: tuple[Any, ...], options: dict[str, Any]) -> Call:
    call = Call([command], {})
    for keyword, value in options.items():
        flag = "--" + keyword.rstrip("_").replace("_", "-")
        if isinstance(value, bool) and keyword in ("symmetry", "deep_cuts"):
            value = "on" if value else "off"
        if value is True:
            call.words.append(flag)
        elif value is not None and value is not False:
            call.words.extend(f"{flag}={word}" for word in _words(keyword, value, call.given))
    if subjects:
        call.words.append("--")
        kind = "unlabelled" if command == "debug" else "eval"
        call.words.extend(word for subject in subjects for word in _words(kind, subject, call.given))
    return call


def _words(keyword: str, value: Any, given: dict[str, Any]) -> list[str]:
    """The text of each value of an option."""
    if isinstance(value, (str, os.PathLike)):
        return [os.fsdecode(value)]
    if keyword == "game" or callable(value):
        return [_give(keyword, value, given)]
    if isinstance(value, range):
        return [f"{value[0]}-{value[-1]}"]
    if keyword in ("eval", "vary", "let") and isinstance(value, dict):
        return [f"{label}={word}" for label, one in value.items() for word in _words("unlabelled", one, given)]
    if keyword in ("eval", "vary", "let", "accept", "from_") and isinstance(value, (list, tuple)):
        return [word for one in value for word in _words(keyword, one, given)]
    if keyword in ("tree", "board"):
        return [_literal(value)]
    if isinstance(value, (list, tuple)):
        return [",".join(map(str, value))]
    return [str(value)]


def _literal(value: Any) -> str:
    """As `repr`, but a fraction is `1/3`."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_literal(key)}: {_literal(one)}" for key, one in value.items()) + "}"
    if isinstance(value, (list, tuple)):
        inside = ", ".join(map(_literal, value))
        return f"[{inside}]" if isinstance(value, list) else f"({inside})"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else str(value)


def _give(keyword: str, value: Any, given: dict[str, Any]) -> str:
    """The word by which the program asks this process about an object."""
    is_named = inspect.isroutine(value) or inspect.isclass(value)
    name = (value.__name__ if is_named else type(value).__name__).strip("<>")
    word = f"caller:{name}"
    while given.setdefault(word, value) is not value:
        word += "'"
    return word if keyword in ("game", "unlabelled") else f"{word.partition(':')[2]}={word}"


def run(call: Call, *more: str, is_heard: bool = True) -> tuple[str, int]:
    """What the program writes, and its exit status. Its notes are printed, if it `is_heard`."""
    server = Server(call.given)
    written: list[str] = []
    told: list[str] = []
    with subprocess.Popen(
        [program(), call.words[0], *more, *call.words[1:]],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={"PLYTREE_PYTHON": sys.executable, **os.environ, "PLYTREE_CALLER": "1"},
    ) as process:
        assert process.stdin and process.stdout
        try:
            for line in process.stdout:
                process.stdin.write(_reply(line.decode(), server, written, told).encode() + b"\n")
                process.stdin.flush()
        except BaseException:
            # On Ctrl-C the program clears up, and ends any that it has started.
            process.terminate()
            raise
    failure = told.pop() if process.returncode not in (0, 1) and told else None
    if is_heard:
        print("".join(told), end="", file=sys.stderr)
    if process.returncode not in (0, 1):
        raise Error(
            (failure or "the program failed").partition(": ")[2].strip(), process.returncode
        ) from server.last_error
    return "".join(written), process.returncode


def _reply(line: str, server: Server, written: list[str], told: list[str]) -> str:
    word, _, rest = line.partition(" ")
    if word in ("write", "tell"):
        (written if word == "write" else told).append(json.loads(rest))
        return ""
    if word.strip() == "listen":
        said, _, prompt = "".join(told).rpartition("\n")
        told.clear()
        print(said)
        try:
            return json.dumps(input(prompt))
        except EOFError:
            return "null"
    return server.answer(line)
