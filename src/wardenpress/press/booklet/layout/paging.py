"""Makes a book's pages one at a time, so that the whole is laid out only once.

It takes the place of WeasyPrint's private loop over pages, to do what CSS cannot: fill a page that
ended early, put full-page pictures between pages of text, and end on a whole sheet.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint import layout
from weasyprint.layout import block
from weasyprint.layout.block import block_level_layout
from weasyprint.layout.page import make_all_pages, remake_page

from wardenpress.press import geometry
from wardenpress.press.booklet.layout.boxes import box_classes, close_up_tables, restyle
from wardenpress.press.booklet.layout.contents_page import shortenings
from wardenpress.press.booklet.layout.gaps import remedies
from wardenpress.press.booklet.layout.headings import stranded
from wardenpress.press.booklet.layout.pictures import Gap
from wardenpress.press.booklet.layout.wrapping import lay_out_block

_WIDEST_GAP = 0.1
"""Of a page's height."""
_MOST_TRIES = 16


@contextmanager
def paged_as_book(on_chapter: Callable[[Element, int], None]) -> Iterator[None]:
    """`on_chapter` is told each <article> as it begins, and its page."""
    pagers: list[_Pager] = []

    def make_pages(context: Any, root: Any, html: Any, earlier: list[Any]) -> Iterator[Any]:
        # A project's own styles may count pages, and WeasyPrint then goes over them again.
        if not earlier:
            pagers.append(_Pager(context, root, html, on_chapter))
        return pagers[-1].pages()

    layout.make_all_pages, block.block_level_layout = make_pages, lay_out_block
    try:
        yield
    finally:
        layout.make_all_pages, block.block_level_layout = make_all_pages, block_level_layout


