"""Says what is wrong with a user's code, and where."""

from __future__ import annotations

import os
import sysconfig
import traceback


class Fault(Exception):
    """Something wrong that the adapter has found by itself."""


def is_users(filename: str) -> bool:
    """Whether a file is neither the adapter's nor Python's own."""
    ours = (os.path.dirname(__file__), sysconfig.get_path("stdlib"), "<frozen")
    return not filename.startswith(ours)


def place(frames: traceback.StackSummary) -> str:
    """The innermost line of the user's own, as in `mine.py, line 12, in result: `."""
    for frame in reversed(frames):
        if is_users(frame.filename):
            function = "" if frame.name.startswith("<") else f", in {frame.name}"
            return f"{os.path.basename(frame.filename)}, line {frame.lineno}{function}: "
    return ""


def describe(error: BaseException) -> str:
    if isinstance(error, Fault):
        return str(error)
    if isinstance(error, SyntaxError):
        return f"{os.path.basename(error.filename or '')}, line {error.lineno}: SyntaxError: {error.msg}"
    where = place(traceback.extract_tb(error.__traceback__))
    if isinstance(error, EOFError):
        return f"{where}it asks for input, but nobody is there to type it"
    if isinstance(error, SystemExit):
        return f"{where}it ends the program"
    return f"{where}{type(error).__name__}: {str(error)[:300]}"


def brief(value: object) -> str:
    """A value, short enough for a message."""
    text = repr(value)
    return text if len(text) <= 80 else text[:79] + "…"
