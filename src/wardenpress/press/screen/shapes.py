"""How tall a measured block is at any width, and how its tables are then set. In ems."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from wardenpress.press.screen.measure import Grid, Measure, Part
from wardenpress.press.tables import Setting, fold, fold_counts, fold_width
from wardenpress.press.wrapping import Columns, row_height

TEXT_GAP = 1.4
_LONGEST_LINE = 46
_WORTH_FOLDING = 0.85
_COMFORTABLE_CELL = 13
_CONTINUED = 1.4
"""The line that a title may gain when it is marked as continued."""


class Piece(NamedTuple):
    """A block, or as much of it as goes on one panel."""

    block: int
    parts: range


class Shape(NamedTuple):
    height: float
    airy_rows: int = 0
    tables: tuple[Setting, ...] = ()
    text_columns: int = 1
    ugliness: float = 0
    """The height that it would be worth to set it in a place of better width."""


class _Rows(NamedTuple):
    """A table's rows, with one set of column widths."""

    widths: list[float]
    head: float
    heights: list[float]
    cramps: list[float]


class Shaper:
    def __init__(self, measures: Sequence[Measure]) -> None:
        self.measures = measures
        self._shapes: dict[tuple[Piece, float], Shape] = {}
        self._rows: dict[tuple[Columns, float], _Rows] = {}

    def whole(self, block: int) -> Piece:
        return Piece(block, range(len(self.measures[block].parts)))

    def shape(self, piece: Piece, width: float) -> Shape:
        if (piece, width) not in self._shapes:
            self._shapes[piece, width] = self._shape(piece, width)
        return self._shapes[piece, width]

    def _shape(self, piece: Piece, width: float) -> Shape:
        title, parts, grids = self.measures[piece.block]
        height = _height(title, [width]) + (_CONTINUED if piece.parts.start else 0)
        text = [parts[i] for i in piece.parts if not any(i in grid.parts for grid in grids)]
        if any(run.least > width for part in (title, *text) for run in part.cells[0]):
            return Shape(inf)
        ugliness = 2.0 * sum(run.width > width for run in title.cells[0])
        if len(text) == len(piece.parts):
            flowed = _flow(text, width)
            return flowed._replace(
                height=height + flowed.height, ugliness=ugliness + flowed.ugliness
            )
        height += sum(_height(part, [width]) for part in text)
        airy = sum(part.airy for part in text)
        settings: list[Setting] = []
        for grid in grids:
            start = max(grid.parts.start, piece.parts.start) - grid.parts.start
            stop = min(grid.parts.stop, piece.parts.stop) - grid.parts.start
            if start < stop:
                table = self._table(grid, parts, slice(start, stop), width - grid.inset)
                height, airy = height + table.height, airy + table.airy_rows
                settings += table.tables
                ugliness += table.ugliness
        return Shape(height, airy, tuple(settings), ugliness=ugliness)

    def _table(self, grid: Grid, parts: list[Part], rows: slice, width: float) -> Shape:
        best = Shape(inf)
        for folds in fold_counts(rows.stop - rows.start):
            each = round(fold_width(width, folds), 3)
            if each < grid.columns.narrowest:
                break
            if (grid.columns, each) not in self._rows:
                self._rows[grid.columns, each] = _set_rows(grid, parts, each)
            widths, head, body, cramps = self._rows[grid.columns, each]
            folded = fold(body[rows], folds)
            height = head + max(map(sum, folded))
            # A second fold must earn its place; after that, any gain will do.
            if len(folded) == folds and height < best.height * (
                _WORTH_FOLDING if folds == 2 else 0.97
            ):
                ugliness = sum(cramps[rows]) / folds + height * _emptiness(
                    grid.columns.widest, each
                )
                best = Shape(height, len(folded[0]), (Setting(folds, widths),), ugliness=ugliness)
        return best


def _set_rows(grid: Grid, parts: list[Part], width: float) -> _Rows:
    widths, rows = grid.columns.widths(width), parts[grid.parts.start : grid.parts.stop]
    narrow = [(n, each) for n, each in enumerate(widths) if each < _COMFORTABLE_CELL]

    def cramp(row: Part) -> float:
        """For text that is squeezed to a word or two a line."""
        counts = (run.lines(each) for n, each in narrow for run in row.cells[n])
        return sum(0.3 if lines == 2 else lines - 1.5 for lines in counts if lines > 1)

    head = sum(_height(row, widths) for row in grid.head)
    return _Rows(widths, head, [_height(row, widths) for row in rows], list(map(cramp, rows)))


def _emptiness(needed: float, width: float) -> float:
    return max(0, 1 - (needed + 10) / width)


def _flow(text: list[Part], width: float) -> Shape:
    """Long prose in a wide place is set in columns of its own."""
    columns = int(width // _LONGEST_LINE) + 1
    narrow = (width - TEXT_GAP * (columns - 1)) / columns
    flowed = sum(_height(part, [narrow]) for part in text) if columns > 1 else 0
    if flowed > 8 * columns:
        # Columns break only between lines, and leave no line alone.
        return Shape(flowed / columns + 2.5, text_columns=columns)
    height = sum(_height(part, [width]) for part in text)
    longest = max((run.width for part in text for run in part.cells[0]), default=0)
    ugliness = height * _emptiness(longest, width)
    return Shape(height, sum(part.airy for part in text), ugliness=ugliness)


def _height(part: Part, widths: Sequence[float]) -> float:
    return part.spacing + row_height(part.cells, widths)
