"""Parses a PDF's styles, most of which it shares with other papers and other PDFs of its kind."""

import re
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint import CSS
from weasyprint.urls import URLFetcher

from wardenpress.press.fetcher import CONTENT, Fetcher
from wardenpress.press.fonts import PdfFonts

_LOADS_FILES = re.compile(r"@(font-face|import|color-profile)", re.IGNORECASE)
_UNSTYLING = re.compile(
    r"(data|aria)-.*|class|id|style|lang|dir|role|title|hidden|href|src|alt|scope|colspan|rowspan"
)
"""Attributes for which WeasyPrint has no presentational hint."""
_NEVER_HINTED = ("meta", "input")


def style_sheet(text: str, fetcher: Fetcher, fonts: PdfFonts) -> Any:
    """One that loads a file is parsed for each PDF, which must get that file and depend on it."""
    if _LOADS_FILES.search(text):
        return CSS(string=text, base_url=CONTENT, url_fetcher=fetcher, font_config=fonts)
    return _shared(text)


def has_styling_attributes(root: Element) -> bool:
    """Such as a list's `start`. Most PDFs have none, and need not be searched for hints."""
    return any(
        each.tag == "center" or not all(map(_UNSTYLING.fullmatch, each.attrib))
        for each in root.iter()
        # An SVG's tags begin with their namespace.
        if isinstance(each.tag, str)
        and each.tag not in _NEVER_HINTED
        and not each.tag.startswith("{")
    )


@lru_cache(16)
def _shared(text: str) -> Any:
    return CSS(string=text, base_url=CONTENT, url_fetcher=URLFetcher(allowed_protocols=()))
