"""Reads WeasyPrint's private box tree, since it drops and overprints text without a word."""

from collections import Counter
from collections.abc import Callable, Iterator
from math import inf
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes

_SLACK = 1.0
_NO_TEXT = ("head", "script", "style", "template", "textarea", "select", "button")


class Fault(NamedTuple):
    """Text that is missing from the pages, or sticks out of its place."""

    element: Element
    text: str


class _Bounds(NamedTuple):
    left: float
    right: float
    bottom: float


def page_box(page: Any) -> Any:
    return page._page_box


def children(box: Any) -> list[Any]:
    """With absolutely positioned boxes in place of their placeholders."""
    return [getattr(child, "_box", child) for child in getattr(box, "children", ())]


def descendants(box: Any) -> Iterator[Any]:
    waiting = [box]
    while waiting:
        yield (each := waiting.pop())
        waiting += reversed(children(each))


def text_boxes(document: Any) -> Iterator[Any]:
    for page in document.pages:
        yield from (box for box in descendants(page_box(page)) if isinstance(box, boxes.TextBox))


def lost_text(document: Any, root: Element, is_hidden: Callable[[Element], bool]) -> list[Fault]:
    """The elements that have fewer letters on the pages than in the HTML."""
    set_letters: Counter[Element] = Counter()
    for box in text_boxes(document):
        set_letters[box.element] += _letters(box.text)

    def visit(element: Element) -> Iterator[Fault]:
        if not isinstance(element.tag, str) or element.tag in _NO_TEXT or "}" in element.tag:
            return
        own = "".join([element.text or "", *(child.tail or "" for child in element)])
        if _letters(own) > set_letters[element] and not is_hidden(element):
            yield Fault(element, own.strip())
        for child in element:
            yield from visit(child)

    return list(visit(root))


def stray_text(document: Any) -> Iterator[Fault]:
    """Text that leaves its page, its column, its cell, or a box of fixed height."""
    for page in document.pages:
        sheet = page_box(page)
        left, top = sheet.content_box_x(), sheet.content_box_y()
        area = _Bounds(left, left + sheet.width, top + sheet.height)
        whole = _Bounds(0, page.width, page.height)
        for box in children(sheet):
            yield from _strays(box, whole if isinstance(box, boxes.MarginBox) else area, whole)


def _strays(box: Any, bounds: _Bounds, page: _Bounds) -> Iterator[Fault]:
    if isinstance(box, boxes.TextBox):
        # A space at the end of a line may hang over.
        hanging = box.style["font_size"] * (len(box.text) - len(box.text.rstrip()))
        if box.text.strip() and (
            box.position_x < bounds.left - _SLACK
            or box.position_x + box.width - hanging > bounds.right + _SLACK
            or box.position_y + box.baseline > bounds.bottom + _SLACK
        ):
            yield Fault(box.element, box.text.strip())
        return
    if box.style["transform"]:
        return
    if box.is_absolutely_positioned():
        bounds = page
    elif isinstance(box, boxes.BlockContainerBox):
        left, fixed = box.border_box_x(), box.style["height"] != "auto"
        bottom = box.border_box_y() + box.border_height() if fixed else inf
        bounds = _Bounds(
            max(bounds.left, left),
            min(bounds.right, left + box.border_width()),
            min(bounds.bottom, bottom),
        )
    for child in children(box):
        yield from _strays(child, bounds, page)


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))
