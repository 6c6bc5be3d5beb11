"""Divides a page's HTML into blocks, each of which is measured by itself."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement

from wardenpress.press.elements import SVG, add_class, classes
from wardenpress.press.handout.paragraphs import divided
from wardenpress.press.screen.parts import parts_of
from wardenpress.press.titles import drop_repeated_titles
from wardenpress.render.print_styles import HEADINGS

_WRAPS = ("p", "ul", "ol")
"""These run round a picture. Anything else starts below it."""
_FEWEST_ROWS = 4
"""On each side of a cut in a table."""
_WIDE_MAP = 900
_HEX_NUMBERS = "15"
"""In a map's own units. A handout's map is small, so its numbers are drawn larger."""


@dataclass(eq=False)
class Block:
    """A heading, then a picture, then text. Any of them may be missing."""

    heading: Element | None = None
    picture: Element | None = None
    text: list[Element] = field(default_factory=list)
    in_columns: bool = False
    starts_panel: bool = False

    @property
    def is_wrapped(self) -> bool:
        return self.picture is not None and bool({"left", "right"} & {*classes(self.picture)})

    @property
    def is_wide(self) -> bool:
        """Whether it spans the columns of a one-page handout."""
        places = classes(self.picture) if self.picture is not None else ()
        return self.in_columns or bool({"wide", "full"} & {*places})

    @property
    def is_bare(self) -> bool:
        return self.picture is None and not self.text

    @property
    def ends_with_heading(self) -> bool:
        return bool(self.text) and self.text[-1].tag in HEADINGS

    def element(self) -> Element:
        """Without its picture, in the shape of a screen's block. That always starts with an h2."""
        block = Element("div", {"class": "block"})
        block.append(Element("h2", hidden="") if self.heading is None else self.heading)
        SubElement(block, "div").extend(self.text)
        return block

    def takes(self, element: Element) -> bool:
        if self.picture is None:
            return not self.in_columns
        return element.tag in _WRAPS if self.is_wrapped else "map-legend" in classes(element)

    def cuts(self, anywhere: bool) -> list[int]:
        """The parts before which a new column may start.

        Unless `anywhere`, boxes and short tables stay whole, and with the words that lead to them.
        """
        block = self.element()
        parts = parts_of(block)
        barred = {b for a, b in pairwise(parts) if _is_title(a) or (leads_on(a) and not anywhere)}
        for holder in () if anywhere else block[1].iter():
            if holder.tag in ("figure", "table", "blockquote") or "callout" in classes(holder):
                within = set(holder.iter())
                inside = [part for part in parts if part in within]
                is_whole = self.in_columns or "callout" in classes(holder)
                rows = [] if is_whole else holder.findall(".//tbody/tr")
                barred |= {*inside[1:]} - {*rows[_FEWEST_ROWS : 1 - _FEWEST_ROWS]}
        return [index for index, part in enumerate(parts) if index and part not in barred]


def _is_title(part: Element) -> bool:
    return part.tag in (*HEADINGS, "dt", "summary") or "callout-title" in classes(part)


def leads_on(part: Element) -> bool:
    return "".join(part.itertext()).rstrip().endswith(":")


def divide(text: Element, capacity: int) -> list[Block]:
    """`capacity` is about how many characters a panel holds."""
    drop_repeated_titles(None, text)
    blocks = [Block()]

    def fresh() -> Block:
        """A heading stays with what follows it."""
        if not blocks[-1].is_bare:
            blocks.append(Block())
        return blocks[-1]

    for element in _shown(text, capacity):
        names, last = classes(element), blocks[-1]
        if "page-break" in names:
            blocks.append(Block(starts_panel=True))
        elif element.tag in ("h2", "h3") and not (last.is_bare and last.heading is not None):
            element.set("class", f"from-{element.tag}")
            fresh().heading, element.tag = element, "h2"
        elif _is_picture(element):
            fresh().picture = element
            _suit_map(element)
        elif "columns" in names:
            fresh().text += _shown(element, capacity)
            blocks[-1].in_columns = bool(blocks[-1].text)
        else:
            (last if last.takes(element) else fresh()).text.append(element)
    while len(blocks) > 1 and blocks[-1].is_bare and blocks[-1].heading is None:
        blocks.pop()
    return blocks


def _is_picture(element: Element) -> bool:
    if {"picture", "embedded-map"} & {*classes(element)}:
        return True
    is_wordless = not "".join(element.itertext()).strip()
    return is_wordless and element.tag in ("p", "img", "a") and bool([*element.iter("img")])


def _suit_map(picture: Element) -> None:
    for drawing in picture.iterfind(f"{SVG}svg[@viewBox]"):
        if float(drawing.attrib["viewBox"].split()[2]) > _WIDE_MAP:
            add_class(picture, "wide")
        for numbers in drawing.iterfind(f".//{SVG}g[@class='numbers']"):
            numbers.set("font-size", _HEX_NUMBERS)


def _shown(text: Element, capacity: int) -> Iterator[Element]:
    """The children without mere anchors, and with loose words in paragraphs."""

    def loose(words: str | None) -> Iterator[Element]:
        if words and words.strip():
            paragraph = Element("p")
            paragraph.text = words
            yield paragraph

    yield from loose(text.text)
    for child in text:
        after, child.tail = child.tail, None
        if "map-legend" in classes(child):
            # Its items wrap like words, so it is measured as one part.
            child.tag = "p"
            yield child
        elif child.tag != "span" or len(child) or child.text:
            yield from divided(child, capacity)
        yield from loose(after)
