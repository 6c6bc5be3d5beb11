"""Finds where text was laid out, by reading WeasyPrint's private box tree.

WeasyPrint gives no warning when it drops text or prints it over other text.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from math import inf
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes

from wardenpress.press.elements import own_text

_SLACK = 1.0
_NO_TEXT = ("head", "script", "style", "template", "textarea", "select", "button")


class Misfit(NamedTuple):
    """Text that is missing from the pages, or sticks out of its place."""

    element: Element
    text: str


class InlineItem(NamedTuple):
    text: str | None
    """None for a picture."""
    width: float
    wraps: bool


class LaidOutLine(NamedTuple):
    spans: list[InlineItem]
    width: float
    height: float
    room: float


class Extent(NamedTuple):
    """Where an element's block lies, in CSS pixels, and the lines directly in it."""

    top: float
    bottom: float
    width: float
    lines: list[LaidOutLine]


class _Bounds(NamedTuple):
    left: float
    right: float
    bottom: float


class _TextArea(NamedTuple):
    """The rectangle that a text box's lower-case letters cover."""

    box: Any
    left: float
    right: float
    top: float
    baseline: float
    is_in_bounds: bool


def page_box(page: Any) -> Any:
    return page._page_box


def adopt_pages(sheet: Any, pages: list[Any]) -> None:
    """Gives an imposed page the box trees of its pages, from which PDF tags are written."""
    sheet._page_box = page_box(pages[0]).copy_with_children([page_box(page) for page in pages])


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


def extents(page: Any) -> dict[Element, Extent]:
    found: dict[Element, Extent] = {}

    def visit(box: Any) -> None:
        top = box.border_box_y()
        own = Extent(top, top + box.border_height(), box.border_width(), [])
        # The outermost box of an element comes first.
        lines = found.setdefault(box.element, own).lines
        for child in children(box):
            if isinstance(child, boxes.LineBox):
                if child.height:
                    lines.append(
                        LaidOutLine(list(_spans(child)), child.width, child.height, box.width)
                    )
            elif not child.is_absolutely_positioned():
                visit(child)

    visit(children(page_box(page))[0])
    return found


def _spans(box: Any) -> Iterator[InlineItem]:
    for child in children(box):
        wraps = child.style["white_space"] not in ("nowrap", "pre")
        if isinstance(child, boxes.TextBox):
            yield InlineItem(child.text, child.width, wraps)
        elif isinstance(child, boxes.InlineBox):
            yield from _spans(child)
        elif not child.is_absolutely_positioned():
            yield InlineItem(None, child.margin_width(), wraps)


def lost_text(document: Any, root: Element, is_hidden: Callable[[Element], bool]) -> list[Misfit]:
    """The elements that have fewer letters on the pages than in the HTML."""
    set_letters: Counter[Element] = Counter()
    for box in text_boxes(document):
        set_letters[box.element] += _letters(box.text)

    def visit(element: Element) -> Iterator[Misfit]:
        if not isinstance(element.tag, str) or element.tag in _NO_TEXT or "}" in element.tag:
            return
        own = own_text(element)
        if _letters(own) > set_letters[element] and not is_hidden(element):
            yield Misfit(element, own.strip())
        for child in element:
            yield from visit(child)

    return list(visit(root))


def stray_text(document: Any) -> Iterator[Misfit]:
    """Text that overprints other text, or leaves its page, column, cell or box of fixed height."""
    for page in document.pages:
        sheet = page_box(page)
        left, top = sheet.content_box_x(), sheet.content_box_y()
        area = _Bounds(left, left + sheet.width, top + sheet.height)
        whole = _Bounds(0, page.width, page.height)
        texts = [
            text
            for box in children(sheet)
            for text in _text_areas(box, whole if isinstance(box, boxes.MarginBox) else area, whole)
        ]
        beside: list[_TextArea] = []
        for text in sorted(texts, key=lambda text: text.top):
            beside = [other for other in beside if other.baseline > text.top]
            overprints = any(
                min(text.right, other.right) - max(text.left, other.left) > 2 * _SLACK
                for other in beside
            )
            if overprints or not text.is_in_bounds:
                yield Misfit(text.box.element, text.box.text.strip())
            beside.append(text)


def _text_areas(box: Any, bounds: _Bounds, page: _Bounds) -> Iterator[_TextArea]:
    if isinstance(box, boxes.TextBox):
        if box.text.strip() and box.style["visibility"] == "visible":
            size, left, baseline = (
                box.style["font_size"],
                box.position_x,
                box.position_y + box.baseline,
            )
            # A space at the end of a line may hang over.
            right = left + box.width - size * (len(box.text) - len(box.text.rstrip()))
            over = max(bounds.left - left, right - bounds.right, baseline - bounds.bottom)
            yield _TextArea(box, left, right, baseline - size / 2, baseline, over <= _SLACK)
        return
    if box.style["transform"]:
        return
    if box.is_absolutely_positioned():
        bounds = page
    elif isinstance(box, boxes.BlockContainerBox):
        # A cell grows with its text, whatever height it is given.
        fixed = box.style["height"] != "auto" and not isinstance(box, boxes.TableCellBox)
        left, bottom = box.border_box_x(), box.border_box_y() + box.border_height()
        bounds = _Bounds(
            max(bounds.left, left),
            min(bounds.right, left + box.border_width()),
            min(bounds.bottom, bottom if fixed else inf),
        )
    for child in children(box):
        yield from _text_areas(child, bounds, page)


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))
