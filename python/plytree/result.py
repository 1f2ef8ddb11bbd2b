"""What a command gives: its data, its display in a notebook, and its files."""

from __future__ import annotations

import html
import json
import os
from typing import Any

from .client import Call, Error, run

# A tree of more nodes than this is shown as its table's last lines, since its picture would be a thicket.
MOST_DRAWN = 400


class Result:
    """The keys of the command's JSON are its attributes, and `data` has them all.

    Anything else is made by running the command again, with the same seed.
    """

    def __init__(self, call: Call) -> None:
        text, status = run(call, "--format=json")
        self.data: dict[str, Any] = json.loads(text)
        self.ok: bool = status == 0
        """False if an answer or a search is wrong, or a player can be beaten."""
        seed = self.data.get("seed", self.data.get("settings", {}).get("seed"))
        has_seed = any(word.startswith("--seed=") for word in call.words)
        self._call = call
        self._seed = [] if seed is None or has_seed else [f"--seed={seed}"]
        self._made: dict[tuple[str, ...], str] = {}

    def __getattr__(self, key: str) -> Any:
        data = vars(self).get("data", {})
        if key not in data:
            raise AttributeError(f"no '{key}' among {', '.join(data)}")
        return data[key]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.data]

    def text(self, format: str = "table") -> str:
        """The result in one of the command's formats of text, such as `csv`, `svg` or `tikz`."""
        return self._make(f"--format={format}")

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file, in the format that its extension names."""
        run(self._call, *self._seed, f"--output={os.fspath(path)}", is_heard=False)

    def _make(self, *flags: str) -> str:
        if flags not in self._made:
            self._made[flags] = run(self._call, *self._seed, *flags, is_heard=False)[0]
        return self._made[flags]

    def __repr__(self) -> str:
        command = self._call.words[0]
        if command in ("play", "practice", "worksheet", "mark"):
            # These talk to the user or write files, and so must not run again by themselves.
            return json.dumps(self.data, indent=1, ensure_ascii=False)
        is_large = command == "search" and len(self.data.get("nodes", ())) > MOST_DRAWN
        return (self._make("--summary") if is_large else self.text()).rstrip()

    def _repr_html_(self) -> str:
        command = self._call.words[0]
        table = f"<pre>{html.escape(repr(self))}</pre>" if command != "step" else ""
        try:
            if command == "step":
                page = html.escape(self.text("html"))
                return f'<iframe title="Steps" srcdoc="{page}" style="width: 100%; height: 620px; border: 0"></iframe>'
            if command in ("compare", "debug"):
                return table + _figure(self.text("svg"))
            if command in ("search", "generate") and len(self.data.get("nodes", ())) <= MOST_DRAWN:
                return _figure(self.text("svg"))
        except Error:
            # A summary or a right search has no picture, and a game that is too big to solve has no chart.
            pass
        return table or f"<pre>{html.escape(repr(self))}</pre>"


def _figure(svg: str) -> str:
    return f'<div style="overflow: auto">{svg[svg.index("<svg") :]}</div>'
