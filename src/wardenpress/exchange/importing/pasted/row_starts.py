"""Which lines of pasted text start a row. A wrapped line may begin with a number too."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wardenpress.dice import RangeError, parse_range

_NUMBER = r"[-−]?[0-9]{1,6}"
_START = re.compile(
    rf"\s*\(?(?P<range>(?:[<>]=?|[≤≥])?{_NUMBER}"
    r"(?: ?(?:[-‐‑‒–—−]|\.\.|to) ?[0-9]{1,6}(?![0-9d]))?"
    r"(?:\+| (?:or|and) (?:less|lower|fewer|below|under|more|higher|greater|above|over|up))?"
    r"(?:, ?[0-9]{1,2}(?=[,\s]))*)(?P<mark>[.):]| ?[-–—](?=\s))?(?:\s+|$)"
)
_LOOK_BACK = 8


class RowStart(NamedTuple):
    line: int
    """From 0."""
    label: str
    low: int
    high: int
    punctuation: str
    end: int
    """Where the row's text begins in the line."""
    initial: str
    """The first character of the row's text."""

    def leads_to(self, other: "RowStart") -> bool:
        """Whether the other comes next, on a plain die or on one that is read as digits."""
        step = other.low - self.high
        return (
            step == 1 or (step == 5 and self.high % 10 == 6) or (step, self.high % 100) == (45, 66)
        )


def possible_starts(lines: Sequence[str]) -> list[RowStart]:
    starts: list[RowStart] = []
    for index, line in enumerate(lines):
        if not (match := _START.match(line)):
            continue
        label = match["range"]
        try:
            spans = parse_range(label, 100 if label.endswith("00") else 10 if starts else 0)
        except RangeError:
            # A range that runs backwards is a row all the same, and its fault is reported.
            spans = ((0, 0),)
        below = "".join(lines[index + 1 : index + 2]).strip()
        text = line[match.end() :] or ("" if _START.match(below) else below)
        ends = spans[0][0], spans[0][1]
        starts.append(RowStart(index, label, *ends, match["mark"] or "", match.end(), text[:1]))
    # A dash after one row's number means "or less". After several, it is punctuation.
    dashed = [at for at, start in enumerate(starts) if start.punctuation in ("-", "–", "—")]
    if len(dashed) == 1 and (start := starts[dashed[0]]).label.isdecimal():
        starts[dashed[0]] = start._replace(label=f"{start.label} or less", punctuation="")
    return starts


def start_with_capitals(starts: Sequence[RowStart]) -> bool:
    return sum(s.initial.isupper() for s in starts) >= sum(s.initial.islower() for s in starts) / 2


def row_starts(starts: Sequence[RowStart]) -> list[RowStart]:
    """Picks the lines that really start rows: those that best count upwards and look alike."""
    if not starts:
        return []
    punctuation = Counter(start.punctuation for start in starts).most_common(1)[0][0]
    capitals = start_with_capitals(starts)
    scores: list[float] = []
    before: list[int] = []
    for index, start in enumerate(starts):
        options = [(0.0, -1)]
        for earlier in range(max(0, index - _LOOK_BACK), index):
            options.append((scores[earlier] + _sequence_score(starts[earlier], start), earlier))
        score, earlier = max(options)
        scores.append(score + _appearance_score(start, punctuation, capitals))
        before.append(earlier)
    chosen, index = [], max(range(len(starts)), key=lambda each: (scores[each], each))
    while index >= 0:
        chosen.append(starts[index])
        index = before[index]
    return chosen[::-1]


def _sequence_score(before: RowStart, after: RowStart) -> float:
    if before.leads_to(after):
        return 2
    is_leap = after.low > 2 * before.high + 10 and after.label.isdecimal()
    return -1.5 if is_leap else -0.5


def _appearance_score(start: RowStart, punctuation: str, capitals: bool) -> float:
    """How much a line looks like a row. Above 0.5, it is one even if its number is out of order."""
    if not start.initial or start.punctuation != punctuation:
        return -1
    if start.initial.islower() and capitals:
        return -0.75
    if punctuation or not start.label.isdecimal():
        return 3.5
    return 0 if start.initial.islower() else 0.75
