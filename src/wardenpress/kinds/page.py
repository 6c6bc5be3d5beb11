"""A page of Markdown. Since every other part reads or shows pages, its code is in their layers."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from wardenpress.kinds.kind import Kind
from wardenpress.render.job import Job

if TYPE_CHECKING:
    from wardenpress.model.project.catalog import Catalog
    from wardenpress.model.project.secrecy import Reading
    from wardenpress.model.project.source import Source


class PageKind(Kind):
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
