"""Compares, copies and guards states, which may be any Python values."""

from __future__ import annotations

import copy
import enum
import pickle
from collections import deque
from typing import Any, Callable

from .faults import Fault

PLAIN = (str, int, float, bool, bytes, type(None))


def content(value: Any, above: tuple[int, ...] = ()) -> str:
    """A text that equal states share, whether or not they can be hashed."""
    if isinstance(value, PLAIN) or isinstance(value, enum.Enum):
        return repr(value)
    if id(value) in above:
        return "…"
    above = (*above, id(value))
    if isinstance(value, (list, tuple, deque)):
        parts = [repr(one) if type(one) in PLAIN else content(one, above) for one in value]
    elif isinstance(value, dict):
        parts = sorted(f"{content(key, above)}:{content(one, above)}" for key, one in value.items())
    elif isinstance(value, (set, frozenset)):
        parts = sorted(content(one, above) for one in value)
    elif hasattr(value, "tolist"):
        parts = [content(value.tolist(), above)]
    else:
        parts = []
    fields = _fields(value)
    if fields:
        parts.append(content(fields, above))
    return f"{type(value).__name__}({','.join(parts)})" if parts else repr(value)


def _fields(value: Any) -> dict[str, Any]:
    if callable(value):
        return {}
    slots = [name for kind in type(value).__mro__ for name in getattr(kind, "__slots__", ())]
    return {**{name: getattr(value, name, None) for name in slots}, **getattr(value, "__dict__", {})}


def key(value: Any) -> str:
    import hashlib  # Few searches need it, and it is slow to load.

    return hashlib.blake2b(content(value).encode(errors="replace"), digest_size=16).hexdigest()


def is_same(one: Any, other: Any) -> bool:
    """Equal by their own `==`, where they have one that gives a plain answer, or else in content."""
    try:
        if (one == other) is True:
            return True
    except ValueError:  # NumPy's arrays, inside a list or a tuple
        pass
    return content(one) == content(other)


def _packed(value: Any) -> bytes | None:
    try:
        return pickle.dumps(value)
    except (pickle.PicklingError, TypeError, AttributeError):
        return None


def copied(value: Any) -> Any:
    packed = _packed(value)
    return copy.deepcopy(value) if packed is None else pickle.loads(packed)


def guarded(function: Callable[..., Any], state: Any, *arguments: Any) -> Any:
    """Calls a function that must leave its state as it is. Pickling is the quick way to tell."""
    packed = _packed(state)
    before = content(state) if packed is None else None
    answer = function(state, *arguments)
    if packed is None:
        is_kept = content(state) == before
    else:
        is_kept = _packed(state) == packed or is_same(pickle.loads(packed), state)
    if not is_kept:
        name = getattr(function, "__name__", "the function")
        raise Fault(f"{name} changes the state that it is given; it must work on a copy")
    return answer
