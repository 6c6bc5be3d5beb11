"""Prepares stat blocks for the page, so that they flow in columns as any other blocks do."""

from xml.etree.ElementTree import Element

from wardenpress.model.table import Table
from wardenpress.press.elements import add_class, classes
from wardenpress.press.renderer import PrintRenderer
from wardenpress.render.table_view import typeset_range

_LONGEST_UNBROKEN = 700
"""In characters. A longer stat block would leave too large a gap, so it may be divided."""


def flow_stat_blocks(text: Element, renderer: PrintRenderer) -> None:
    for block in text.findall(".//article"):
        # In a book, only a chapter is an article.
        block.tag = "div"
        if len("".join(block.itertext())) < _LONGEST_UNBROKEN:
            add_class(block, "whole")
    for section in [each for each in text if "collection" in classes(each)]:
        blocks, notes = section.findall("*[@class='stat-blocks']/*"), section.findall("p")
        anchor = Element("span", {"id": section.attrib.get("id", "")})
        table = renderer.library.table(section.attrib["data-collection"])
        if table.dice and table.id in renderer.rolled_on:
            how = Element("p", {"class": "opening"})
            how.text = renderer.theme.say("print.pick_entry", dice=table.dice.text)
            text.insert(list(text).index(section), how)
            _number(blocks, table)
        section.clear()
        section.tag = "div"
        section.set("class", "columns")
        section.extend([anchor, *blocks, *notes])


def _number(blocks: list[Element], table: Table) -> None:
    """Puts each entry's range beside its name."""
    for block, row in zip(blocks, table.rows, strict=False):
        for name in block.findall("*[@class='entry-name']"):
            label = Element("span", {"class": "range"})
            label.text, label.tail, name.text = typeset_range(row.label), name.text, ""
            name.insert(0, label)
