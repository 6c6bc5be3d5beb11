"""The labels and values in a small table."""

from wardenpress.markup.tables.pipes import PipeTable
from wardenpress.markup.to_cell import cell_markdown, escape_cell
from wardenpress.read.entries.stats.lines import (
    LineStats,
    Pair,
    is_label,
    line_stats,
    starts_with_number,
)

_MOST_CELLS = 80
_Rows = list[list[str]]


def table_stats(table: PipeTable) -> LineStats | None:
    """The labels may stand above their values, beside them, or in the same cells."""
    if len(table.rows) * len(table.aligns) > _MOST_CELLS:
        return None
    typed = [[_cell(table, r, c) for c in range(len(row))] for r, row in enumerate(table.rows)]
    rows = [row + [""] * (len(table.aligns) - len(row)) for row in typed if any(row)]
    if not rows:
        return None
    # A heading such as `Stat | Value` is no pair.
    is_headed = table.has_header and any(typed[0]) and "**" not in rows[0][0]
    is_headed = is_headed and not any(map(starts_with_number, rows[0]))
    readings = (_above(rows), _beside(rows[is_headed:]), _within(rows))
    pairs = max(readings, key=_numbers)
    return LineStats(tuple(pairs), True) if len(pairs) > 1 and _numbers(pairs) else None


def _cell(table: PipeTable, row: int, column: int) -> str:
    tokens = table.marked.get((row, column))
    return escape_cell(table.rows[row][column]) if tokens is None else cell_markdown(tokens)


def _numbers(pairs: list[Pair]) -> int:
    return sum(bool(starts_with_number(value)) for _, value in pairs)


def _above(rows: _Rows) -> list[Pair]:
    if len(rows) % 2:
        return []
    both = zip(rows[::2], rows[1::2], strict=True)
    return _labelled([pair for labels, values in both for pair in zip(labels, values, strict=True)])


def _beside(rows: _Rows) -> list[Pair]:
    if not rows or len(rows[0]) % 2:
        return []
    return _labelled([pair for row in rows for pair in zip(row[::2], row[1::2], strict=True)])


def _within(rows: _Rows) -> list[Pair]:
    pairs: list[Pair] = []
    for stats in (line_stats(cell) for row in rows for cell in row if cell):
        if not stats or stats.rest:
            return []
        pairs += stats.pairs
    return pairs


def _labelled(cells: list[Pair]) -> list[Pair]:
    """Nothing, unless every value has a label of its own."""
    pairs = [(label.strip("*: "), value) for label, value in cells if value]
    labels = {label for label, _ in pairs}
    return pairs if len(labels) == len(pairs) and all(map(is_label, labels)) else []
