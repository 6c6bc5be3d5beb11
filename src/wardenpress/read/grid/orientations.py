"""The ways to lay a grid out so that its numbers run down a column of their own."""

import re
from collections.abc import Iterator

from wardenpress.read.grid.model import BLANK, MOST_HEADER_ROWS, Cell, Cells, Grid
from wardenpress.read.grid.notation import recognise_range

_DIGITS = re.compile(r"^([1-6]) ?[-–.,/:] ?([1-6])$")
_NUMBERED = re.compile(
    r"([0-9]{1,3}(?: ?[-–—,] ?[0-9]{1,3})*\+?)(?:[.):]\s*(?![0-9])|[.):]?\s+(?:[-–—:=]\s+)?)(\S.*)",
    re.DOTALL,
)

_LEAST_D66_ROWS = 12
"""With fewer rows, cells like `1-2` are more likely ranges than the two dice of a d66."""
_NUMBERED_SHARE_OF_FILLED = 0.6
_NUMBERED_SHARE_OF_ROWS = 0.4
"""A column is split only if this many cells start with a number: a few results, such as `3 wolves`,
do so by chance.
"""


def cells_of(grid: Grid) -> list[Cells]:
    """The grid's cells, padded to a rectangle, without the rows and columns that are empty."""
    width = max(map(len, grid.rows), default=0)
    rows = []
    for row, (texts, line) in enumerate(zip(grid.rows, grid.lines, strict=True)):
        cells = [
            Cell(
                text,
                grid.written.get((row, column), text),
                (row, column),
                line,
                recognise_range(text),
            )
            for column, text in enumerate(map(str.strip, texts))
        ]
        if any(cell.written for cell in cells):
            rows.append(cells + [BLANK._replace(line=line)] * (width - len(cells)))
    used = [column for column in range(width) if any(row[column].written for row in rows)]
    return [row if len(used) == width else [row[column] for column in used] for row in rows]


def orientations(rows: list[Cells]) -> Iterator[list[Cells]]:
    """The grid as it is; then transposed; then with cells like `1. Wolves` split in two."""
    yield _joined_digits(rows)
    if any(
        sum(bool(cell.range) for cell in row) >= max(2, len(row) - 2)
        for row in rows[:MOST_HEADER_ROWS]
    ):
        yield list(zip(*rows, strict=True))
    columns: list[Cells] = []
    for column in zip(*rows, strict=True):
        matches = [None if cell.range else _NUMBERED.fullmatch(cell.text) for cell in column]
        count = sum(map(bool, matches))
        filled = sum(bool(cell.text) for cell in column)
        if count >= max(2, _NUMBERED_SHARE_OF_FILLED * filled, _NUMBERED_SHARE_OF_ROWS * len(rows)):
            columns += zip(*map(_split_number, column, matches), strict=True)
        else:
            columns.append(column)
    if rows and len(columns) > len(rows[0]):
        yield list(zip(*columns, strict=True))


def _joined_digits(rows: list[Cells]) -> list[Cells]:
    """A d66 may be numbered 1-1, 1-2 and so on, which are no ranges."""
    if sum(bool(_DIGITS.match(row[0].text)) for row in rows) < max(_LEAST_D66_ROWS, len(rows) - 2):
        return rows
    texts = [[_DIGITS.sub(r"\1\2", cell.text) for cell in row] for row in rows]
    return [
        [cell._replace(range=recognise_range(text)) for cell, text in zip(row, own, strict=True)]
        for row, own in zip(rows, texts, strict=True)
    ]


def _split_number(cell: Cell, match: re.Match[str] | None) -> tuple[Cell, Cell]:
    if not match:
        return BLANK._replace(line=cell.line), cell
    # Emphasis around the number alone (`**1.** Wolves`) is removed with it. Emphasis around the
    # whole cell stays.
    number = rf"{re.escape(match[1])}[.):]?"
    written = re.sub(
        rf"^(?:(\W+){number}\1[.):]?|(\W*){number})\s*(?:[-–—:=]\s+)?", r"\2", cell.written
    )
    roll = Cell(match[1], match[1], None, cell.line, recognise_range(match[1]))
    return roll, Cell(match[2], written, cell.at, cell.line)
