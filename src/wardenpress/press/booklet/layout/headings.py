"""Finds headings that were left at the foot of a page.

WeasyPrint keeps one only with the very next box, even if that is empty, or is a run of columns or
a chapter's text of which nothing fitted.
"""

from itertools import takewhile
from typing import Any

from weasyprint.formatting_structure import boxes

from wardenpress.press import geometry


def stranded(page: Any, chapter: Any) -> Any:
    """What must start the next page, if anything: the unfinished `chapter`, or a block of it."""
    *earlier, laid_out = geometry.children(geometry.children(page.children[0])[-1])
    if laid_out.element is not chapter.element:
        return None
    blocks = _blocks(laid_out)
    last = list(takewhile(lambda box: _leads_on(box) or _is_blank(box), reversed(blocks)))[::-1]
    if all(map(_is_blank, last)):
        return None
    if len(last) == len(blocks):
        # At the top of a page, there is no more room to be had.
        return chapter if earlier else None
    first = next(filter(_leads_on, last))
    return next((box for box in _blocks(chapter) if box.element is first.element), None)


def _blocks(chapter: Any) -> list[Any]:
    """Its title, and each block of its text."""
    return [
        block
        for part in geometry.children(chapter)
        for block in (geometry.children(part) if part.element_tag == "div" else [part])
    ]


def _leads_on(box: Any) -> bool:
    return bool(box.style["break_after"] == "avoid")


def _is_blank(box: Any) -> bool:
    inked = (boxes.TextBox, boxes.ReplacedBox)
    return not any(isinstance(each, inked) for each in geometry.descendants(box))
