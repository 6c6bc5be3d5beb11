"""Divides a paragraph that could be too long for a panel, since panels end between paragraphs."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

_WORDS = re.compile(r"\S{1,20}\s*|\s+")
_SENTENCE_END = re.compile(r"(?:[.!?…][”’)]?\s+|[。！？])\Z")


def divided(paragraph: Element, capacity: int) -> Iterator[Element]:
    """`capacity` is about how many characters a panel holds."""
    if paragraph.tag != "p" or sum(map(len, paragraph.itertext())) <= capacity:
        yield paragraph
        return
    part, length = Element("p", paragraph.attrib), 0
    for item in _items(paragraph):
        if not isinstance(item, str):
            part.append(item)
            length += sum(map(len, item.itertext()))
            continue
        if len(part):
            part[-1].tail = (part[-1].tail or "") + item
        else:
            part.text = (part.text or "") + item
        length += len(item)
        if length > capacity / (4 if _SENTENCE_END.search(item) else 2):
            yield part
            part, length = Element("p", {"class": "runs-on"}), 0
    if len(part) or part.text:
        yield part


def _items(paragraph: Element) -> Iterator[str | Element]:
    yield from _WORDS.findall(paragraph.text or "")
    for child in paragraph:
        after, child.tail = child.tail, None
        yield child
        yield from _WORDS.findall(after or "")
