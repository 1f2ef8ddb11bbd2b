"""Python's numbers as exact scores."""

from __future__ import annotations

import functools
import math
from fractions import Fraction
from typing import Any

from .faults import Fault, brief


@functools.lru_cache(maxsize=4096)
def simplest(number: float) -> Fraction:
    """The fraction with the least denominator that gives this float."""
    if number == int(number):
        return Fraction(int(number))
    if number < 0:
        return -simplest(-number)
    half_step = Fraction(2) ** (math.frexp(number)[1] - 54)
    found = _between(Fraction(number) - half_step, Fraction(number) + half_step)
    return found if float(found) == number else Fraction(number)


def _between(low: Fraction, high: Fraction) -> Fraction:
    """The simplest fraction strictly between two positive ones, by their continued fractions."""
    whole = math.floor(low)
    if whole + 1 < high:
        return Fraction(whole + 1)
    if low == whole:
        return whole + Fraction(1, math.floor(1 / (high - whole)) + 1)
    return whole + 1 / _between(1 / (high - whole), 1 / (low - whole))


def score(value: Any, function: str) -> str:
    """What `function` returned, as the text of an exact number."""
    if isinstance(value, (int, Fraction)):
        return str(value + 0)
    if isinstance(value, (str, bytes)) or not hasattr(value, "__float__"):
        raise Fault(f"{function} returned {brief(value)}, which is not a number")
    number = float(value)
    if math.isnan(number):
        raise Fault(f"{function} returned nan, which is not a number")
    return str(number) if math.isinf(number) else str(simplest(number))


def odds(values: list[Any]) -> list[str]:
    """Floats such as `1 - 0.7` are a little off, and are mended if that makes the sum 1."""
    exact = [Fraction(score(value, "actions")) for value in values]
    mended = [one.limit_denominator(10**9) for one in exact]
    if sum(exact) != 1 and math.isclose(sum(exact), 1):
        exact = [one / sum(mended) for one in mended]
    return [str(one) for one in exact]
