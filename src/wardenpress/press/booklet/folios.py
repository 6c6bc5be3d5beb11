"""Fills in page references after layout. CSS could, but only by laying the book out again."""

from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.text import line_break

from wardenpress.press import geometry


def fill_page_numbers(document: Any, blank: str) -> None:
    """The styles put `blank`, a row of noughts, after each link that wants its target's page."""
    pages = reversed(list(enumerate(document.pages, 1)))
    numbers = {f"#{name}": str(number) for number, page in pages for name in page.anchors}
    for page in document.pages:
        if not page.links:
            continue
        for line in geometry.descendants(geometry.page_box(page)):
            if isinstance(line, boxes.LineBox):
                _fill_line(line, blank, numbers)


def _fill_line(line: Any, blank: str, numbers: dict[str, str]) -> None:
    """What follows a number is moved up to it, unless a leader holds it against the margin."""
    pieces = [box for box in geometry.descendants(line) if not isinstance(box, boxes.ParentBox)]
    for index, box in enumerate(pieces):
        if box.element_tag != "a::after" or getattr(box, "text", "").strip() != blank:
            continue
        number = numbers.get(box.element.get("href"), " ")
        spare = box.width - line_break.split_first_line(number, box.style, None, None, 0)[3]
        box.text = box.pango_layout.text = number
        box.width -= spare
        has_leader = "folio" not in box.element.get("class", "")
        if line.style["direction"] == "rtl":
            moved, shift = ([] if has_leader else pieces[index:]), spare
        else:
            moved, shift = ([box], spare) if has_leader else (pieces[index + 1 :], -spare)
        for each in moved:
            each.position_x += shift
