"""A file of tables. Since every other part reads or shows tables, its code is in their layers."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from wardenpress.kinds.kind import Kind
from wardenpress.model.project.source import Source
from wardenpress.model.project.summary import Summary
from wardenpress.render.job import Job

if TYPE_CHECKING:
    from wardenpress.model.project.catalog import Catalog
    from wardenpress.read.yaml.keys import Keys


class TableKind(Kind):
    name = "table"
    files = ("tables/**/*.yaml",)

    def keys(self) -> type[Keys]:
        from wardenpress.read.table.keys import TableKeys

        return TableKeys

    def read(self, file: str, text: str, home_title: str) -> Source:
        from wardenpress.read.table.file import read_tables
        from wardenpress.read.table.summary import summarise_table, table_citations

        tables, problems = read_tables(file, text)
        citations = tuple(each for table in tables for each in table_citations(table))
        summary = Summary(file, tuple(problems), citations, tuple(map(summarise_table, tables)))
        return Source(summary, tuple(tables))

    def pages(self, catalog: Catalog) -> Iterable[tuple[str, Job]]:
        """A table has a page of its own if no other page shows it."""
        from wardenpress.web.pages.tables import make_table_page

        for table in catalog.tables():
            if not (home := catalog.home(table.id)).page:
                yield home.url, Job(make_table_page, (table.id,), table.file)
