"""Makes the copies to fold and to send to a press from the finished PDF, without drawing it again.

Each page's drawing becomes a form, which is placed on a new sheet. The tags follow their text.
"""

from collections.abc import Sequence
from io import BytesIO
from itertools import pairwise
from typing import Any, NamedTuple

import pydyf

from wardenpress.press.finishing.forms import referred_to

_POINTS_PER_MM = 72 / 25.4
_MARK, _MARK_GAP = 5 * _POINTS_PER_MM, 2 * _POINTS_PER_MM
_NAVIGATION = ("Names", "Outlines", "PageLayout")


class SheetSide(NamedTuple):
    """One side of a sheet of paper."""

    pages: Sequence[int]
    """From left to right. One past the book's end is left blank."""
    bookmark: str = ""


class BookFile:
    """The objects of a book's PDF. Give `finish` to WeasyPrint, and then ask for copies."""

    def __init__(self, right_to_left: bool) -> None:
        self._right_to_left = right_to_left

    def finish(self, _: Any, pdf: Any) -> None:
        """Trims the bleed from the copy to read, and has it open in spreads."""
        self._pdf, self._count = pdf, len(pdf.objects)
        self._pages = [pdf.objects[number] for number in pdf.pages["Kids"][::3]]
        self._drawings = [referred_to(pdf, page["Contents"]) for page in self._pages]
        self._trim = self._pages[0]["TrimBox"][2:]
        for page in self._pages:
            page["MediaBox"] = page["BleedBox"] = page["TrimBox"]
        pdf.catalog["PageLayout"] = "/TwoPageRight"
        if self._right_to_left:
            pdf.catalog["ViewerPreferences"]["Direction"] = "/R2L"
        self._marks: list[tuple[Any, int, list[Any]]] = []

    def for_press(self, bleed: float) -> bytes:
        """Single pages, with `bleed` millimetres all round."""
        edge = bleed * _POINTS_PER_MM
        size = self._trim[0] + 2 * edge, self._trim[1] + 2 * edge
        return self._write([SheetSide([index]) for index in range(len(self._pages))], size, edge)

    def to_fold(self, sheets: Sequence[SheetSide], paper: tuple[float, float]) -> bytes:
        """`paper` is in millimetres, and is turned to suit the two pages."""
        short, long = sorted(side * _POINTS_PER_MM for side in paper)
        is_wide = 2 * self._trim[0] >= self._trim[1]
        return self._write(sheets, (long, short) if is_wide else (short, long), 0)

    def _write(self, sheets: Sequence[SheetSide], size: tuple[float, float], bleed: float) -> bytes:
        pdf = self._pdf
        if not self._marks:
            self._turn_pages_into_forms()
        del pdf.objects[self._count :]
        pdf.pages.update(Kids=pydyf.Array(), Count=0)
        pdf.catalog.pop("Outlines", None)
        holders = {}
        for sheet in sheets:
            side = self._add_side(sheet, size, bleed)
            holders.update(dict.fromkeys(sheet.pages, side.reference))
        for element, page, kids in self._marks:
            place = b"<</Type/MCR/Stm %b/MCID %%d>>" % self._drawings[page].reference
            element["Pg"] = holders[page]
            element["K"] = pydyf.Array(place % k if isinstance(k, int) else k for k in kids)
        self._add_bookmarks(sheets, holders)
        pdf.current_position = 0
        pdf.write(file := BytesIO(), compress=True)
        return file.getvalue()

    def _turn_pages_into_forms(self) -> None:
        """Links are dropped, since paper has no use for them and print shops refuse them."""
        pdf = self._pdf
        for name in _NAVIGATION:
            pdf.catalog.pop(name, None)
        self._fonts = referred_to(pdf, self._pages[0]["Resources"])["Font"]
        for page, drawing in zip(self._pages, self._drawings, strict=True):
            drawing.extra.update({key: page[key] for key in ("Resources", "StructParents")})
            drawing.extra.update(Type="/XObject", Subtype="/Form")
        index_of = {page.reference: index for index, page in enumerate(self._pages)}
        objects = pdf.objects[: self._count]
        dictionaries = [each for each in objects if isinstance(each, pydyf.Dictionary)]
        unused = [
            each
            for each in dictionaries
            if each.get("Type") in ("/Page", "/Annot", "/OBJR") or {"Dest", "First"} & each.keys()
        ]
        gone = {each.reference for each in unused}
        for each in dictionaries:
            if each.get("Type") == "/StructElem" and "Pg" in each:
                kids = [kid for kid in each["K"] if kid not in gone]
                self._marks.append((each, index_of[each["Pg"]], kids))
        for each in unused:
            each.clear()

    def _add_side(self, sheet: SheetSide, size: tuple[float, float], bleed: float) -> Any:
        width, height = self._trim
        left, bottom = (size[0] - width * len(sheet.pages)) / 2, (size[1] - height) / 2
        trim = (left, bottom, size[0] - left, size[1] - bottom)
        content, forms = pydyf.Stream(), pydyf.Dictionary()
        for place, page in enumerate(sheet.pages):
            if page >= len(self._drawings):
                continue
            drawing = self._drawings[page]
            drawing.extra["BBox"] = pydyf.Array((-bleed, -bleed, width + bleed, height + bleed))
            forms[f"page{page}"] = drawing.reference
            content.push_state()
            content.set_matrix(1, 0, 0, 1, left + place * width, bottom)
            content.draw_x_object(f"page{page}")
            content.pop_state()
        if not bleed and max(left, bottom) > _MARK_GAP:
            _draw_cut_marks(content, trim)
        self._pdf.add_object(content)
        whole = pydyf.Array((0, 0, *size))
        side = pydyf.Dictionary({"Type": "/Page", "Parent": self._pdf.pages.reference})
        side.update(MediaBox=whole, BleedBox=whole, TrimBox=pydyf.Array(trim), Tabs="/S")
        side["Contents"] = content.reference
        side["Resources"] = pydyf.Dictionary({"XObject": forms, "Font": self._fonts})
        self._pdf.add_page(side)
        return side

    def _add_bookmarks(self, sheets: Sequence[SheetSide], holders: dict[int, bytes]) -> None:
        marks = [
            pydyf.Dictionary(
                {
                    "Title": pydyf.String(sheet.bookmark),
                    "Dest": pydyf.Array((holders[sheet.pages[0]], "/Fit")),
                }
            )
            for sheet in sheets
            if sheet.bookmark
        ]
        if not marks:
            return
        root = pydyf.Dictionary({"Count": len(marks)})
        for each in (root, *marks):
            self._pdf.add_object(each)
        root.update(First=marks[0].reference, Last=marks[-1].reference)
        for mark in marks:
            mark["Parent"] = root.reference
        for before, after in pairwise(marks):
            before["Next"], after["Prev"] = after.reference, before.reference
        self._pdf.catalog["Outlines"] = root.reference


def _draw_cut_marks(content: Any, trim: tuple[float, float, float, float]) -> None:
    content.begin_marked_content("Artifact")
    content.set_line_width(0.3)
    for x, across in ((trim[0], -1), (trim[2], 1)):
        for y, up in ((trim[1], -1), (trim[3], 1)):
            for dx, dy in ((across, 0), (0, up)):
                content.move_to(x + dx * _MARK_GAP, y + dy * _MARK_GAP)
                content.line_to(x + dx * (_MARK_GAP + _MARK), y + dy * (_MARK_GAP + _MARK))
    content.stroke()
    content.end_marked_content()
