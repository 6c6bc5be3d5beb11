"""Warns of a booklet's pictures that are damaged, or too small for their place."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.press.document import PdfBuilder
from wardenpress.press.fetcher import CONTENT
from wardenpress.press.pictures import PRINT_DPI, is_damaged, scale_pictures

_LEAST_DPI, _LEAST_DPI_FOR_PRESS = 150, 200


def leave_out_damaged(pdf: PdfBuilder, root: Element) -> Iterator[Problem]:
    """Their descriptions are printed instead."""
    library, damaged = pdf.renderer.library, {}
    for image in root.iter("img"):
        address = image.get("src", "")
        if address.startswith(CONTENT) and address not in damaged:
            damaged[address] = is_damaged(library.asset(_path(address)))
            if damaged[address]:
                hint = "Save or copy it again."
                yield _warning(pdf, Code.UNREADABLE, address, "is damaged, and is left out", hint)
        if damaged.get(address):
            del image.attrib["src"]


def scale_for_print(pdf: PdfBuilder, document: Any, for_press: bool) -> Iterator[Problem]:
    for address, dpi, needed in scale_pictures(document):
        if dpi < (_LEAST_DPI_FOR_PRESS if for_press else _LEAST_DPI):
            fault = f"prints at {dpi} dpi, and will look blurred"
            hint = f"For {PRINT_DPI} dpi it needs {needed:,} pixels across, or a smaller width."
            yield _warning(pdf, Code.LOW_RESOLUTION, address, fault, hint)


def _warning(pdf: PdfBuilder, code: Code, address: str, fault: str, hint: str) -> Problem:
    path = _path(address)[:200]
    place = pdf.renderer.origins.find(path.rpartition("/")[2])
    return Problem(code, f"the picture '{path}' {fault}", *place, hint, "warning")


def _path(address: str) -> str:
    return unquote(address.removeprefix(CONTENT))
