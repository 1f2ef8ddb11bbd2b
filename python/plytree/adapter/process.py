"""Runs the server as a process of its own, in which nothing that a user's code does breaks the protocol."""

from __future__ import annotations

import contextlib
import io
import json
import os
import sys
import threading
import time
import traceback
from time import sleep
from typing import BinaryIO

from .faults import place
from .server import Server

# So much of what a user's code prints is shown. A search may print for every state.
MOST_PRINTED = 600
# A file has this many seconds more to load, since a large package takes a while to import.
LOADING_TIME = 15
# A search that is being debugged may print so many characters for one tree, and use so many bytes.
FLOOD = 1_000_000
MOST_MEMORY = 1 << 30
LARGEST_FILE = 16 << 20


class Printed(io.TextIOBase):
    """Passes the start of what is printed on to standard error."""

    def __init__(self) -> None:
        self.room = MOST_PRINTED

    def write(self, text: str) -> int:
        if self.room > 0:
            self.room -= len(text)
            shown = (
                text if self.room > 0 else text[:MOST_PRINTED].rstrip() + "\n[the rest of its printing is left out]\n"
            )
            with contextlib.suppress(OSError):
                os.write(2, shown.encode(errors="replace"))
        return len(text)

    def reconfigure(self, **settings: object) -> None:
        """Files call this to choose an encoding."""


class Flood(io.TextIOBase):
    """Drops what is printed, and ends the process if that is far too much."""

    def __init__(self, watchdog: Watchdog) -> None:
        self.watchdog = watchdog
        self.question = watchdog.question
        self.room = FLOOD

    def write(self, text: str) -> int:
        if self.question != self.watchdog.question:
            self.question, self.room = self.watchdog.question, FLOOD
        self.room -= len(text)
        if self.room < 0:
            self.watchdog.give_up(f"it prints more than {FLOOD:,} characters")
        return len(text)

    def reconfigure(self, **settings: object) -> None:
        """Files call this to choose an encoding."""


class Watchdog(threading.Thread):
    """Ends the process if a question takes too long, and says which line it had come to."""

    def __init__(self, replies: BinaryIO) -> None:
        super().__init__(daemon=True)
        self.replies = replies
        self.watched = threading.get_ident()
        self.question: tuple[float, float] | None = None

    def run(self) -> None:
        while True:
            sleep(0.1)
            asked, seconds = self.question or (time.monotonic(), 1)
            if time.monotonic() - asked > seconds:
                self.give_up(f"it is still running after {seconds:g} s; look for a loop that never ends", seconds)

    def give_up(self, why: str, seconds: float = 0) -> None:
        where = place(traceback.extract_stack(sys._current_frames()[self.watched]))
        with contextlib.suppress(OSError):
            self.replies.write(json.dumps({"error": where + why, "seconds": seconds}).encode() + b"\n")
        os._exit(1)


def confine(watchdog: Watchdog) -> None:
    """Limits a file that is being debugged. Its pauses, as before the computer's move, are left out."""
    sys.stdout = sys.stderr = Flood(watchdog)
    vars(time)["sleep"] = lambda seconds: None
    if sys.platform != "win32":
        import resource

        for limit, most in ((resource.RLIMIT_DATA, MOST_MEMORY), (resource.RLIMIT_FSIZE, LARGEST_FILE)):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(limit, (most, most))


def main(seconds: float) -> None:
    """Serves until the questions end. Each may take so many seconds."""
    questions = os.fdopen(os.dup(0), "rb")
    replies = os.fdopen(os.dup(1), "wb", buffering=0)
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)
    sys.stdout = sys.stderr = Printed()
    sys.dont_write_bytecode = True
    server = Server({})
    watchdog = Watchdog(replies)
    watchdog.start()
    for line in questions:
        more: float = LOADING_TIME if line.startswith((b"game ", b"find ")) else 0
        if line.startswith(b"debug "):
            confine(watchdog)
            more = seconds
        watchdog.question = (time.monotonic(), seconds + more)
        reply = server.answer(line.decode())
        watchdog.question = None
        replies.write(reply.encode() + b"\n")
    # A thread that the user's code has started must not keep the process alive.
    os._exit(0)
