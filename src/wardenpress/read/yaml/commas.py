"""Finds text that YAML has split in two, since within [ ] or { } every comma ends an item."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.read.yaml.quoting import quote

_CLOSERS = {"(": ")", "“": "”", "„": "“”", "«": "»", "‘": "’", '"': '"'}
_MOST_PIECES = 12
# A file with none of these is not parsed a second time. Each starts with one fixed character,
# which a search finds quickly.
_WORTH_A_LOOK = (
    re.compile(r",(?<=\d,)\d"),
    *(re.compile(rf"\{opener}[^()“”»’,]{{0,200}},") for opener in "(“„«‘"),
    re.compile(r'"(?<=\w ")[^",]{0,200},'),
    re.compile(r"rows:\s*\["),
)
_THOUSANDS = re.compile(r"0\d\d(?!\d)|\d{3}(?:\s+\D|[^\W\d])")
_DICE = re.compile(r"d[\d%F]")


class _Piece(NamedTuple):
    text: str
    line: int
    start: int
    end: int
    """The piece's line, and its first and last columns in that line, all count from 0."""


_Run = list[_Piece]
"""Unquoted texts with nothing but commas between them."""


def split_texts(file: str, text: str) -> Iterator[Problem]:
    if not (("[" in text or "{" in text) and any(each.search(text) for each in _WORTH_A_LOOK)):
        return
    lines = text.split("\n")
    by_line: dict[int, list[_Run]] = {}
    for pieces, is_rows, is_spaced in _collections(text):
        for run in _runs(pieces, lines):
            for group in _belonging_together(run, is_rows and len(run) == len(pieces), is_spaced):
                by_line.setdefault(group[0].line, []).append(group)
    for number, groups in by_line.items():
        line = lines[number]
        groups.sort(key=lambda group: group[0].start)
        whole = _whole(groups[0], line)
        message = f"YAML splits '{whole[:60]}' at its comma, as it is within brackets"
        hint = f"If it is one text, put it in quotes: {_corrected(line, groups)}"
        column = groups[0][0].end + 1
        yield Problem(Code.CUT_TEXT, message, file, number + 1, hint, "warning", 0, column)


def _collections(text: str) -> Iterator[tuple[_Run, bool, bool]]:
    """Yields three things for each pair of brackets.

    They are the unquoted texts inside, whether those are a table's rows, and whether the author
    puts a space after the commas that separate items.
    """
    opened: list[tuple[_Run, bool, list[bool]]] = []
    before: Any = None
    event: Any
    for event in yaml.parse(text, yaml.CBaseLoader):
        is_scalar = isinstance(event, yaml.ScalarEvent)
        if isinstance(event, yaml.CollectionStartEvent):
            is_list = isinstance(event, yaml.SequenceStartEvent)
            if opened or event.flow_style:
                opened.append(([], is_list and getattr(before, "value", "") == "rows", []))
        elif opened and isinstance(event, yaml.CollectionEndEvent):
            pieces, is_rows, spaces = opened.pop()
            yield pieces, is_rows, any(spaces)
        elif opened and is_scalar and event.value:
            start, end = event.start_mark, event.end_mark
            if type(before) is type(event):
                gap = start.line - before.end_mark.line or start.column - before.end_mark.column - 1
                opened[-1][2].append(gap > 0)
            if not event.style and start.line == end.line:
                opened[-1][0].append(_Piece(event.value, start.line, start.column, end.column))
        before = event


def _runs(pieces: _Run, lines: list[str]) -> Iterator[_Run]:
    run: _Run = []
    for piece in (each for each in pieces if each.line < len(lines)):
        is_beside = run and run[-1].line == piece.line
        if run and not (is_beside and lines[piece.line][run[-1].end : piece.start].strip() == ","):
            yield run
            run = []
        run.append(piece)
    if run:
        yield run


def _belonging_together(run: _Run, is_rows: bool, is_spaced: bool) -> Iterator[_Run]:
    # If most rows start with a capital, one that does not is the end of the row before.
    capitals = sum(piece.text[0].isupper() for piece in run)
    by_case = is_rows and run[0].text[0].isupper() and capitals > len(run) / 2
    first = 0
    while first < len(run):
        last = first
        while True:
            last = _closing_piece(run, last)
            if last + 1 == len(run):
                break
            piece, after = run[last], run[last + 1]
            is_lower = after.text[0].islower() and not _DICE.match(after.text)
            if not (_is_one_number(piece, after, is_spaced) or (by_case and is_lower)):
                break
            last += 1
        if last > first:
            yield run[first : last + 1]
        first = last + 1


def _is_one_number(piece: _Piece, after: _Piece, is_spaced: bool) -> bool:
    """Says whether a comma split one number, such as 1,000 or 2,5.

    In a list that has no spaces at all, only a group of thousands counts.
    """
    is_tight = after.start == piece.end + 1 and piece.text[-1].isdigit() and after.text[0].isdigit()
    return is_tight and (is_spaced or bool(_THOUSANDS.match(after.text)))


def _closing_piece(run: _Run, first: int) -> int:
    """Finds the piece that closes a quotation or parenthesis that `first` leaves open.

    It returns `first` if there is none.
    """
    text = run[first].text
    for opener, closers in _CLOSERS.items():
        if _is_open(text, opener, closers):
            joined = text
            for index in range(first + 1, min(first + _MOST_PIECES, len(run))):
                joined += run[index].text
                if not _is_open(joined, opener, closers):
                    return index
    return first


def _is_open(text: str, opener: str, closers: str) -> bool:
    if opener == closers:
        # A quotation mark after a digit means inches.
        return len(re.findall(r'(?<!\d)"', text)) % 2 == 1
    return text.count(opener) > sum(map(text.count, closers))


def _whole(group: _Run, line: str) -> str:
    return line[group[0].start : group[-1].end]


def _corrected(line: str, groups: list[_Run]) -> str:
    """Returns the line with quotes added. For a long line, it returns only the first text."""
    if len(line) > 200:
        return quote(_whole(groups[0], line)[:200])
    for group in reversed(groups):
        line = line[: group[0].start] + quote(_whole(group, line)) + line[group[-1].end :]
    return line.strip()
