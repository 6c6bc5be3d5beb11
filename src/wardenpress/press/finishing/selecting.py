"""Leaves pages out of a PDF that is yet to be written, with their drawings and their tags."""

from collections.abc import Sequence
from typing import Any

import pydyf

from wardenpress.press.finishing.forms import referred_to


class PageSelection:
    """The caller keeps the PDF's list of pages. A page that is left out must have no links."""

    def __init__(self, pdf: Any, pages: Sequence[Any]) -> None:
        self._pdf = pdf
        root = referred_to(pdf, pdf.catalog["StructTreeRoot"])
        self._whole = referred_to(pdf, root["K"][0])
        self._parent_tree = referred_to(pdf, root["ParentTree"])
        self._parents = list(self._parent_tree["Nums"])
        index_of = {page.reference: index for index, page in enumerate(pages)}
        self._objects = [[page, referred_to(pdf, page["Contents"])] for page in pages]
        for each in pdf.objects:
            if isinstance(each, dict) and each.get("Type") == "/StructElem" and "Pg" in each:
                self._objects[index_of[each["Pg"]]].append(each)
        self._outer_tags: list[list[bytes]] = [[] for _ in pages]
        for tag in self._whole["K"]:
            self._outer_tags[index_of[referred_to(pdf, tag)["Pg"]]].append(tag)

    def keep(self, pages: Sequence[int]) -> None:
        """Their tags are read in this order. A later call may bring the others back."""
        left_out = {*range(len(self._objects))}.difference(pages)
        for page, objects in enumerate(self._objects):
            for each in objects:
                kept = pydyf.Dictionary() if page in left_out else each
                kept.number = each.number
                self._pdf.objects[each.number] = kept
        self._whole["K"] = pydyf.Array(tag for page in pages for tag in self._outer_tags[page])
        entries = zip(self._parents[::2], self._parents[1::2], strict=True)
        self._parent_tree["Nums"] = pydyf.Array(
            each for entry in entries if entry[0] not in left_out for each in entry
        )
