"""A page of Markdown. Since every other part reads or shows pages, its code is in their layers."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from wardenpress.kinds.kind import PrintedKind
from wardenpress.model.print.handout import READING
from wardenpress.model.print.paper import paper_named
from wardenpress.render.job import Job

if TYPE_CHECKING:
    from wardenpress.model.print.printables import Printable
    from wardenpress.model.project.catalog import Catalog
    from wardenpress.model.project.library import Library
    from wardenpress.model.project.secrecy import Reading
    from wardenpress.model.project.source import Source
    from wardenpress.render.job import Made
    from wardenpress.render.theme import Theme


class PageKind(PrintedKind):
    name = "page"
    files = tuple(
        f"content/**/*.{end}" for end in ("md", "mdx", "markdown", "mdown", "mkd", "mkdn")
    )

    def read(self, file: str, text: str, reading: Reading) -> Source:
        from wardenpress.read.page.file import read_page

        return read_page(file, text, reading)

    def pages(self, catalog: Catalog) -> Iterable[tuple[str, Job]]:
        from wardenpress.web.pages.authored import make_page

        for page in catalog.pages():
            yield page.url, Job(make_page, (page.path,), f"content/{page.path}")

    def pdf(self, library: Library, theme: Theme, printable: Printable) -> Made:
        from wardenpress.press.handout.typesetting import typeset_handout

        page, paper = library.page(printable.source), paper_named(printable.paper)
        to_read = printable.kind == READING
        return typeset_handout(library, theme, page, paper, printable.url, to_read)
