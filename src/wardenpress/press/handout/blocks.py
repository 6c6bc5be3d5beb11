"""Divides a page's HTML into blocks, each of which is measured by itself."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, SubElement

from wardenpress.press.elements import classes
from wardenpress.press.screen.parts import parts_of
from wardenpress.press.titles import drop_repeated_titles
from wardenpress.render.print_styles import HEADINGS

_WRAPS = ("p", "ul", "ol")
"""These run round a picture. Anything else starts below it."""
_FEWEST_ROWS = 4
"""On each side of a cut in a table."""
_LONGEST_BLURB = 400
"""In characters."""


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
        barred = {b for a, b in zip(parts, parts[1:], strict=False) if _leads_on(a, anywhere)}
        for holder in () if anywhere else block[1].iter():
            if holder.tag in ("figure", "table", "blockquote") or "callout" in classes(holder):
                within = set(holder.iter())
                inside = [part for part in parts if part in within]
                rows = [] if "callout" in classes(holder) else holder.findall(".//tbody/tr")
                barred |= {*inside[1:]} - {*rows[_FEWEST_ROWS : 1 - _FEWEST_ROWS]}
        return [index for index, part in enumerate(parts) if index and part not in barred]


def _leads_on(part: Element, anywhere: bool) -> bool:
    is_title = part.tag in (*HEADINGS, "dt", "summary") or "callout-title" in classes(part)
    return is_title or (not anywhere and "".join(part.itertext()).rstrip().endswith(":"))


def divide(text: Element) -> list[Block]:
    """A page break at the very start gives an empty first block."""
    drop_repeated_titles(None, text)
    blocks = [Block()]

    def fresh() -> Block:
        """A heading stays with what follows it."""
        if not blocks[-1].is_bare:
            blocks.append(Block())
        return blocks[-1]

    for element in _shown(text):
        names, last = classes(element), blocks[-1]
        if "page-break" in names:
            blocks.append(Block(starts_panel=True))
        elif element.tag in ("h2", "h3") and not (last.is_bare and last.heading is not None):
            element.set("class", f"from-{element.tag}")
            fresh().heading, element.tag = element, "h2"
        elif _is_picture(element):
            fresh().picture = element
        elif "columns" in names:
            fresh().text += _shown(element)
            blocks[-1].in_columns = bool(blocks[-1].text)
        else:
            (last if last.takes(element) else fresh()).text.append(element)
    while len(blocks) > 1 and blocks[-1].is_bare and blocks[-1].heading is None:
        blocks.pop()
    return blocks


def with_cover(blocks: list[Block], panels: int) -> list[Block]:
    """Adds a page break after what belongs on the cover, unless the author has put one there."""
    breaks = [index for index, block in enumerate(blocks) if block.starts_panel]
    opening = blocks[: breaks[0]] if breaks else []
    if opening and (len(breaks) >= panels - 1 or all(each.heading is None for each in opening)):
        return blocks
    cover, rest = Block(), list(blocks)
    for _ in ("picture", "blurb"):
        first = rest[0]
        if first.heading is not None or len(rest) + len(first.text) < 3:
            break
        if cover.picture is None and _is_art(first):
            cover.picture = rest.pop(0).picture
        elif not cover.text and _starts_with_blurb(first):
            cover.text = [first.text.pop(0)]
            rest = rest[first.is_bare :]
    rest[0].starts_panel = True
    return [cover, *rest]


def _is_art(block: Block) -> bool:
    return block.picture is not None and not (block.text or block.is_wrapped)


def _starts_with_blurb(block: Block) -> bool:
    if block.picture is not None or block.in_columns or not block.text:
        return False
    first = block.text[0]
    is_short = len("".join(first.itertext())) <= _LONGEST_BLURB
    return first.tag == "p" and is_short and not _leads_on(first, anywhere=False)


def _is_picture(element: Element) -> bool:
    if {"picture", "embedded-map"} & {*classes(element)}:
        return True
    is_wordless = not "".join(element.itertext()).strip()
    return is_wordless and element.tag in ("p", "img", "a") and bool([*element.iter("img")])


def _shown(text: Element) -> Iterator[Element]:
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
            # Its items wrap like words, so it is measured as a paragraph.
            child.tag = "p"
        if child.tag != "span" or len(child) or child.text:
            yield child
        yield from loose(after)
