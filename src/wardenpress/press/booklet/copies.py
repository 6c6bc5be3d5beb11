"""Makes the copies to fold and to send to a press from the finished PDF, without drawing it again.

Each page's drawing becomes a form, which is placed on a new sheet. The tags follow their text.
"""

from collections.abc import Sequence
from io import BytesIO
from itertools import pairwise
from typing import Any, NamedTuple

import pydyf

from wardenpress.press.finishing.forms import referred_to
from wardenpress.press.finishing.selecting import PageSelection

_POINTS_PER_MM = 72 / 25.4
_MARK, _MARK_GAP = 5 * _POINTS_PER_MM, 2 * _POINTS_PER_MM
_NAVIGATION = ("Names", "Outlines", "PageLayout")


class SheetSide(NamedTuple):
    """One side of a sheet of paper."""

    pages: Sequence[int]
    """From left to right. One past the book's end is left blank."""
    bookmark: str = ""


class _Placement(NamedTuple):
    page: int
    matrix: Sequence[float]
    shown: Sequence[float]
    """The rectangle of the page that is drawn, in its own points."""


class _Side(NamedTuple):
    placements: Sequence[_Placement]
    trim: tuple[float, float, float, float]
    bookmark: str = ""


class BookFile:
    """The objects of a book's PDF. Give `finish` to WeasyPrint, and then ask for copies."""

    def __init__(self, right_to_left: bool, covers: Sequence[int] = ()) -> None:
        """For each page in `covers`, the PDF ends with one that spares ink, which is left out."""
        self._right_to_left, self._covers = right_to_left, covers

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
        self._length = len(self._pages) - len(self._covers)
        self._ink_saving = {cover: self._length + n for n, cover in enumerate(self._covers)}
        pdf.pages.update(
            Kids=pydyf.Array(pdf.pages["Kids"][: 3 * self._length]), Count=self._length
        )
        self._selection = PageSelection(pdf, self._pages)
        self._selection.keep(range(self._length))

    def for_press(self, bleed: float, has_covers: bool) -> bytes:
        """Single pages, with `bleed` millimetres all round.

        Where the covers are printed apart, those that spare ink are the title page and the last.
        """
        edge = bleed * _POINTS_PER_MM
        size = self._trim[0] + 2 * edge, self._trim[1] + 2 * edge
        swaps = {} if has_covers else self._ink_saving
        sides = [self._side(SheetSide([n]), size, edge, swaps) for n in range(self._length)]
        return self._write(sides, size, swaps)

    def to_fold(self, sheets: Sequence[SheetSide], paper: tuple[float, float]) -> bytes:
        """`paper` is in millimetres, and is turned to suit the two pages."""
        short, long = sorted(side * _POINTS_PER_MM for side in paper)
        size = (long, short) if 2 * self._trim[0] >= self._trim[1] else (short, long)
        sides = [self._side(sheet, size, 0, self._ink_saving) for sheet in sheets]
        return self._write(sides, size, self._ink_saving, with_cut_marks=True)

    def in_one_piece(self, spine: float, bleed: float) -> bytes:
        """For a PDF of the front, the back, and any spine on its side. Both are in millimetres."""
        (width, height), thick, edge = self._trim, spine * _POINTS_PER_MM, bleed * _POINTS_PER_MM
        fold, top = edge + width, edge + height
        left, right = (0, 1) if self._right_to_left else (1, 0)
        placements = [
            _Placement(left, (1, 0, 0, 1, edge, edge), (-edge, -edge, width, top)),
            _Placement(right, (1, 0, 0, 1, fold + thick, edge), (0, -edge, fold, top)),
        ]
        if spine:
            # The tops of its letters are towards the front, so that it reads downwards.
            turn = (0, 1, -1, 0, fold + thick, edge) if left == 0 else (0, -1, 1, 0, fold, top)
            # It reaches a little under both sides, so that no hairline shows at the folds.
            placements.insert(0, _Placement(2, turn, (-edge, -1, top, thick + 1)))
        trim = (edge, edge, fold + thick + width, top)
        return self._write([_Side(placements, trim)], (trim[2] + edge, top + edge), {})

    def _side(
        self, sheet: SheetSide, size: tuple[float, float], bleed: float, swaps: dict[int, int]
    ) -> _Side:
        width, height = self._trim
        left, bottom = (size[0] - width * len(sheet.pages)) / 2, (size[1] - height) / 2
        shown = (-bleed, -bleed, width + bleed, height + bleed)
        placements = [
            _Placement(swaps.get(page, page), (1, 0, 0, 1, left + place * width, bottom), shown)
            for place, page in enumerate(sheet.pages)
            if page < self._length
        ]
        return _Side(placements, (left, bottom, size[0] - left, size[1] - bottom), sheet.bookmark)

    def _write(
        self,
        sides: Sequence[_Side],
        size: tuple[float, float],
        swaps: dict[int, int],
        with_cut_marks: bool = False,
    ) -> bytes:
        pdf = self._pdf
        del pdf.objects[self._count :]
        if not self._marks:
            self._selection.keep(range(len(self._pages)))
            self._turn_pages_into_forms()
        self._selection.keep([swaps.get(page, page) for page in range(self._length)])
        pdf.pages.update(Kids=pydyf.Array(), Count=0)
        pdf.catalog.pop("Outlines", None)
        added = [(side, self._add_side(side, size, with_cut_marks)) for side in sides]
        holders = {each.page: holder for side, holder in added for each in side.placements}
        for element, page, kids in self._marks:
            place = b"<</Type/MCR/Stm %b/MCID %%d>>" % self._drawings[page].reference
            element["Pg"] = holders.get(page)
            element["K"] = pydyf.Array(place % k if isinstance(k, int) else k for k in kids)
        self._add_bookmarks([(side.bookmark, holder) for side, holder in added if side.bookmark])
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

    def _add_side(self, side: _Side, size: tuple[float, float], with_cut_marks: bool) -> bytes:
        content, forms = pydyf.Stream(), pydyf.Dictionary()
        for page, matrix, shown in side.placements:
            self._drawings[page].extra["BBox"] = pydyf.Array(shown)
            forms[f"page{page}"] = self._drawings[page].reference
            content.push_state()
            content.set_matrix(*matrix)
            content.draw_x_object(f"page{page}")
            content.pop_state()
        if with_cut_marks and max(side.trim[:2]) > _MARK_GAP:
            _draw_cut_marks(content, side.trim)
        self._pdf.add_object(content)
        whole = pydyf.Array((0, 0, *size))
        holder = pydyf.Dictionary({"Type": "/Page", "Parent": self._pdf.pages.reference})
        holder.update(MediaBox=whole, BleedBox=whole, TrimBox=pydyf.Array(side.trim), Tabs="/S")
        holder["Contents"] = content.reference
        holder["Resources"] = pydyf.Dictionary({"XObject": forms, "Font": self._fonts})
        self._pdf.add_page(holder)
        return bytes(holder.reference)

    def _add_bookmarks(self, labelled: Sequence[tuple[str, bytes]]) -> None:
        marks = [
            pydyf.Dictionary({"Title": pydyf.String(label), "Dest": pydyf.Array((holder, "/Fit"))})
            for label, holder in labelled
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
