"""Lays out a long key a few pages at a time.

For each page of columns, WeasyPrint goes over all that is still to come, and holds it in memory.
"""

import gc
from collections.abc import Callable, Sequence
from typing import Any

from weasyprint.formatting_structure import boxes

from wardenpress.model.maps.region import KeyEntry
from wardenpress.press import geometry
from wardenpress.press.document import PdfBuilder
from wardenpress.press.finishing.memory import write_only_once
from wardenpress.press.shortcuts import styles
from wardenpress.render.job import Made

_BATCH = 600
"""In entries."""

Body = Callable[[Sequence[KeyEntry], bool], str]
"""Gives the HTML for some entries, and is told whether they are the first."""


def typeset_in_batches(pdf: PdfBuilder, url: str, key: Sequence[KeyEntry], body: Body) -> Made:
    """A batch's last page is not full, so it is dropped, and the next batch starts there."""
    if len(key) <= _BATCH:
        return pdf.typeset(url, body(key, True))
    places = {entry.number: index for index, entry in enumerate(key)}
    pages: list[Any] = []
    start, size = 0, _BATCH
    while start < len(key):
        html = pdf.parse(body(key[start : start + size], not start))
        for entry in html.etree_element.iterfind(".//dl[@class='map-key']/div"):
            # Elements without ids share their styles.
            entry.attrib.pop("id", None)
        with styles.left_unfilled():
            layout = pdf.lay_out(html)
        if misfits := pdf.misfits(layout):
            return Made({}, (pdf.overflow(misfits[0]),))
        own = layout.document.pages
        firsts = [places.get(_first_words(page), start) for page in own]
        if start + size >= len(key):
            pages, start = pages + own, len(key)
        elif max(firsts) > start:
            start = max(firsts)
            pages += own[: firsts.index(start)]
        else:
            size *= 2
        # What layout no longer needs refers to itself, so only the collector can free it.
        gc.collect()
    document = layout.document.copy(pages)
    del pages, own, layout
    write_only_once(document)
    return pdf.made(url, document)


def _first_words(page: Any) -> str:
    every = geometry.descendants(geometry.page_box(page))
    return next((box.text.strip() for box in every if isinstance(box, boxes.TextBox)), "")
