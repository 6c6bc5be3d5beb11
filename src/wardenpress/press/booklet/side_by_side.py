"""Sets short, narrow tables beside one another, beside their text or notes, or at their own width.

Lengths are in ems. The order of reading never changes.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from wardenpress.press.booklet.arranging import HEADINGS, is_anchor, is_table
from wardenpress.press.booklet.tables import COLUMN_GAP, TableSize, size_of, would_fold
from wardenpress.press.elements import add_class, classes
from wardenpress.press.glyphs import text_width

_LINE, _HEADING, _BOLD_TITLE = 1.35, 2.2, 1.5
_NARROWEST_TEXT, _BREATHING_ROOM = 13, 1.5
_TALLEST = 0.45
"""Of the page. A pair is never divided, so a taller one could leave half a page empty."""
_WRAPPING = 1.6
"""A table may grow this much taller to fit beside another."""
_WIDER = 0.68
"""Of the page's width. A narrow table has this or half, so that those on a page line up."""


class _Item(NamedTuple):
    """A table, and what comes between it and the table or heading before it."""

    heading: list[Element]
    text: list[Element]
    table: list[Element]
    """Its anchors, and last its own block."""
    size: TableSize

    @property
    def blocks(self) -> list[Element]:
        return [*self.heading, *self.text, *self.table]


def set_side_by_side(text: Element, width: float, height: float) -> None:
    """Each narrowed block gets a `data-width`, by which its table is then fitted."""
    runs, tallest = _runs(text), _TALLEST * height
    text[:] = []
    while runs:
        first, second = runs.pop(0), runs[0] if runs else None
        if not isinstance(first, _Item):
            text.append(first)
        elif isinstance(second, _Item) and (pair := _two_tables(first, second, width, tallest)):
            text.extend(pair)
            del runs[0]
        else:
            text.extend(_one_table(first, width, height))


def _runs(text: Element) -> list[_Item | Element]:
    found: list[_Item | Element] = []
    for block in text:
        tables = block.findall(".//table") if is_table(block) else []
        if len(tables) != 1 or not (size := size_of(tables[0])):
            found.append(block)
            continue
        table = [block]
        words: list[Element] = []
        heading: list[Element] = []
        while found and isinstance(last := found[-1], Element) and not heading:
            if is_anchor(last) and not words:
                table.insert(0, last)
            elif last.tag in ("p", "ul", "ol") and last.find(".//img") is None:
                words.insert(0, last)
            elif last.tag in HEADINGS:
                heading = [last]
            else:
                break
            found.pop()
        # Text that runs round a picture has company already.
        if found and isinstance(last := found[-1], Element) and "picture" in classes(last):
            found += [*heading, *words]
            heading, words = [], []
        found.append(_Item(heading, words, table, size))
    return found


def _two_tables(first: _Item, second: _Item, width: float, tallest: float) -> list[Element] | None:
    """Two sections of one level go side by side whole. Two tables of one section go under it."""
    if second.heading:
        if [each.tag for each in first.heading] != [second.heading[0].tag]:
            return None
        above, sides = [], [first.blocks, second.blocks]
    elif second.text and not first.text:
        return None
    else:
        # Each keeps its own introduction, if both have one.
        left = [*first.text[-1:], *first.table] if second.text else first.table
        above, sides = first.blocks[: -len(left)], [left, second.blocks]
    sizes, room = (first.size, second.size), width - COLUMN_GAP
    for share in (0.5, 0.4, 0.6):
        widths = room * share, room * (1 - share)
        parts = list(zip(sides, sizes, widths, strict=True))
        if all(_suits(*part, width) for part in parts):
            heights = [_height(blocks, own) + size.height(own) for blocks, size, own in parts]
            if max(heights) <= min(tallest, 2.2 * min(heights)):
                return [*above, _pair(sides, widths, above)]
    return None


def _one_table(item: _Item, width: float, height: float) -> list[Element]:
    size, block = item.size, item.table[-1]
    own = max(size.width + _BREATHING_ROOM, (width - COLUMN_GAP) / 2)
    if own > _WIDER * width or would_fold(size, width, height):
        return item.blocks
    rest, tall = width - COLUMN_GAP - own, size.height(own)
    rows = block if block.tag != "figure" else block.find("div[@class='rows']")
    if rows is None or tall > _TALLEST * height:
        return item.blocks
    if rest >= _NARROWEST_TEXT:
        whole = tall + _height(item.table, own)
        beside = item.text[:]
        while beside and _height(beside, rest) > min(1.3 * whole, _TALLEST * height):
            del beside[0]
        if _height(beside, rest) >= 0.45 * whole and _suits(item.table, size, own, width):
            above = item.blocks[: -len(beside) - len(item.table)]
            return [*above, _pair([beside, item.table], (rest, own), above)]
        notes = list(block)[list(block).index(rows) + 1 :] if rows is not block else []
        if 2 * _LINE <= _height(notes, rest) <= tall + 2 * _LINE:
            block[-len(notes) - 1 :] = [_pair([[rows], notes], (own, rest), [])]
            return item.blocks
    own = own if own <= width / 2 else _WIDER * width
    rows.attrib.update({"data-width": f"{own:.2f}", "style": f"width: {100 * own / width:.2f}%"})
    return item.blocks


def _suits(blocks: Sequence[Element], size: TableSize, own: float, whole: float) -> bool:
    """Says whether a table and its titles can be read in their `own` width."""
    titles = [each for each in blocks if each.tag in HEADINGS] + blocks[-1].findall("figcaption")
    words = (word for title in titles for word in "".join(title.itertext()).split())
    return max(
        size.least_width, _BOLD_TITLE * max(map(text_width, words), default=0)
    ) <= own and size.height(own) <= _WRAPPING * size.height(whole)


def _height(blocks: Sequence[Element], width: float) -> float:
    """About how tall they are, without the rows of any table."""
    height = 0.0
    for block in blocks:
        if block.tag in (*HEADINGS, "figcaption"):
            height += _HEADING
        elif block.tag in ("figure", "ul", "ol", "dl"):
            height += _height(list(block), width - 1)
        elif "rows" not in classes(block):
            height += _LINE * ceil(text_width("".join(block.itertext()).strip()) / (0.9 * width))
    return height


def _pair(
    sides: Sequence[Sequence[Element]], widths: Sequence[float], above: Sequence[Element]
) -> Element:
    pair, whole = Element("div", {"class": "pair"}), sum(widths) + COLUMN_GAP
    for blocks, width, edge in zip(sides, widths, ("end", "start"), strict=True):
        style = f"width: {100 * (width + COLUMN_GAP / 2) / whole:.2f}%; "
        style += f"padding-inline-{edge}: {COLUMN_GAP / 2}rem"
        SubElement(pair, "div", {"data-width": f"{width:.2f}", "style": style}).extend(blocks)
    if above and above[-1].tag in HEADINGS:
        add_class(above[-1], "full-width")
    elif above and is_table(sides[0][-1]) and "unintroduced" not in classes(sides[0][-1]):
        add_class(pair, "introduced")
    return pair
