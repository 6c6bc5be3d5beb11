"""A block's parts: the rows, list items and paragraphs between which it may be cut."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from wardenpress.press.elements import own_text
from wardenpress.press.tables import plain_rows

_HOLDERS = ("div", "figure", "section", "ul", "ol", "dl", "blockquote", "details")
_HEADINGS = ("h2", "h3", "h4", "h5", "h6")
_BLOCKS = (*_HOLDERS, *_HEADINGS, "p", "li", "pre", "table", "figcaption", "hr", "article")


def title_of(block: Element) -> Element:
    """The block's title, which is repeated above every piece if the block is cut."""
    return next((each for each in block.iter() if each.tag in ("h2", "figcaption")), Element("h2"))


def parts_of(block: Element) -> list[Element]:
    title = title_of(block)
    return [part for part in _parts(block) if part is not title]


def subsections(parts: list[Element]) -> list[int]:
    """The parts that are headings, unless another heading or the title comes just before."""
    heads = [part.tag in _HEADINGS for part in parts]
    return [index for index in range(1, len(parts)) if heads[index] and not heads[index - 1]]


def anchors(block: Element, parts: list[Element]) -> dict[str, int]:
    found, starts, passed = {}, set(parts), 0
    for element in block.iter():
        if name := element.get("id"):
            found[name] = min(passed, len(parts) - 1)
        passed += element in starts
    return found


def _parts(holder: Element) -> Iterator[Element]:
    for child in holder:
        if child.tag == "table" and (rows := plain_rows(child)):
            yield from rows[1]
        elif child.tag in _HOLDERS and _holds_only_blocks(child):
            yield from _parts(child)
        elif child.tag in _BLOCKS or _has_content(child):
            yield child


def _holds_only_blocks(element: Element) -> bool:
    has_text = own_text(element).strip()
    return not has_text and all(c.tag in _BLOCKS or not _has_content(c) for c in element)


def _has_content(element: Element) -> bool:
    return bool(len(element) or element.text or element.tag == "img")


def cut(block: Element, kept: range, titled: bool) -> None:
    """Removes the parts outside `kept`, and any element that held only those."""
    parts, title = parts_of(block), title_of(block)
    dropped = {part for index, part in enumerate(parts) if index not in kept}
    dropped |= set() if titled else {title}
    staying = {title, *parts} - dropped

    def prune(holder: Element) -> None:
        if holder.tag == "ol":
            before = next((i for i, item in enumerate(holder) if item not in dropped), 0)
            first = holder.get("start", "")
            holder.set("start", str((int(first) if first.isdecimal() else 1) + before))
        holder[:] = [child for child in holder if not is_emptied(child)]
        for child in holder:
            if child not in staying:
                prune(child)

    def is_emptied(element: Element) -> bool:
        return not dropped.isdisjoint(element.iter()) and staying.isdisjoint(element.iter())

    if dropped:
        prune(block)
