"""Ways to save a second page of contents that would hold only a few lines."""

from collections.abc import Iterator
from typing import Any

from weasyprint.css.properties import Dimension

from wardenpress.press.booklet.layout.boxes import box_classes, restyle

_FEW = 0.4
"""Of the contents' blocks. With more left over, the second page is worth having."""
_CLOSE = 0.25
"""In ems, between one chapter and the next."""


def shortenings(contents: Any, fitted: int) -> Iterator[None]:
    """Yields after each change. `fitted` is the number of blocks that the first page held.

    The chapters are first set closer, and then the longest lists of sections are left out.
    """
    blocks = contents.children
    if len(blocks) - fitted > _FEW * len(blocks):
        return
    for block in blocks:
        if "entry" in box_classes(block) and "book-part" not in box_classes(block):
            restyle(block, margin_top=Dimension(_CLOSE * block.style["font_size"], "px"))
    yield
    lists = [block for block in blocks if "sections" in box_classes(block)]
    for longest in sorted(lists, key=lambda block: -len(block.element)):
        contents.children = [block for block in contents.children if block is not longest]
        # From the HTML too, or its text would be reported as lost.
        contents.element.remove(longest.element)
        yield
