"""Parses a PDF's styles, most of which it shares with other papers and other PDFs of its kind."""

import re
from functools import lru_cache
from typing import Any

from weasyprint import CSS
from weasyprint.urls import URLFetcher

from wardenpress.press.fetcher import CONTENT, Fetcher
from wardenpress.press.fonts import PdfFonts

_LOADS_FILES = re.compile(r"@(font-face|import|color-profile)", re.IGNORECASE)


def style_sheet(text: str, fetcher: Fetcher, fonts: PdfFonts) -> Any:
    """One that loads a file is parsed for each PDF, which must get that file and depend on it."""
    if _LOADS_FILES.search(text):
        return CSS(string=text, base_url=CONTENT, url_fetcher=fetcher, font_config=fonts)
    return _shared(text)


@lru_cache(16)
def _shared(text: str) -> Any:
    return CSS(string=text, base_url=CONTENT, url_fetcher=URLFetcher(allowed_protocols=()))
