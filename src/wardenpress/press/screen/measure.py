"""What one layout, with nothing wrapped, tells of a block. Lengths are in ems of its type."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from wardenpress.press.geometry import Extent, Line
from wardenpress.press.glyphs import text_width
from wardenpress.press.screen.parts import parts_of, title_of
from wardenpress.press.tables import plain_rows
from wardenpress.press.wrapping import SPACE, Cell, Columns, Run, run_of, split_words

_WIDEST_PICTURE = 10.0
"""A picture shrinks to its column, so it asks for no more than this."""


class Part(NamedTuple):
    spacing: float
    """Its height, with what lies between it and the part before, less its lines of text."""
    cells: tuple[Cell, ...]
    """One, unless it is a table's row."""
    airy: bool = False
    """A row or a list item, which can take some of a column's spare height."""


class Grid(NamedTuple):
    """A table in a block."""

    parts: range
    head: tuple[Part, ...]
    inset: float
    columns: Columns


class Measure(NamedTuple):
    title: Part
    parts: list[Part]
    grids: list[Grid]


def measure(block: Element, extents: dict[Element, Extent], em: float) -> Measure:
    whole = extents[block]
    reached = whole.top

    def part(element: Element | None) -> Part:
        nonlocal reached
        if element is None or element not in extents:
            return Part(
                0, ((),) * (len(element) if element is not None and element.tag == "tr" else 1)
            )
        holders = list(element) if element.tag == "tr" else [element]
        cells = tuple(cell(each) for each in holders)
        text = max(sum(run.leading for run in each) for each in cells)
        before, reached = reached, max(reached, extents[element].bottom)
        return Part((reached - before) / em - text, cells, element.tag in ("tr", "li"))

    def cell(holder: Element) -> Cell:
        width = extents[holder].width if holder.tag in ("td", "th") and holder in extents else 0
        lines = (line for each in holder.iter() if each in extents for line in extents[each].lines)
        return tuple(_run(line, width or whole.width, em) for line in lines)

    title = part(title_of(block))
    tables = {rows[1][0]: (t, *rows) for t in block.iter("table") if (rows := plain_rows(t))}
    parts: list[Part] = []
    heads = []
    for element in parts_of(block):
        if element in tables:
            table, head, body = tables[element]
            span = range(len(parts), len(parts) + len(body))
            inset = (whole.width - extents.get(table, whole).width) / em
            heads.append((span, tuple(map(part, head)), inset))
        parts.append(part(element))
    grids = [
        Grid(
            span,
            head,
            inset,
            Columns([row.cells for row in (*head, *parts[span.start : span.stop])]),
        )
        for span, head, inset in heads
    ]
    rest = (whole.bottom - reached) / em
    return Measure(title._replace(spacing=title.spacing + rest), parts, grids)


def _run(line: Line, width: float, em: float) -> Run:
    words, joined = [], False
    for size, ends_word in _pieces(line):
        if joined:
            words[-1] += size / em
        else:
            words.append(size / em)
        joined = not ends_word
    if words:
        # Padding within the line belongs to no piece.
        words[-1] += SPACE + max(0, line.width - sum(each.width for each in line.spans)) / em
    pictures = all(span.text is None for span in line.spans)
    words = [min(word, _WIDEST_PICTURE) for word in words] if pictures else words
    return run_of(words, line.height / em, (width - line.room) / em)


def _pieces(line: Line) -> Iterator[tuple[float, bool]]:
    """Widths by the font's advances, scaled to what the layout found for each stretch of text."""
    for text, width, wraps in line.spans:
        if not (text and wraps):
            yield width, wraps
            continue
        words = split_words(text)
        scale = width / (text_width(text) or 1)
        for index, word in enumerate(words, 1):
            yield text_width(word) * scale, index < len(words) or word[-1] == " "
