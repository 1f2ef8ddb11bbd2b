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
from typing import BinaryIO

from .faults import place
from .server import Server

# So much of what a user's code prints is shown. A search may print for every state.
MOST_PRINTED = 600
# A file has this many seconds more to load, since a large package takes a while to import.
LOADING_TIME = 15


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


class Watchdog(threading.Thread):
    """Ends the process if a question takes too long, and says which line it had come to."""

    def __init__(self, replies: BinaryIO) -> None:
        super().__init__(daemon=True)
        self.replies = replies
        self.watched = threading.get_ident()
        self.question: tuple[float, float] | None = None

    def run(self) -> None:
        while True:
            time.sleep(0.1)
            asked, seconds = self.question or (time.monotonic(), 1)
            if time.monotonic() - asked > seconds:
                where = place(traceback.extract_stack(sys._current_frames()[self.watched]))
                message = f"{where}it is still running after {seconds:g} s; look for a loop that never ends"
                reply = {"error": message, "seconds": seconds}
                with contextlib.suppress(OSError):
                    self.replies.write(json.dumps(reply).encode() + b"\n")
                os._exit(1)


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
        is_loading = line.startswith((b"game ", b"find "))
        watchdog.question = (time.monotonic(), seconds + (LOADING_TIME if is_loading else 0))
        reply = server.answer(line.decode())
        watchdog.question = None
        replies.write(reply.encode() + b"\n")
    # A thread that the user's code has started must not keep the process alive.
    os._exit(0)
