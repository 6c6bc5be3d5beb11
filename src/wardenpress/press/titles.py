"""A table just under a heading of its own name is printed without its title."""

from xml.etree.ElementTree import Element

from wardenpress.press.elements import add_class, letters
from wardenpress.render.print_styles import HEADINGS


def drop_repeated_titles(heading: Element | None, text: Element) -> None:
    """`heading` is the one above the `text`, such as a chapter's."""
    paragraphs = 0
    for block in text:
        if block.tag in HEADINGS:
            heading, paragraphs = block, 0
        elif block.tag == "figure":
            if heading is not None and paragraphs <= 2:
                _drop_title(block, letters(heading))
            heading = None
        else:
            paragraphs += bool(letters(block))


def _drop_title(figure: Element, heading: str) -> None:
    caption = figure.find("figcaption")
    if caption is None or (title := caption.find("*[@class='title']")) is None:
        return
    dice = letters(caption.find("*[@class='badge']"))
    if heading not in (letters(title), letters(title) + dice, dice + letters(title)):
        return
    caption.remove(title)
    add_class(figure, "untitled")
    # The table's header usually names the dice too.
    if letters(caption) == dice and dice in ("", letters(figure.find(".//th"))):
        figure.remove(caption)
