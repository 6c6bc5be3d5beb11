"""Columns that only spreadsheets have: a range's two ends side by side, and weights."""

import re
from fractions import Fraction
from itertools import pairwise

from wardenpress.exchange.importing.sheet import Line
from wardenpress.read.grid.marks import read_mark

_FROM = re.compile(r"(?i)(?:\w+ )?(?:from|min(?:imum)?|low|start|von|de|от)(?: \w+)?").fullmatch
_TO = re.compile(r"(?i)(?:\w+ )?(?:to|max(?:imum)?|high|end|bis|à|a|до)(?: \w+)?").fullmatch
_WEIGHT_HEAD = re.compile(
    r"(?i)(?:weight(?:ing)?|chance|probability|odds|frequency|likelihood|percent(?:age)?)s?"
    r"(?: ?\(?%\)?)?"
).fullmatch
_WEIGHT = re.compile(r"([0-9]{1,9}(?:[.,][0-9]{1,9})?) ?%?").fullmatch
_WHOLE = re.compile(r"-?[0-9]{1,9}").fullmatch


def join_ends(lines: list[Line]) -> list[Line]:
    """`From | To`, or two unnamed columns that count on from row to row, become one of ranges."""
    head = lines[0].cells
    named = (i for i, (low, high) in enumerate(pairwise(head)) if _FROM(low) and _TO(high))
    at = next(named, 0)
    if len(head) < 3:
        return lines
    has_header = not _WHOLE(head[at])
    ends = [line.cells[at : at + 2] for line in lines[has_header:]]
    if not (ends and all(_WHOLE(low) and (_WHOLE(high) or not high) for low, high in ends)):
        return lines
    is_named = _FROM(head[at]) and _TO(head[at + 1])
    is_unnamed = not (has_header and head[at + 1]) and _runs_on(ends)
    # After a roll column, a Min and a Max are results.
    if not (is_named or is_unnamed) or (at and read_mark(lines[-1].cells[0])):
        return lines
    ranges = [
        f"{low}{'..' if low[0] == '-' else '-'}{high}" if high not in ("", low) else low
        for low, high in ends
    ]
    cells = [head[at] if not _FROM(head[at]) else "Roll"] * has_header + ranges
    return [
        Line(line.number, [cell, *line.cells[:at], *line.cells[at + 2 :]])
        for line, cell in zip(lines, cells, strict=True)
    ]


def _runs_on(ends: list[list[str]]) -> bool:
    """Most rows start one past the end of the row above."""
    spans = [(int(low), int(high or low)) for low, high in ends]
    steps = [after[0] - before[1] == 1 for before, after in pairwise(spans)]
    return sum(steps) * 2 > len(steps) and all(low <= high or not high for low, high in spans)


def weight_column(lines: list[Line]) -> tuple[int, list[str]] | None:
    """The column that is headed as weights and holds them, and each one as a plain number."""
    for index, head in enumerate(lines[0].cells):
        if not _WEIGHT_HEAD(head):
            continue
        typed = [_WEIGHT(line.cells[index]) for line in lines[1:]]
        weights = [match[1].replace(",", ".") if match else "" for match in typed]
        if sum(bool(w and Fraction(w)) for w in weights) * 2 > len(typed):
            return index, [
                w or line.cells[index] for w, line in zip(weights, lines[1:], strict=True)
            ]
    return None
