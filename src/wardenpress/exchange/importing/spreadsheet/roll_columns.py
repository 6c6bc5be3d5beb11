"""Repairs roll columns that a spreadsheet has changed, or that are split into From and To."""

import re
from itertools import pairwise

from wardenpress.exchange.importing.spreadsheet.worksheet import SourceRow
from wardenpress.read.grid.notation import recognise_range

_FROM = re.compile(r"(?i)(?:\w+ )?(?:from|min(?:imum)?|low|start|von|de|от)(?: \w+)?").fullmatch
_TO = re.compile(r"(?i)(?:\w+ )?(?:to|max(?:imum)?|high|end|bis|à|a|до)(?: \w+)?").fullmatch
_POINT_ZERO = re.compile(r"^([0-9]+)[.,]00?$")
_WHOLE = re.compile(r"-?[0-9]{1,9}").fullmatch


def is_end_heading(cell: str) -> bool:
    return bool(_FROM(cell) or _TO(cell))


def whole_numbers(lines: list[SourceRow]) -> list[SourceRow]:
    """Stored as numbers, the roll 1 may come back as 1.0, and the 00 after 99 as 0."""
    rolls = [_POINT_ZERO.sub(r"\1", line.cells[0]) for line in lines]
    pairs = pairwise(["", *rolls])
    rolls = ["00" if roll == "0" and above.endswith("99") else roll for above, roll in pairs]
    return [SourceRow(n, [roll, *cells[1:]]) for roll, (n, cells) in zip(rolls, lines, strict=True)]


def join_ends(lines: list[SourceRow]) -> list[SourceRow]:
    """Joins two columns into one of ranges: `From | To`, or an unnamed pair that counts upwards."""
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
    if not (is_named or is_unnamed) or (at and recognise_range(lines[-1].cells[0])):
        return lines
    ranges = [
        f"{low}{'..' if low[0] == '-' else '-'}{high}" if high not in ("", low) else low
        for low, high in ends
    ]
    cells = [head[at] if not _FROM(head[at]) else "Roll"] * has_header + ranges
    return [
        SourceRow(line.number, [cell, *line.cells[:at], *line.cells[at + 2 :]])
        for line, cell in zip(lines, cells, strict=True)
    ]


def _runs_on(ends: list[list[str]]) -> bool:
    """Whether most rows start one past the end of the row above."""
    spans = [(int(low), int(high or low)) for low, high in ends]
    steps = [after[0] - before[1] == 1 for before, after in pairwise(spans)]
    return sum(steps) * 2 > len(steps) and all(low <= high or not high for low, high in spans)
