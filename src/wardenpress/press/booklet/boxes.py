"""Reads and changes WeasyPrint's boxes before they are laid out."""

from typing import Any

from wardenpress.press.elements import classes


def box_classes(box: Any) -> list[str]:
    return [] if box.element is None else classes(box.element)


def restyle(box: Any, **values: Any) -> None:
    """Other boxes may share its style."""
    box.style = box.style.copy()
    box.style.update(values)
