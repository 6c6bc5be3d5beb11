"""Prepares a chapter's HTML for the page: columns, full-page pictures, and what stays together."""

from itertools import groupby, pairwise
from xml.etree.ElementTree import Element

from wardenpress.press.booklet.tables import COLUMN_GAP, least_width
from wardenpress.press.elements import add_class, classes, letters

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_LISTS = ("ul", "ol")
_COLONS = (":", "\N{FULLWIDTH COLON}")
_LONGEST_UNBROKEN_BOX, _LONGEST_OPENING = 900, 140
"""In characters."""


def lift_plates(title: Element | None, text: Element, body: Element) -> None:
    """Moves each full-page picture to the end, and leaves a mark for the page that it follows."""
    for plate in [block for block in text if "full" in classes(block)]:
        at, name = list(text).index(plate), str(len(body))
        text.remove(plate)
        while at and ("page-break" in classes(text[at - 1]) or is_anchor(text[at - 1])):
            at -= 1
        # In the text before it: a mark of its own could be carried to the next page, or be all
        # that a column holds.
        before = text[at - 1] if at else title
        if before is not None and before.tag in ("p", *HEADINGS):
            before.append(Element("span", {"data-plate": name}))
        else:
            text.insert(at, Element("div", {"data-plate": name}))
        plate.attrib.update({"class": "picture full plate", "data-plate": name})
        body.append(plate)


def tidy_page_breaks(chapter: Element, text: Element) -> None:
    """Two in a row would leave a blank page, and one above the title goes before the chapter."""
    for first, second in pairwise(list(text)):
        if "page-break" in classes(first) and "page-break" in classes(second):
            text.remove(second)
    # A title that was written in the page has left an anchor in its place.
    if len(text) and "page-break" in classes(text[0]):
        del text[0]
        add_class(chapter, "new-page")


def keep_together(text: Element) -> None:
    """Marks short boxes, which are not divided, and a short opening, which needs more after it."""
    opening = next((block for block in text if letters(block)), None)
    if opening is not None and opening.tag == "p" and len(letters(opening)) < _LONGEST_OPENING:
        opening.set("class", "opening")
    for box in list(text.iter("div")):
        if _is_side_picture(box):
            # WeasyPrint divides a float between columns, unless it is all one line.
            line = Element("div", {"class": "one-line"})
            line[:], box[:] = list(box), [line]
        if "callout" in classes(box) and len("".join(box.itertext())) < _LONGEST_UNBROKEN_BOX:
            add_class(box, "whole")


def mark_introductions(text: Element) -> None:
    """A table stays with its heading, but a list or table need not with a long paragraph."""
    blocks = [each for each in text if not is_anchor(each)]
    for at, (before, block) in enumerate(pairwise(blocks)):
        if before.tag in HEADINGS and (is_table(block) or {"columns", "map"} & {*classes(block)}):
            add_class(before, "full-width")
            if "rows" in classes(block):
                add_class(block, "headed")
        elif before.tag == "p" and (is_table(block) or block.tag in _LISTS):
            opens_section = at == 0 or blocks[at - 1].tag in HEADINGS
            words = "".join(before.itertext()).rstrip()
            if not (opens_section or _is_short(before) or words.endswith(_COLONS)):
                add_class(block, "unintroduced")


def frame_lone_pictures(text: Element) -> None:
    """A side picture with no text beside it gets a block round it, for a page to end after."""
    blocks = [each for each in text if not is_anchor(each)]
    for block, following in pairwise(blocks):
        clears = following.tag == "h2" or {"full-width", "picture"} & {*classes(following)}
        if _is_side_picture(block) and (clears or is_table(following)):
            frame = Element("div", {"class": "lone-picture"})
            frame.append(block)
            text[list(text).index(block)] = frame


def join_maps_to_legends(text: Element) -> None:
    """The two are then moved as one. An author's own plan has no legend."""
    for figure in [block for block in text if "embedded-map" in classes(block)]:
        at = list(text).index(figure)
        legends = [block for block in text[at + 1 : at + 2] if "map-legend" in classes(block)]
        whole = Element("div", {"class": "map"})
        whole.extend([figure, *legends])
        text[at : at + len(whole)] = [whole]


def set_in_columns(text: Element, everywhere: bool, width: float) -> None:
    """What is too wide for a column, in a page of `width` ems, comes between runs of columns."""
    column = (width - COLUMN_GAP) / 2
    for inner in text.findall("*//div[@class='columns']") if everywhere else ():
        del inner.attrib["class"]
    runs: dict[Element, Element | None] = {}
    for block in text:
        is_run = classes(block) == ["columns"]
        run = text if everywhere else block if is_run else None
        runs |= dict.fromkeys(block if is_run else [block], run)
    wide = {block for block, run in runs.items() if run is not None and _spans(block, column)}
    for before, block in pairwise(each for each in runs if not is_anchor(each)):
        # In the columns, it could not be kept on the page of its table.
        if block in wide and is_table(block) and before.tag == "p" and _is_short(before):
            wide.add(before)
    text[:] = []
    for run, group in groupby(runs, lambda block: None if block in wide else runs[block]):
        members = list(group)
        # A heading goes with the wide thing that it introduces.
        heads: list[Element] = []
        while members and (members[-1].tag in HEADINGS or is_anchor(members[-1])):
            heads.insert(0, members.pop())
        if run is not None and any(letters(each) or len(each) for each in members):
            columns = Element("div", {"class": "columns"})
            columns.extend(_with_pictures_held(members))
            members = [columns]
        text.extend([*members, *heads])


def _with_pictures_held(blocks: list[Element]) -> list[Element]:
    """A side picture goes to a column with its heading, and with the short box that it shows."""
    held: list[Element] = []
    for block in blocks:
        is_box = "whole" in classes(block)
        if is_box and held and _is_side_picture(held[-1]):
            members = [held.pop(), block]
            if held and held[-1].tag in HEADINGS:
                members.insert(0, held.pop())
            held.append(Element("div", {"class": "whole with-picture"}))
            held[-1].extend(members)
        else:
            held.append(block)
    return held


def _is_side_picture(block: Element) -> bool:
    return classes(block) in (["picture", "left"], ["picture", "right"])


def is_table(block: Element) -> bool:
    return block.tag == "figure" or "rows" in classes(block)


def _is_short(paragraph: Element) -> bool:
    return len("".join(paragraph.itertext()).rstrip()) < _LONGEST_OPENING


def is_anchor(block: Element) -> bool:
    return block.tag == "span" and not len(block) and not block.text


def _spans(block: Element, column: float) -> bool:
    if {"wide", "page-break"} & {*classes(block)}:
        return True
    return any(least_width(table) > column for table in block.iter("table"))
