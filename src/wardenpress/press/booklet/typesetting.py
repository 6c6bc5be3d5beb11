"""A booklet's PDFs, from one layout."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.print.booklet import Booklet
from wardenpress.model.print.paper import Paper, paper_named
from wardenpress.model.print.printables import booklet_copies
from wardenpress.model.problem import Problem
from wardenpress.model.project.library import Library
from wardenpress.press.booklet import arranging, artwork, covers
from wardenpress.press.booklet.chapters import Contents
from wardenpress.press.booklet.copies import BookFile, SheetSide
from wardenpress.press.booklet.folios import fill_page_numbers
from wardenpress.press.booklet.layout.paging import paged_as_book
from wardenpress.press.booklet.side_by_side import set_side_by_side
from wardenpress.press.booklet.stat_blocks import flow_stat_blocks
from wardenpress.press.booklet.tables import fit_tables
from wardenpress.press.booklet.text import booklet_body, spell_out_links
from wardenpress.press.document import POINT, PdfBuilder, PdfSpec
from wardenpress.press.elements import add_class
from wardenpress.press.finishing.imposing import saddle_order
from wardenpress.press.finishing.memory import write_only_once
from wardenpress.press.shortcuts import styles
from wardenpress.press.titles import drop_repeated_titles
from wardenpress.render.job import Made, report_progress
from wardenpress.render.theme import Theme

_SETTINGS = "wardenpress.yaml"
_TYPE = 9.75
"""In points; the margins are in millimetres."""
_SIDE_MARGIN, _HEAD_AND_FOOT = 14.0, 33.0
_LONG_BOOK = 150_000
"""In characters. Such a book may pass 99 pages, and is slow enough to report its progress."""


def typeset_booklet(library: Library, theme: Theme, folder: str, paper: Paper) -> Made:
    settings = library.catalog.settings
    rule_set = settings.rule_set(folder)
    booklet = rule_set.booklet or Booklet()
    margin = min(_SIDE_MARGIN, paper.width / 9)
    spec = PdfSpec(
        "booklet", rule_set.title, folder, _SETTINGS, paper, booklet.landscape, margin=margin
    )
    copies = {each.kind: each for each in booklet_copies(settings, rule_set, paper.name)}
    to_read, to_fold = copies["booklet"], copies["imposed"]
    bleed = booklet.is_for_shop * (3.0 if paper.width.is_integer() else 3.175)
    with PdfBuilder(library, theme, spec) as pdf:
        contents = Contents(library, theme, folder, booklet.pages)
        body = booklet_body(pdf, booklet, contents)
        length = sum(map(len, re.split("<[^>]*>", body)))
        if length > limits.BOOKLET_LENGTH:
            return Made({}, (_too_long(rule_set.title, length),))
        blank = "000" if length > _LONG_BOOK else "00"
        css = _page_styles(pdf, booklet, bleed, blank)
        html = pdf.parse(body, css)
        _arrange(pdf, booklet, contents, html.etree_element)
        problems = [*artwork.leave_out_damaged(pdf, html.etree_element)]
        chapters = list(html.etree_element.iter("article"))

        def begin(chapter: Element, page: int) -> None:
            if length > _LONG_BOOK:
                title = "".join(next(chapter.iter("h1"), chapter).itertext())[:60]
                place = f"chapter {chapters.index(chapter) + 1}/{len(chapters)}, page {page}"
                report_progress(f"{to_read.url}: {place}: {title}")

        with paged_as_book(begin), styles.left_unfilled():
            layout = pdf.lay_out(html)
        if misfits := pdf.misfits(layout):
            return Made({}, (pdf.overflow(misfits[0]),))
        book = layout.document
        fill_page_numbers(book, blank)
        problems += artwork.scale_for_print(pdf, book, booklet.is_for_shop)
        sheets = list(_sheets(theme, booklet, len(book.pages), settings.right_to_left))
        cover = Made({})
        if (piece := copies.get("cover")) and booklet.spine is not None:
            cover = covers.cover_in_one_piece(pdf, book, piece.url, booklet.spine, bleed, css)
        ink_saving = covers.ink_saving_covers(pdf, layout, css)
        file = BookFile(settings.right_to_left, list(ink_saving))
        book.pages += ink_saving.values()
        if length > _LONG_BOOK:
            report_progress(f"{to_read.url}: writing {2 * len(sheets)} pages")
            write_only_once(book)
        made = pdf.made(to_read.url, book, file.finish)
    made.files[to_fold.url] = file.to_fold(sheets, paper_named(to_fold.paper)[1:])
    if press := copies.get("press"):
        made.files[press.url] = file.for_press(bleed, has_covers=not piece)
    return Made(made.files | cover.files, (*made.problems, *cover.problems, *problems))


def _page_styles(pdf: PdfBuilder, booklet: Booklet, bleed: float, blank: str) -> str:
    across, down = pdf.size
    lengths = {
        "page-height": down - _HEAD_AND_FOOT,
        "trim-width": across,
        "trim-height": down,
        "bleed": bleed,
        "outer-margin": pdf.spec.margin,
        "inner-margin": pdf.spec.margin + booklet.gutter,
    }
    variables = "".join(f"--{name}: {length:.3f}mm; " for name, length in lengths.items())
    page = f"@page {{ bleed: {bleed}mm }}"
    return f'html {{ font-size: {_TYPE}pt; {variables}--blank-folio: "{blank}" }} {page}'


def _arrange(pdf: PdfBuilder, booklet: Booklet, contents: Contents, root: Any) -> None:
    em, body = _TYPE * POINT, root.find("body")
    width, height = (pdf.width - booklet.gutter) / em, (pdf.size[1] - _HEAD_AND_FOOT) / em
    for chapter in root.findall(".//div[@data-path]/.."):
        for text in chapter.findall("div[@data-path]"):
            flow_stat_blocks(text, pdf.renderer)
            contents.rename_ids(text, text.attrib["data-path"])
            drop_repeated_titles(chapter.find("h1"), text)
            arranging.lift_plates(chapter.find("h1"), text, body)
            arranging.tidy_page_breaks(chapter, text)
            arranging.join_maps_to_legends(text)
            arranging.keep_together(text)
            arranging.mark_introductions(text)
            arranging.frame_lone_pictures(text)
            arranging.set_in_columns(text, booklet.columns > 1, width)
            _mark_alternatives(text, pdf.renderer.library)
            set_side_by_side(text, width, height)
            fit_tables(text, width, height)
    spell_out_links(root)


def _mark_alternatives(text: Element, library: Library) -> None:
    """Where a choice picks the column, no column names the rows for the others."""
    for figure in text.iterfind(".//figure[@data-table]"):
        name = figure.attrib["data-table"]
        if library.catalog.table(name) and library.table(name).read == "pick":
            add_class(figure, "alternatives")


def _too_long(title: str, length: int) -> Problem:
    message = f"'{title}' has {length:,} characters; a booklet may have {limits.BOOKLET_LENGTH:,}"
    hint = "Divide it into rule sets, or choose some of its pages with booklet: {pages: [...]}"
    return Problem(Code.TOO_LARGE, message, _SETTINGS, 1, hint)


def _sheets(theme: Theme, booklet: Booklet, pages: int, right_to_left: bool) -> Iterator[SheetSide]:
    # Credits that run over the back cover leave the last sheet short.
    pages += -pages % 4
    signature = booklet.signature_of(pages)
    for start in range(0, pages, signature):
        for side, pair in enumerate(saddle_order(min(signature, pages - start))):
            left, right = (start + page for page in (pair[::-1] if right_to_left else pair))
            name = "print.back" if side % 2 else "print.front"
            label = theme.say(name, sheet=side // 2 + 1, left=left + 1, right=right + 1)
            if signature < pages:
                label = theme.say("print.signature", number=start // signature + 1, side=label)
            yield SheetSide((left, right), label)
