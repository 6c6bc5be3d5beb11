"""Splits a table that is too wide for a handout's panel, as a booklet does."""

from xml.etree.ElementTree import Element

from wardenpress.model.print.screen import SMALLEST_TYPE
from wardenpress.press.booklet.tables import least_width, split_to_fit

_READABLE_TYPE = 9.5
"""In points. The pieces leave room for this, or they would keep all the handout's type small."""


def split_wide_tables(text: Element, width: float) -> None:
    """`width` is a panel's, in points."""
    for table in text.findall(".//table"):
        if table.find(".//table") is None and least_width(table) > width / SMALLEST_TYPE:
            split_to_fit(table, width / _READABLE_TYPE, has_names=True)