class _Pager:
    def __init__(
        self, context: Any, root: Any, html: Any, on_chapter: Callable[[Element, int], None]
    ) -> None:
        self._context, self._root, self._html, self._on_chapter = context, root, html, on_chapter
        self._body = next(box for box in root.children if box.element_tag == "body")
        self._body.children = list(self._body.children)
        self._chapters_begun = 0
        self._has_ending = False
        self._is_final = not context.target_collector.counter_lookup_items
        """Whether no page will be asked for again."""
        self._closing = self._set_aside("closing")
        self._all_plates = self._set_aside("plate")

    def pages(self) -> Iterator[Any]:
        self._index, self._context.rendered_notes = 0, []
        self._plates = {box.element.get("data-plate"): box for box in self._all_plates}
        due: list[str] = []
        while True:
            page, resume = self._filled_page()
            if heading := self._stranded_heading(page, resume):
                restyle(heading, break_before="page")
                page, resume = self._make()
            if resume and not self._has_ending and self._next_is_spare(resume):
                self._has_ending = True
                page, resume = self._end_on_a_whole_sheet(page, resume)
            self._note_progress(resume)
            close_up_tables(page)
            yield page
            self._index += 1
            for box in geometry.descendants(page) if self._plates else ():
                name = "" if box.element is None else box.element.get("data-plate", "")
                if name in self._plates and name not in due:
                    due.append(name)
            while due and not self._stops_in_table(resume):
                yield self._plate_page(self._plates.pop(due.pop(0)))
                self._index += 1
            if resume is None:
                return

    def _make(self) -> tuple[Any, Any]:
        """The current page, and where the next one takes up. It may be called again."""
        self._context.broken_out_of_flow = dict(self._carried_over)
        return self._make_from(self._root)

    def _make_from(self, root: Any) -> tuple[Any, Any]:
        states = self._context.page_maker
        del states[self._index + 1 :]
        states[-1][-1].update(
            content_changed=False, pages_wanted=False, anchors=[], content_lookups=[]
        )
        page, resume = remake_page(self._index, self._context, root, self._html)
        return page, resume

    def _filled_page(self) -> tuple[Any, Any]:
        self._carried_over = dict(self._context.broken_out_of_flow)
        page, resume = self._with_whole_contents(*self._make())
        tries, tried = 0, set()
        while (stop := self._early_stop(page, resume)) and stop[:2] not in tried:
            tried.add(stop[:2])
            before = tries
            for wanted in remedies(*stop):
                page, resume = self._make()
                tries += 1
                later = self._early_stop(page, resume)
                if not later or tries >= _MOST_TRIES:
                    return page, resume
                if wanted is not None and wanted not in stop[0].children[later[1] :]:
                    break
            else:
                if tries > before:
                    page, resume = self._make()
        return page, resume

    def _with_whole_contents(self, page: Any, resume: Any) -> tuple[Any, Any]:
        """Only the first page of the contents is made again, so that none is set half closely."""
        before = self._context.page_maker[self._index][0]
        if (stop := self._stop_in_contents(resume)) and not self._stop_in_contents(before):
            for _ in shortenings(*stop):
                page, resume = self._make()
                if not self._stop_in_contents(resume):
                    break
        return page, resume

    def _stop_in_contents(self, resume: Any) -> tuple[Any, int] | None:
        stops = (stop for stop in self._path(resume) if "contents" in box_classes(stop[0]))
        return next(stops, None)

    def _early_stop(self, page: Any, resume: Any) -> tuple[Any, int, Gap] | None:
        """If a page ends early in a chapter: the next block's parent and index, and the gap."""
        if resume is None or self._break_was_asked_for():
            return None
        path = list(self._path(resume))
        # The root holds the body, which holds chapters, each with a heading and its text.
        if len(path) < 4 or path[2][0].element_tag != "article":
            return None
        laid_out = page.children[0]
        for _ in range(3):
            laid_out = geometry.children(laid_out)[-1]
        ends = (box.position_y + box.margin_height() for box in geometry.children(laid_out))
        gap = page.content_box_y() + page.height - max(ends, default=0)
        if gap <= _WIDEST_GAP * page.height:
            return None
        return (*path[3], Gap(page.width, gap, page.height))

    def _stranded_heading(self, page: Any, resume: Any) -> Any:
        path = list(self._path(resume))
        if len(path) < 3 or path[2][0].element_tag != "article" or self._break_was_asked_for():
            return None
        return stranded(page, path[2][0])

    def _break_was_asked_for(self) -> bool:
        return bool(self._context.page_maker[self._index + 1][1]["break"] != "any")

    def _path(self, resume: Any) -> Iterator[tuple[Any, int]]:
        """Each box and its child's index, from the root to a block of a chapter at the deepest."""
        box = self._root
        for _ in range(4):
            if not resume or (index := max(resume)) >= len(getattr(box, "children", ())):
                return
            yield box, index
            box, resume = box.children[index], resume[index]

    def _stops_in_table(self, resume: Any) -> bool:
        box = self._root
        while resume and (index := max(resume)) < len(getattr(box, "children", ())):
            if box.element_tag in ("table", "figure") or "rows" in box_classes(box):
                return True
            box, resume = box.children[index], resume[index]
        return False

    def _section_at(self, resume: Any) -> int:
        path = list(self._path(resume))
        return path[1][1] if len(path) > 1 else len(self._body.children)

    def _note_progress(self, resume: Any) -> None:
        """Also lets go of the chapters that are done, which halves the boxes in memory."""
        at, sections = self._section_at(resume), self._body.children
        for section in sections[self._chapters_begun : at + 1]:
            if section.element_tag == "article":
                self._on_chapter(section.element, self._index + 1)
        if self._is_final:
            for section in sections[max(self._chapters_begun - 1, 0) : at]:
                if section.element_tag == "article":
                    section.children = []
        self._chapters_begun = at + 1

    def _plate_page(self, plate: Any) -> Any:
        states, carried_over = self._context.page_maker, self._context.broken_out_of_flow
        resume, following, *rest = states[self._index]
        states[self._index] = (None, {"break": "any", "page": plate.style["page"]}, *rest)
        self._context.broken_out_of_flow = {}
        root = self._root.copy_with_children([self._body.copy_with_children([plate])])
        page, _ = self._make_from(root)
        states[self._index + 1] = (resume, following, *states[self._index + 1][2:])
        self._context.broken_out_of_flow = carried_over
        return page

    def _next_is_spare(self, resume: Any) -> bool:
        next_section = self._body.children[self._section_at(resume) :][:1]
        return any(box.element.get("id") == "spare-1" for box in next_section)

    def _end_on_a_whole_sheet(self, page: Any, resume: Any) -> tuple[Any, Any]:
        """Three pages are spare. None is kept if the credits can finish this sheet."""
        sections, at = self._body.children, self._section_at(resume)
        count = self._index + 1 + len(self._plates)
        if count % 4 == 0 and self._closing and not self._plates:
            self._body.children = [*sections[:at], *self._closing]
            page, resume = self._make()
            if resume is None:
                self._discard(sections[at:])
                return page, None
            self._body.children = sections
        surplus = slice(at + (3 - count % 4), at + 3)
        self._discard([*self._closing, *sections[surplus]])
        del sections[surplus]
        return self._make()

    def _set_aside(self, name: str) -> list[Any]:
        found = [box for box in self._body.children if name in box_classes(box)]
        self._body.children = [box for box in self._body.children if box not in found]
        return found

    def _discard(self, sections: list[Any]) -> None:
        """From the HTML too, or their text would be reported as lost."""
        for section in sections:
            self._body.element.remove(section.element)
