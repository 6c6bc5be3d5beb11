"""Fits tables to a booklet's page: widths, folds, smaller type, and where they may break."""

from collections.abc import Sequence
from statistics import median
from xml.etree.ElementTree import Element

from wardenpress.press.booklet.wide_tables import column_groups, grid_of, span, split_table
from wardenpress.press.elements import classes
from wardenpress.press.glyphs import text_width
from wardenpress.press.tables import Setting, fold_counts, fold_width, plain_rows, set_table
from wardenpress.press.wrapping import (
    SPACE,
    CellText,
    ColumnWidths,
    row_height,
    run_of,
    split_words,
)

COLUMN_GAP = 1.5
# In ems, and near enough to the styles for choosing widths; the layout is verified afterwards.
_LEADING, _CELL_PADDING, _ROW_PADDING, _INDENT = 1.25, 0.7, 0.3, 1.9
_BOLD = 1.12
_BOLD_TAGS = ("th", "b", "strong", "a")
_SMALLEST = 0.82
"""A table that needs smaller type than this is split."""
_WORTH_FOLDING = 12
_TWO_LINES = 0.6
"""Of a sentence's length, since lines are never quite full."""
_ROOMY_COLUMN = 9
"""In ems. A column of sentences asks for this, or for enough to set each in two lines."""


def fit_tables(text: Element, width: float, height: float, figure: Element | None = None) -> None:
    """The page's `width` and `height` are in ems."""
    for block in text:
        names = classes(block)
        if block.tag == "table":
            _fit(block, width, height, figure)
        elif "columns" in names:
            fit_tables(block, (width - COLUMN_GAP) / 2, height)
        elif len(block):
            is_indented = "callout" in names or block.tag in ("li", "dd", "blockquote")
            holder = block if block.tag == "figure" else figure
            fit_tables(block, width - _INDENT * is_indented, height, holder)


def least_width(table: Element) -> float:
    """In ems. In less, its words would be crowded or broken."""
    return ColumnWidths(_cells(table)).narrowest if table.find(".//tr/*") is not None else 0


def _fit(table: Element, width: float, height: float, figure: Element | None) -> None:
    cells = _cells(table)
    if not cells or not cells[0] or table.find(".//table") is not None:
        return
    least = [_readable_width(column) for column in zip(*cells, strict=True)]
    if sum(least) * _SMALLEST > width and len(groups := column_groups(least, width)) > 1:
        parts = [(part, _cells(part)) for part in split_table(table, groups)]
        scale = min(_scale(ColumnWidths(each), width) for _, each in parts)
        for part, each in parts:
            _set(part, each, scale, width, height, None)
    else:
        _set(table, cells, _scale(ColumnWidths(cells), width), width, height, figure)


def _readable_width(column: Sequence[CellText]) -> float:
    """Sentences need room for a few words on a line, and not only for their longest word."""
    usual = median(run.width for cell in column for run in cell)
    narrowest = ColumnWidths([[cell] for cell in column]).narrowest
    return max(narrowest, min(usual * _TWO_LINES, _ROOMY_COLUMN))


def _scale(columns: ColumnWidths, width: float) -> float:
    if columns.narrowest <= width:
        return 1
    return max(int(100 * width / columns.narrowest) / 100, 0.7)


def _set(
    table: Element,
    cells: list[list[CellText]],
    scale: float,
    width: float,
    height: float,
    figure: Element | None,
) -> None:
    columns = ColumnWidths(cells)
    if scale < 1:
        _style(table, f"font-size: {scale}em")
        width, height = width / scale, height / scale
    head, body = plain_rows(table) or ([], [])
    counts = fold_counts(len(body)) if len(body) >= _WORTH_FOLDING else ()
    folds = max((n for n in counts if columns.widest <= fold_width(width, n)), default=1)
    # Folded parts cannot run on to the next page in any order that a reader would follow.
    if len(cells) / folds * (_LEADING + _ROW_PADDING) > 0.8 * height:
        folds = 1
    widths = columns.widths(fold_width(width, folds))
    heights = [row_height(row, widths) + _ROW_PADDING for row in cells]
    for row, tall in zip(body, heights[len(head) :], strict=False):
        if tall > height / 5:
            _style(row, "break-inside: auto")
    set_table(table, Setting(folds, widths))
    if folds == 1 and sum(heights) < height / 2:
        _style(table if figure is None else figure, "break-inside: avoid")


def _cells(table: Element) -> list[list[CellText]]:
    return [[_cell(each) for each in row] for row in grid_of(table)]


def _cell(cell: Element) -> CellText:
    is_bold = "data-range" in cell.attrib or any(each.tag in _BOLD_TAGS for each in cell.iter())
    words = split_words("".join(cell.itertext()).replace("\n", " ").strip())
    share = (_BOLD if is_bold else 1) / span(cell, "colspan")
    widths = [text_width(word) * share for word in words]
    widths += [6.0 for _ in cell.iter("img")] or [0.0] * (not widths)
    widths[-1] += SPACE + 1.5 * len(cell.findall(".//*[@class='folio']"))
    return (run_of(widths, _LEADING, _CELL_PADDING),)


def _style(element: Element, declaration: str) -> None:
    element.set("style", f"{element.get('style', '')}; {declaration}")
