"""A pipe table as its author laid it out, with each cell's place in the tables recognised in it."""

from collections.abc import Callable, Mapping
from html import escape

from wardenpress.markup.tables.pipes import PipeTable
from wardenpress.model.page import Place

Places = Mapping[tuple[int, int], Place]


def table_html(table: PipeTable, places: Places, cell: Callable[[int, int, bool], str]) -> str:
    """`cell` gives the HTML at a row and a column, and is told whether that is a header."""
    aligns = [f' class="align-{align}"' if align else "" for align in table.aligns]
    first = int(table.has_header and not any(table.rows[0]))
    head_end = _head_end(table, places, first)
    rows = []
    spanned: dict[int, int] = {}
    for row in range(first, len(table.rows)):
        texts, html = table.rows[row], []
        for column, text in enumerate(texts):
            if spanned.get(column, 0) > row:
                continue
            place = places.get((row, column))
            tag = "th" if row < head_end and text else "td"
            attributes = aligns[column] + place_attributes(place) if place else aligns[column]
            if row >= head_end and not column and _labels_grid_row(places, row):
                tag, attributes = "th", f'{attributes} scope="row"'
            if span := table.spans.get((row, column)):
                attributes += f' rowspan="{span[0]}" colspan="{span[1]}"'
                spanned |= dict.fromkeys(range(column, column + span[1]), row + span[0])
            html.append(f"<{tag}{attributes}>{cell(row, column, row < head_end)}</{tag}>")
        if (missing := len(aligns) - len(texts)) > 0 and not table.spans:
            html.append(f'<td colspan="{missing}"></td>')
        rows.append(f"<tr>{''.join(html)}</tr>\n")
    head, body = "".join(rows[: head_end - first]), "".join(rows[head_end - first :])
    head = head and f"<thead>{head}</thead>"
    return f'<div class="rows"><table>{head}<tbody>\n{body}</tbody></table></div>\n'


def _head_end(table: PipeTable, places: Places, first: int) -> int:
    """Under a blank header, the real one is the first row, if that is all bold or not rolled."""
    if (table.has_header and not first) or first + 1 >= len(table.rows):
        return int(table.has_header)
    texts = table.rows[first]
    if places:
        return first + all((first, column) not in places for column in range(len(texts)))
    return first + (_is_bold(texts) and not _is_bold(table.rows[first + 1]))


def _labels_grid_row(places: Places, row: int) -> bool:
    """With one die down the side and one along the top, the first cell is no row's own range."""
    label, first, second = (places.get((row, column)) for column in range(3))
    if label or not first or not second:
        return False
    return first.table is second.table and first.column is not None and first.row != second.row


def _is_bold(texts: list[str]) -> bool:
    return all(text[:2] == text[-2:] == "**" for text in texts if text)


def place_attributes(place: Place) -> str:
    if place.column is None:
        which = f'data-range="{escape(place.variant)}"'
    else:
        which = f'data-column="{place.column}"'
    return f' data-table="{escape(place.table.id)}" data-row="{place.row}" {which}'
