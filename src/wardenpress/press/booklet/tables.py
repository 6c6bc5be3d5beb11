"""Fits tables to a booklet's page: widths, folds, smaller type, and where they may break."""

from xml.etree.ElementTree import Element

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

# Near enough to the styles for choosing widths; the layout is verified afterwards.
_LEADING, _CELL_PADDING, _ROW_PADDING, _BOLD = 1.25, 0.7, 0.3, 1.08
_BOLD_TAGS = ("th", "b", "strong", "a")
_SMALLEST = 0.7
_WORTH_FOLDING = 12


def fit_tables(text: Element, width: float, height: float) -> None:
    """The page's `width` and `height` are in ems."""
    figures = {table: figure for figure in text.iter("figure") for table in figure.iter("table")}
    for table in list(text.iter("table")):
        if rows := plain_rows(table):
            whole = _fit(table, *rows, width, height)
            if whole < height / 2 or table.tag != "table":
                _style(figures.get(table, table), "break-inside: avoid")


def _fit(
    table: Element, head: list[Element], body: list[Element], width: float, height: float
) -> float:
    """Returns the height that the table is expected to have."""
    cells = [[_cell(each) for each in row] for row in (*head, *body)]
    columns = ColumnWidths(cells)
    if columns.narrowest > width:
        scale = max(width / columns.narrowest, _SMALLEST)
        _style(table, f"font-size: {scale:.2f}em")
        width, height = width / scale, height / scale
    counts = fold_counts(len(body)) if len(body) >= _WORTH_FOLDING else ()
    folds = max((n for n in counts if columns.widest <= fold_width(width, n)), default=1)
    # Folded parts cannot run on to the next page in any order that a reader would follow.
    if len(cells) / folds * (_LEADING + _ROW_PADDING) > 0.8 * height:
        folds = 1
    widths = columns.widths(fold_width(width, folds))
    heights = [row_height(row, widths) + _ROW_PADDING for row in cells]
    for row, tall in zip(body, heights[len(head) :], strict=True):
        if tall > height / 4:
            _style(row, "break-inside: auto")
    set_table(table, Setting(folds, widths))
    return sum(heights) / folds


def _cell(cell: Element) -> CellText:
    is_bold = "data-range" in cell.attrib or any(each.tag in _BOLD_TAGS for each in cell.iter())
    words = split_words("".join(cell.itertext()).replace("\n", " ").strip())
    widths = [text_width(word) * (_BOLD if is_bold else 1) for word in words]
    widths += [6.0 for _ in cell.iter("img")] or [0.0] * (not widths)
    widths[-1] += SPACE + len(cell.findall(".//*[@class='folio']"))
    return (run_of(widths, _LEADING, _CELL_PADDING),)


def _style(element: Element, declaration: str) -> None:
    element.set("style", f"{element.get('style', '')}; {declaration}")
