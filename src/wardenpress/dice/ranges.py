"""From `96-00` or `3 or less` to spans of totals, and arithmetic on spans."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache

from wardenpress import limits

Span = tuple[int, int]
Spans = tuple[Span, ...]

OPEN = 10**15
"""The far end of a range such as `9+`. It is beyond any total, yet exact in JavaScript."""

_NUMBER = rf"([-+]?[0-9]{{1,{limits.DIGITS}}})"
_CLOSED = re.compile(rf"{_NUMBER}(?:\s*(?:-|--|\.\.\.?|…|to)\s*{_NUMBER})?")
_UPWARD = re.compile(
    rf"{_NUMBER}\s*(?:\+|(?:or|and) (?:more|higher|greater|above|over|up))|(?:>=|≥)\s*{_NUMBER}"
)
_DOWNWARD = re.compile(
    rf"{_NUMBER}\s*(?:or|and) (?:less|lower|fewer|below|under)|(?:<=|≤)\s*{_NUMBER}"
)
_BEYOND = re.compile(rf"([<>])\s*{_NUMBER}")
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−﹣－", "-"))


class RangeError(ValueError):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


@lru_cache(maxsize=4096)
def parse_range(text: str, top: int = 0, zero_comes_up: bool = False) -> Spans:
    """Reads a range. `top` is the face shown as zeros: 10 on a d10, 100 on a d100, or else 0."""
    source = " ".join(text.lower().translate(_DASHES).split())
    return merge(_span(part.strip(), text, top, zero_comes_up) for part in source.split(","))


def _span(part: str, text: str, top: int, zero_comes_up: bool) -> Span:
    def face(digits: str) -> int:
        return int(digits) or (0 if zero_comes_up and len(digits) == 1 else top)

    if match := _UPWARD.fullmatch(part):
        return face(match[1] or match[2]), OPEN
    if match := _DOWNWARD.fullmatch(part):
        return -OPEN, int(match[1] or match[2])
    if match := _BEYOND.fullmatch(part):
        return (-OPEN, int(match[2]) - 1) if match[1] == "<" else (int(match[2]) + 1, OPEN)
    if not (match := _CLOSED.fullmatch(part)):
        raise RangeError(
            f"'{text}' is not a range", "Ranges look like 4, 1-3, 9+, 3 or less, or 1, 3, 5."
        )
    first, last = match[1], match[2] or match[1]
    low = face(first)
    high = (int(last) or top) if low > 0 else int(last)
    if low <= high:
        return low, high
    if not int(first) and top:
        raise RangeError(
            f"'{text}' runs backwards, because {first} means {top} on this die",
            "If the die counts from zero, add zero_based: true.",
        )
    raise RangeError(f"'{text}' runs backwards", f"Did you mean {last}-{first}?")


def merge(spans: Iterable[Span]) -> Spans:
    """Joins spans that touch or overlap, and sorts them."""
    merged: list[Span] = []
    for low, high in sorted(spans):
        if merged and low <= merged[-1][1] + 1:
            merged[-1] = (merged[-1][0], max(high, merged[-1][1]))
        else:
            merged.append((low, high))
    return tuple(merged)


def widen(spans: Spans, by: tuple[int, int]) -> Spans:
    """The totals that these become under any modifier from `by[0]` to `by[1]`."""
    return merge((low + by[0], high + by[1]) for low, high in spans)


def intersect(spans: Iterable[Span], merged: Spans) -> Spans:
    """Returns the totals that are in both. `merged` must come from `merge`, and may be long."""
    found = []
    for low, high in spans:
        index = bisect_left(merged, low, key=lambda span: span[1])
        while index < len(merged) and merged[index][0] <= high:
            found.append((max(low, merged[index][0]), min(high, merged[index][1])))
            index += 1
    return tuple(found)


def invert(merged: Spans) -> Spans:
    """Every total that is not in these spans."""
    lows = [-OPEN, *(high + 1 for _, high in merged)]
    highs = [*(low - 1 for low, _ in merged), OPEN]
    return tuple((low, high) for low, high in zip(lows, highs, strict=True) if low <= high)


def format_spans(spans: Iterable[Span], dash: str = "-") -> str:
    """Writes spans in a form that `parse_range` can read back."""

    def one(low: int, high: int) -> str:
        if high == OPEN:
            return "0 or less, 1+" if low == -OPEN else f"{low}+"
        if low == -OPEN:
            return f"{high} or less"
        return str(low) if low == high else f"{low}{'..' if low < 0 else dash}{high}"

    return ", ".join(one(low, high) for low, high in spans)
