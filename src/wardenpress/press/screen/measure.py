"""Measures a block from a trial layout in which no line wraps. Lengths are in ems."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from wardenpress.press.geometry import Extent, LaidOutLine
from wardenpress.press.glyphs import text_width
from wardenpress.press.screen.parts import anchors, parts_of, subsections, title_of
from wardenpress.press.tables import plain_rows
from wardenpress.press.wrapping import SPACE, CellText, ColumnWidths, Run, run_of, split_words

_HIDDEN = Extent(0, 0, 0, [])
_TALLEST_LINE, _DEEPEST_INDENT = 2.0, 60.0
_WIDEST_PICTURE = 10.0
"""A picture shrinks to its column, so it asks for no more than this."""


class MeasuredPart(NamedTuple):
    spacing: float
    """Its height apart from its lines of text: padding, borders and the gap above it."""
    cells: tuple[CellText, ...]
    """The cells of a table's row. Any other part has one."""
    paddable: bool = False
    """A row or a list item, which can take some of a column's spare height."""


class MeasuredTable(NamedTuple):
    """A table in a block."""

    parts: range
    head: list[MeasuredPart]
    inset: float
    columns: ColumnWidths


class MeasuredBlock(NamedTuple):
    title: MeasuredPart
    parts: list[MeasuredPart]
    grids: list[MeasuredTable]
    headings: list[int]
    """The parts at which a subsection starts."""
    anchors: dict[str, int]
    """For each id, the part that it is in or before."""


def measure(block: Element, extents: dict[Element, Extent], em: float) -> MeasuredBlock:
    whole = extents[block]
    reached = whole.top

    def part(element: Element) -> MeasuredPart:
        nonlocal reached
        cells = tuple(map(cell, element if element.tag == "tr" else [element]))
        text = max(sum(run.leading for run in each) for each in cells)
        before, reached = reached, max(reached, extents.get(element, _HIDDEN).bottom)
        return MeasuredPart((reached - before) / em - text, cells, element.tag in ("tr", "li"))

    def cell(holder: Element) -> CellText:
        width = extents.get(holder, whole).width if holder.tag in ("td", "th") else whole.width
        lines = (line for each in holder.iter() for line in extents.get(each, _HIDDEN).lines)
        return tuple(_run(line, width, em) for line in lines)

    title, elements = part(title_of(block)), parts_of(block)
    tables = {rows[1][0]: (t, *rows) for t in block.iter("table") if (rows := plain_rows(t))}
    parts: list[MeasuredPart] = []
    grids = []
    while len(parts) < len(elements):
        if (element := elements[len(parts)]) not in tables:
            parts.append(part(element))
            continue
        table, *groups = tables[element]
        head, body = (list(map(part, rows)) for rows in groups)
        inset = (whole.width - extents.get(table, whole).width) / em
        columns = ColumnWidths([row.cells for row in head + body])
        grids.append(MeasuredTable(range(len(parts), len(parts) + len(body)), head, inset, columns))
        parts += body
    title = title._replace(spacing=title.spacing + (whole.bottom - reached) / em)
    return MeasuredBlock(title, parts, grids, subsections(elements), anchors(block, elements))


def _run(line: LaidOutLine, width: float, em: float) -> Run:
    words: list[float] = []
    joined = False
    for size, ends_word in _pieces(line, em):
        if joined:
            words[-1] += size / em
        else:
            words.append(size / em)
        joined = not ends_word
    if words:
        # Padding within the line belongs to no piece.
        words[-1] += SPACE + max(0, line.width - sum(each.width for each in line.spans)) / em
    inset, share = (width - line.room) / em, line.room / width
    if inset > _DEEPEST_INDENT:
        # It is in a table with merged cells, which shares out its width, or else has a set width.
        share = share if line.room / em > _DEEPEST_INDENT else 1
        words, inset = [word / share for word in words], 1 / share
    # If a line with a picture wraps, the further lines are only as tall as text.
    return run_of(words, min(line.height / em, _TALLEST_LINE), inset)


def _pieces(line: LaidOutLine, em: float) -> Iterator[tuple[float, bool]]:
    """The width of each word, and whether a line may break after it.

    Widths come from the font, and are scaled to match what the layout measured.
    """
    for text, width, wraps in line.spans:
        if not (text and wraps):
            yield width if text else min(width, _WIDEST_PICTURE * em), wraps
            continue
        words = split_words(text)
        scale = width / (text_width(text) or 1)
        for index, word in enumerate(words, 1):
            yield text_width(word) * scale, index < len(words) or word[-1] == " "
