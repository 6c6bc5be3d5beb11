"""Estimates a measured block's height at any width, and how to set its tables. In ems."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from wardenpress.press.screen.measure import MeasuredBlock, MeasuredPart, MeasuredTable
from wardenpress.press.tables import Setting, fold, fold_counts, fold_width
from wardenpress.press.wrapping import ColumnWidths, row_height

TEXT_GAP = 1.4
_COLUMN = 26.0, 30.0
"""The width and height of a typical column."""
_STEP = 0.5
_LONGEST_LINE = 46
_COMFORTABLE_CELL = 13
_CONTINUED = 1.4
"""The line that a title may gain when it is marked as continued."""


class Piece(NamedTuple):
    """A block, a subsection of a long one, or as much of either as goes on one panel."""

    block: int
    parts: range
    titled: bool = True
    """False for a subsection, which has a heading of its own."""

    @property
    def is_continued(self) -> bool:
        return self.titled and self.parts.start > 0


class TableSplit(NamedTuple):
    """A table printed in `folds` parts side by side, each `width` wide."""

    folds: int
    columns: ColumnWidths
    width: float

    def setting(self) -> Setting:
        return Setting(self.folds, self.columns.widths(self.width))


class Estimate(NamedTuple):
    height: float
    paddable_rows: int = 0
    tables: tuple[TableSplit, ...] = ()
    text_columns: int = 1
    penalty: float = 0
    """How badly the width suits it, as the extra height worth spending to avoid that."""


class _Rows(NamedTuple):
    """A table's rows, at one width."""

    head: float
    heights: list[float]
    wrap_penalties: list[float]


class HeightEstimator:
    def __init__(self, measures: Sequence[MeasuredBlock]) -> None:
        self.measures = measures
        self._estimates: dict[tuple[Piece, float], Estimate] = {}
        self._rows: dict[tuple[ColumnWidths, float], _Rows] = {}

    def pieces(self, blocks: Iterable[int]) -> list[Piece]:
        """A block stays whole, unless it is taller than a column should be and has subsections."""
        pieces = []
        for block in blocks:
            _, parts, _, headings, _ = self.measures[block]
            whole = Piece(block, range(len(parts)))
            if headings and self.estimate(whole, _COLUMN[0]).height > _COLUMN[1]:
                spans = map(range, [0, *headings], [*headings, len(parts)])
                pieces += [Piece(block, span, titled=not span.start) for span in spans]
            else:
                pieces.append(whole)
        return pieces

    def estimate(self, piece: Piece, width: float) -> Estimate:
        if (piece, width) not in self._estimates:
            self._estimates[piece, width] = self._estimate(piece, width)
        return self._estimates[piece, width]

    def _estimate(self, piece: Piece, width: float) -> Estimate:
        title, parts, grids, *_ = self.measures[piece.block]
        grids = [grid for grid in grids if _shared(grid.parts, piece.parts)]
        title = title if piece.titled else MeasuredPart(0, ((),))
        height = _height(title, [width]) + (_CONTINUED if piece.is_continued else 0)
        text = [parts[i] for i in piece.parts if not any(i in grid.parts for grid in grids)]
        if any(run.least > width for part in (title, *text) for run in part.cells[0]):
            return Estimate(inf)
        penalty = 2.0 * sum(run.width > width for run in title.cells[0])
        if not grids:
            flowed = _flow(text, width)
            penalty += flowed.penalty
            return flowed._replace(height=height + flowed.height, penalty=penalty)
        height += sum(_height(part, [width]) for part in text)
        paddable = sum(part.paddable for part in text)
        settings: list[TableSplit] = []
        for grid in grids:
            shown, first = _shared(grid.parts, piece.parts), grid.parts.start
            rows = slice(shown.start - first, shown.stop - first)
            table = self._table(grid, parts, rows, width - grid.inset)
            height, paddable = height + table.height, paddable + table.paddable_rows
            settings += table.tables
            penalty += table.penalty
        return Estimate(height, paddable, tuple(settings), penalty=penalty)

    def _table(
        self, grid: MeasuredTable, parts: list[MeasuredPart], rows: slice, width: float
    ) -> Estimate:
        best = Estimate(inf)
        for folds in fold_counts(rows.stop - rows.start):
            each, columns = fold_width(width, folds), grid.columns
            if each < columns.narrowest:
                break
            # Widths are rounded down, so that few are ever worked out.
            is_roomy = each >= columns.widest
            rounded = columns.widest if is_roomy else max(each // _STEP * _STEP, columns.narrowest)
            if (columns, rounded) not in self._rows:
                self._rows[columns, rounded] = _set_rows(grid, parts, rounded)
            head, body, wrap_penalties = self._rows[columns, rounded]
            folded = fold(body[rows], folds)
            height = head + max(map(sum, folded))
            # The first fold must save 15% of the height, and each further one 3%.
            to_beat = best.height * (0.85 if folds == 2 else 0.97)
            if len(folded) == folds and height < to_beat:
                penalty = sum(wrap_penalties[rows]) / folds + height * _emptiness(
                    columns.widest, each
                )
                best = Estimate(
                    height,
                    len(folded[0]),
                    (TableSplit(folds, columns, each if is_roomy else rounded),),
                    penalty=penalty,
                )
        return best


def _shared(one: range, other: range) -> range:
    return range(max(one.start, other.start), min(one.stop, other.stop))


def _set_rows(grid: MeasuredTable, parts: list[MeasuredPart], width: float) -> _Rows:
    widths, rows = grid.columns.widths(width), parts[grid.parts.start : grid.parts.stop]
    narrow = [(n, each) for n, each in enumerate(widths) if each < _COMFORTABLE_CELL]

    def wrap_penalty(row: MeasuredPart) -> float:
        """The penalty for text that is squeezed to a word or two a line."""
        counts = (run.lines(each) for n, each in narrow for run in row.cells[n])
        return sum(0.3 if lines == 2 else lines - 1.5 for lines in counts if lines > 1)

    head = sum(_height(row, widths) for row in grid.head)
    return _Rows(head, [_height(row, widths) for row in rows], list(map(wrap_penalty, rows)))


def _emptiness(needed: float, width: float) -> float:
    """The share of a width that is left empty, beyond a reasonable margin."""
    return max(0, 1 - (needed + 10) / width)


def _flow(text: list[MeasuredPart], width: float) -> Estimate:
    """Long prose in a wide place is set in columns of its own."""
    columns = int(width // _LONGEST_LINE) + 1
    narrow = (width - TEXT_GAP * (columns - 1)) / columns
    flowed = sum(_height(part, [narrow]) for part in text) if columns > 1 else 0
    if flowed > 8 * columns:
        # Columns break only between lines, and leave no line alone.
        return Estimate(flowed / columns + 2.5, text_columns=columns)
    height = sum(_height(part, [width]) for part in text)
    longest = max((run.width for part in text for run in part.cells[0]), default=0)
    penalty = height * _emptiness(longest, width)
    return Estimate(height, sum(part.paddable for part in text), penalty=penalty)


def _height(part: MeasuredPart, widths: Sequence[float]) -> float:
    return part.spacing + row_height(part.cells, widths)
