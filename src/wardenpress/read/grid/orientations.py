"""The ways to lay a grid out so that its numbers run down a column of their own."""

import re
from collections.abc import Iterator

from wardenpress.read.grid.notation import read_mark
from wardenpress.read.grid.values import BLANK, Cell, Cells, Grid

_DIGITS = re.compile(r"^([1-6]) ?[-–.,/:] ?([1-6])$")
_NUMBERED = re.compile(
    r"([0-9]{1,3}(?: ?[-–—,] ?[0-9]{1,3})*\+?)(?:[.):]\s*(?![0-9])|[.):]?\s+(?:[-–—:=]\s+)?)(\S.*)",
    re.DOTALL,
)


def cells_of(grid: Grid) -> list[Cells]:
    """A rectangle, without the rows and columns that are empty."""
    width = max(map(len, grid.rows), default=0)
    rows = []
    for row, (texts, line) in enumerate(zip(grid.rows, grid.lines, strict=True)):
        cells = [
            Cell(text, grid.written.get((row, column), text), (row, column), line, read_mark(text))
            for column, text in enumerate(map(str.strip, texts))
        ]
        if any(cell.written for cell in cells):
            rows.append(cells + [BLANK._replace(line=line)] * (width - len(cells)))
    used = [column for column in range(width) if any(row[column].written for row in rows)]
    return [row if len(used) == width else [row[column] for column in used] for row in rows]


def turns(rows: list[Cells]) -> Iterator[list[Cells]]:
    """As it stands, on its side, and with numbers parted from the text that they begin."""
    yield _joined_digits(rows)
    if any(sum(bool(cell.mark) for cell in row) >= max(2, len(row) - 2) for row in rows[:3]):
        yield list(zip(*rows, strict=True))
    parted: list[Cells] = []
    for column in zip(*rows, strict=True):
        matches = [None if cell.mark else _NUMBERED.fullmatch(cell.text) for cell in column]
        count = sum(map(bool, matches))
        if count >= max(2, 0.6 * sum(bool(cell.text) for cell in column), 0.4 * len(rows)):
            parted += zip(*map(_part, column, matches), strict=True)
        else:
            parted.append(column)
    if rows and len(parted) > len(rows[0]):
        yield list(zip(*parted, strict=True))


def _joined_digits(rows: list[Cells]) -> list[Cells]:
    """A d66 may be numbered 1-1, 1-2 and so on, which are no ranges."""
    if sum(bool(_DIGITS.match(row[0].text)) for row in rows) < max(12, len(rows) - 2):
        return rows
    texts = [[_DIGITS.sub(r"\1\2", cell.text) for cell in row] for row in rows]
    return [
        [cell._replace(mark=read_mark(text)) for cell, text in zip(row, own, strict=True)]
        for row, own in zip(rows, texts, strict=True)
    ]


def _part(cell: Cell, match: re.Match[str] | None) -> tuple[Cell, Cell]:
    if not match:
        return BLANK._replace(line=cell.line), cell
    # Whatever marks wrap the number go with it if they close there, and stay if they do not.
    number = rf"{re.escape(match[1])}[.):]?"
    written = re.sub(
        rf"^(?:(\W+){number}\1[.):]?|(\W*){number})\s*(?:[-–—:=]\s+)?", r"\2", cell.written
    )
    roll = Cell(match[1], match[1], None, cell.line, read_mark(match[1]))
    return roll, Cell(match[2], written, cell.at, cell.line)
