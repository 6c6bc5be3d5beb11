"""Brings WeasyPrint's tags up to PDF/UA-1, the standard for accessible PDFs."""

import re
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from wardenpress.press.elements import SVG
from wardenpress.press.finishing.forms import referred_to


def title_drawings(root: Element) -> None:
    """WeasyPrint describes an inline SVG by its <title>, and overlooks `aria-label`."""
    for drawing in root.iterfind(f".//{SVG}svg[@aria-label]"):
        if drawing.find(f"{SVG}title") is None:
            SubElement(drawing, f"{SVG}title").text = drawing.get("aria-label")


def repair_tags(document: Any, pdf: Any) -> None:
    """For a PDF whose objects are all there, but not yet written."""
    level = 0
    # They were added in reading order.
    for tag in [
        each for each in pdf.objects if isinstance(each, dict) and "S" in each and "P" in each
    ]:
        parent = referred_to(pdf, tag["P"])
        if heading := re.fullmatch(r"/H(\d)", tag["S"]):
            # A section keeps the levels of the page that it is from, but none may be skipped.
            level = min(int(heading[1]), level + 1)
            tag["S"] = f"/H{level}"
        elif tag["S"] == "/Figure" and "Alt" not in tag:
            # As in HTML, a picture with no description is an ornament.
            tag["S"] = "/NonStruct"
        elif tag["S"] in ("/Span", "/NonStruct") and _holds_link(tag, pdf):
            tag["S"] = "/Link"
        else:
            tag["S"] = _as_part_of_list(tag["S"], parent.get("S"))
    document.metadata.include_in_pdf(pdf, "ua", 1, conformance=None, compress=True)


def _holds_link(tag: Any, pdf: Any) -> bool:
    """Each styled part of a link is given an annotation of its own."""
    first = next(iter(tag["K"]), None)
    return isinstance(first, bytes) and referred_to(pdf, first).get("Type") == "/OBJR"


def _as_part_of_list(kind: str, parent: str) -> str:
    """A list holds only items, and an item only a label and a body. HTML also allows a <div>."""
    if parent == "/L":
        return kind if kind in ("/L", "/Caption") else "/LI"
    if parent == "/LI":
        return kind if kind == "/Lbl" else "/LBody"
    return "/NonStruct" if kind in ("/LI", "/LBody") else kind
