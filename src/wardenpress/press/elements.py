"""Reads and changes the parsed HTML of a PDF."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

SVG = "{http://www.w3.org/2000/svg}"


def classes(element: Element) -> list[str]:
    return element.get("class", "").split()


def add_class(element: Element, name: str) -> None:
    element.set("class", " ".join([*classes(element), name]))


def own_text(element: Element) -> str:
    """Without the text that is in its children."""
    return "".join([element.text or "", *(child.tail or "" for child in element)])


def letters(element: Element | None) -> str:
    """Its letters and digits, in one case, for comparing."""
    return "" if element is None else re.sub(r"\W", "", "".join(element.itertext())).casefold()


def rewrite_text(root: Element, rewrite: Callable[[str], str], but: tuple[str, ...] = ()) -> None:
    """`but` names the elements to leave alone, with all that is in them."""
    waiting = [root]
    while waiting:
        element = waiting.pop()
        element.text = element.text and rewrite(element.text)
        for child in element:
            child.tail = child.tail and rewrite(child.tail)
        waiting += [child for child in element if child.tag not in but]
