"""Small changes to parsed HTML that steer around faults in WeasyPrint."""

from xml.etree.ElementTree import Element

_STYLED = ("a", "b", "strong", "em", "i", "s")


def colour_badges(root: Element, accent: str) -> None:
    """The text's colour is not handed down to an inline SVG."""
    for drawing in root.iterfind(".//*[@class='badge']/{*}svg"):
        drawing.set("color", accent)


def move_spaces(root: Element) -> None:
    """Text that fits a line but for its last space is broken after its first word.

    So the space before a styled word goes inside the style, where it looks the same.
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
