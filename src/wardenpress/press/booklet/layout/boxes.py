"""Reads and changes WeasyPrint's boxes."""

from typing import Any

from weasyprint.formatting_structure import boxes

from wardenpress.press import geometry
from wardenpress.press.elements import classes


def box_classes(box: Any) -> list[str]:
    return [] if box.element is None else classes(box.element)


def restyle(box: Any, **values: Any) -> None:
    """Other boxes may share its style."""
    box.style = box.style.copy()
    box.style.update(values)


def close_up_tables(box: Any) -> None:
    """When WeasyPrint takes rows back for the next page, their table keeps the room for them."""
    if isinstance(box, boxes.TableBox):
        ends = [row.position_y + row.height for group in box.children for row in group.children]
        if ends:
            box.height = min(box.height, max(ends) - box.content_box_y())
    elif not isinstance(box, boxes.LineBox):
        for child in geometry.children(box):
            close_up_tables(child)
