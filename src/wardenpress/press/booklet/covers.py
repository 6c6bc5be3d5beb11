"""The covers that a booklet's other copies need: one that spares ink, and one with a spine."""

from copy import deepcopy
from typing import Any

from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.press import geometry
from wardenpress.press.booklet.copies import BookFile
from wardenpress.press.document import POINT, Layout, PdfBuilder
from wardenpress.press.elements import add_class, classes
from wardenpress.render.job import Made

_THINNEST_LETTERED, _CLEARANCE = 6, 1.6
"""In millimetres. The folds of a glued cover may be off by as much as the clearance."""
_SMALLEST_TYPE, _LARGEST_TYPE = 7, 20
"""In points."""


def ink_saving_covers(pdf: PdfBuilder, book: Layout, css: str) -> dict[int, Any]:
    """A page on white for each cover that has no picture of the author's, by the cover's index."""
    covers = [n for n, page in enumerate(book.document.pages) if _name_of(page) == "cover"]
    html = pdf.parse("", css)
    for section in book.html.etree_element.find("body"):
        if {"cover", "back"} & {*classes(section)}:
            copy = deepcopy(section)
            add_class(copy, "ink-saving")
            for each in copy.iter():
                for name in ("id", "href"):
                    each.attrib.pop(name, None)
            html.etree_element.find("body").append(copy)
    pages = pdf.lay_out(html).document.pages if covers else []
    # A project's own styles may give the cover's look to other pages too.
    return dict(zip(covers, pages, strict=True)) if len(covers) == len(pages) else {}


def cover_in_one_piece(
    pdf: PdfBuilder, book: Any, url: str, spine: float, bleed: float, css: str
) -> Made:
    """`spine` and `bleed` are in millimetres."""
    if _name_of(book.pages[-2]) == "cover":
        message = "the credits do not fit on the back of a cover in one piece"
        hint = "Shorten them, or move them to a page of their own."
        return Made({}, (Problem(Code.OVERFLOW, message, pdf.spec.file, 1, hint),))
    pages = [book.pages[0], book.pages[-1], *([_spine_page(pdf, spine, css)] if spine else [])]
    file = BookFile(pdf.theme.direction == "rtl")
    pdf.made(url, book.copy(pages), file.finish)
    return Made({url: file.in_one_piece(spine, bleed)})


def _spine_page(pdf: PdfBuilder, spine: float, css: str) -> Any:
    """It lies on its side. The lettering is as large as fits, and the author is left off first."""
    title, author = pdf.rule_set.title, pdf.rule_set.author
    largest = min(int((spine - 2 * _CLEARANCE) / POINT), _LARGEST_TYPE)
    sizes = range(largest, _SMALLEST_TYPE - 1, -1) if spine >= _THINNEST_LETTERED else range(0)
    tries = [(title, name, size) for name in dict.fromkeys([author, ""]) for size in sizes]
    page = f"@page cover {{ size: {pdf.size[1]}mm {spine}mm; margin: 0 12mm }}"
    for title, author, size in [*tries, ("", "", 0)]:
        body = pdf.theme.render("print/booklet_spine.html", title=title, author=author)
        lengths = f"html {{ --spine: {spine}mm; --spine-type: {size}pt }}"
        layout = pdf.lay_out(pdf.parse(body, f"{css} {page} {lengths}"))
        if not pdf.misfits(layout):
            break
    return layout.document.pages[1]


def _name_of(page: Any) -> str:
    return str(geometry.page_box(page).page_type.name)
