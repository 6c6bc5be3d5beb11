"""Fits tables to a booklet's page: widths, folds, smaller type, and where they may break."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple
from xml.etree.ElementTree import Element

from wardenpress.press.booklet.wide_tables import (
    column_groups,
    grid_of,
    key_columns,
    span,
    split_table,
)
from wardenpress.press.elements import add_class, classes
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
_WORTH_FOLDING = 8
_MANY_PICTURES = 4
"""In rows. So many pictures are kept small, so that several share a page."""
_SHORT = 12
"""A table of no more rows is not divided between pages, unless that leaves half of one empty."""
_TWO_LINES, _RAGGED = 0.5, 2.5
"""Of a sentence's length, and ems more, since lines are never quite full."""
_ROOMY_COLUMN = 9
"""In ems. A column of sentences asks for this, or for enough to set each in two lines."""
_PICTURE_WIDTH, _PICTURE_HEIGHT, _BLANK_WIDTH, _BLANK_HEIGHT = 6.0, 7.0, 8.0, 2.0
"""In ems, for a picture in a cell, and for a cell that is left to be written in."""


class TableSize(NamedTuple):
    """In ems."""

    width: float
    """What it needs to have each row on one line."""
    least_width: float
    cells: list[list[CellText]]

    def height(self, width: float) -> float:
        widths = ColumnWidths(self.cells).widths(width)
        return sum(row_height(row, widths) + _ROW_PADDING for row in self.cells)


def fit_tables(text: Element, width: float, height: float, figure: Element | None = None) -> None:
    """The page's `width` and `height` are in ems."""
    for block in text:
        names = classes(block)
        if block.tag == "table":
            _fit(block, width, height, figure)
        elif "data-width" in block.attrib:
            fit_tables(block, float(block.attrib["data-width"]), height, figure)
        elif "columns" in names:
            fit_tables(block, (width - COLUMN_GAP) / 2, height)
        elif len(block):
            is_indented = "callout" in names or block.tag in ("li", "dd", "blockquote")
            holder = block if block.tag == "figure" else figure
            fit_tables(block, width - _INDENT * is_indented, height, holder)


def least_width(table: Element) -> float:
    """In ems. In less, its words would be crowded or broken."""
    return ColumnWidths(_cells(table)).narrowest if table.find(".//tr/*") is not None else 0


def size_of(table: Element) -> TableSize | None:
    """None for one with merged cells, pictures or blanks, all of which want the whole width."""
    if not (rows := plain_rows(table)) or table.find(".//img") is not None or _blank_rows(rows[1]):
        return None
    cells = _cells(table)
    least = sum(_readable_width(column, 1) for column in zip(*cells, strict=True))
    return TableSize(ColumnWidths(cells).widest, least, cells)


def would_fold(size: TableSize, width: float, height: float) -> bool:
    return _folds(len(size.cells) - 1, size.width, width, height) > 1


def _folds(rows: int, table_width: float, width: float, height: float) -> int:
    counts = fold_counts(rows) if rows >= _WORTH_FOLDING else ()
    folds = max((n for n in counts if table_width <= fold_width(width, n)), default=1)
    # Folded parts cannot run on to the next page in any order that a reader would follow.
    return 1 if (rows + 1) / folds * (_LEADING + _ROW_PADDING) > 0.8 * height else folds


def _fit(table: Element, width: float, height: float, figure: Element | None) -> None:
    cells = _cells(table)
    if not cells or not cells[0] or table.find(".//table") is not None:
        return
    columns = list(zip(*cells, strict=True))
    pieces = []
    if sum(_readable_width(column, _SMALLEST) for column in columns) > width:
        has_names = figure is None or "alternatives" not in classes(figure)
        pieces = split_to_fit(table, width, has_names)
    if pieces:
        parts = [(part, _cells(part)) for part in pieces]
        scale = min(_scale(ColumnWidths(each), width) for _, each in parts)
        for part, each in parts:
            _set(part, each, scale, width, height, None)
    else:
        _set(table, cells, _scale(ColumnWidths(cells), width), width, height, figure)


def split_to_fit(table: Element, width: float, has_names: bool) -> list[Element]:
    """Its pieces, or none if it is best left whole."""
    least = [_readable_width(column, 1) for column in zip(*_cells(table), strict=True)]
    groups = column_groups(least, width, key_columns(table, has_names))
    return split_table(table, groups) if len(groups) > 1 else []


def _readable_width(column: Sequence[CellText], scale: float) -> float:
    """Sentences need room for a few words on a line. Only long words get type of that `scale`."""
    usual = median(run.width for cell in column for run in cell)
    narrowest = ColumnWidths([[cell] for cell in column]).narrowest
    return max(narrowest * scale, min(usual * _TWO_LINES + _RAGGED, usual * scale, _ROOMY_COLUMN))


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
    blank = _blank_rows(table.findall("tbody/tr"))
    if sum(row.find(".//img") is not None for row in body) >= _MANY_PICTURES:
        add_class(table, "pictured")
    # The height of a picture is only guessed, and a folded table cannot run on.
    is_foldable = not blank and table.find(".//img") is None
    folds = _folds(len(body), columns.widest, width, height) if is_foldable else 1
    widths = columns.widths(fold_width(width, folds))
    heights = [row_height(row, widths) + _ROW_PADDING for row in cells]
    for row, tall in zip(body, heights[len(head) :], strict=False):
        if tall > height / 5:
            _style(row, "break-inside: auto")
    for row in blank:
        add_class(row, "blank")
    is_short = len(table.findall("tbody/tr")) <= _SHORT
    set_table(table, Setting(folds, widths))
    whole = table if figure is None else figure
    if is_short:
        add_class(whole, "short")
    if folds == 1 and sum(heights) < height * (0.7 if is_short else 0.5):
        _style(whole, "break-inside: avoid")


def _is_empty(cell: Element) -> bool:
    return not "".join(cell.itertext()).strip() and cell.find(".//img") is None


def _blank_rows(body: list[Element]) -> list[Element]:
    """Those that are empty, or all of them if the last column is: a form has only its labels."""
    if all(len(row) and _is_empty(row[-1]) for row in body):
        return body
    return list(filter(_is_empty, body))


def _cells(table: Element) -> list[list[CellText]]:
    blank = {cell for row in _blank_rows(table.findall("tbody/tr")) for cell in row}
    return [[_cell(each, each in blank) for each in row] for row in grid_of(table)]


def _cell(cell: Element, is_in_blank_row: bool) -> CellText:
    if is_in_blank_row and _is_empty(cell):
        # Short words, so that it asks for room but can do with less.
        return (run_of([1.0] * int(_BLANK_WIDTH), _BLANK_HEIGHT, _CELL_PADDING),)
    is_bold = "data-range" in cell.attrib or any(each.tag in _BOLD_TAGS for each in cell.iter())
    words = split_words("".join(cell.itertext()).replace("\n", " ").strip())
    share = (_BOLD if is_bold else 1) / span(cell, "colspan")
    widths = [text_width(word) * share for word in words]
    widths = widths or [0.0]
    widths[-1] += SPACE + 1.5 * len(cell.findall(".//*[@class='folio']"))
    picture = run_of([_PICTURE_WIDTH], _PICTURE_HEIGHT, _CELL_PADDING)
    return (run_of(widths, _LEADING, _CELL_PADDING), *(picture for _ in cell.iter("img")))


def _style(element: Element, declaration: str) -> None:
    element.set("style", f"{element.get('style', '')}; {declaration}")
