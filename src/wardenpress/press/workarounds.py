"""Small changes, before and after layout, for what WeasyPrint does badly or not at all."""

import re
from typing import Any
from xml.etree.ElementTree import Element

from wardenpress.press import geometry
from wardenpress.press.elements import rewrite_text
from wardenpress.render.print_styles import HEADINGS

_TIE, _JOINER = "\xa0", "\u2060"
_STYLED = ("a", "b", "strong", "em", "i", "s")
_AMOUNT = re.compile(r"\b[A-Z]{2,4} \d{1,3}\b|\b\d{1,4} [^\W\d]{1,10}\b")
_IN_RANGE = re.compile(r"(?<=\d–)(?=\d)")


def tie_amounts(root: Element) -> None:
    """Keeps "+1 Watch", "STR 12" and "1–3" each on one line."""

    def tied(text: str) -> str:
        return _IN_RANGE.sub(_JOINER, _AMOUNT.sub(lambda m: m[0].replace(" ", _TIE), text))

    # Headings become bookmarks, which are not untied.
    rewrite_text(root, tied, but=HEADINGS)


def untied(text: str) -> str:
    return text.replace(_TIE, " ").replace(_JOINER, "")


def untie(document: Any) -> None:
    """Removes the no-break characters after layout, so that searching the PDF finds the text."""
    for box in geometry.text_boxes(document):
        box.text, box.pango_layout.text = untied(box.text), untied(box.pango_layout.text)


def colour_badges(root: Element, accent: str) -> None:
    """Colours each badge, since WeasyPrint does not pass the text's colour to an inline SVG."""
    for drawing in root.iterfind(".//*[@class='badge']/{*}svg"):
        drawing.set("color", accent)


def move_spaces(root: Element) -> None:
    """Moves the space before a styled word inside the style, where it looks the same.

    If only that space overflows a line, WeasyPrint breaks the line after its first word.
    """
    for parent in root.iter():
        holder, place = parent, "text"
        for child in parent:
            before = getattr(holder, place) or ""
            is_styled = child.tag in _STYLED or child.get("class") == "reference"
            if is_styled and before[-1:] in (" ", "\n") and before.strip():
                setattr(holder, place, before[:-1])
                child.text = before[-1] + (child.text or "")
            holder, place = child, "tail"
