"""Prepares stat blocks for the page, so that they flow in columns as any other blocks do."""

from xml.etree.ElementTree import Element

from wardenpress.press.elements import add_class, classes

_LONGEST_UNBROKEN = 700
"""In characters. A longer stat block would leave too large a gap, so it may be divided."""


def flow_stat_blocks(text: Element) -> None:
    for block in text.findall(".//article"):
        # In a book, only a chapter is an article.
        block.tag = "div"
        if len("".join(block.itertext())) < _LONGEST_UNBROKEN:
            add_class(block, "whole")
    for section in [each for each in text if "collection" in classes(each)]:
        blocks, notes = section.findall("*[@class='stat-blocks']/*"), section.findall("p")
        anchor = Element("span", {"id": section.attrib.get("id", "")})
        section.clear()
        section.tag = "div"
        section.set("class", "columns")
        section.extend([anchor, *blocks, *notes])
