"""A file of tables. Since every other part reads or shows tables, its code is in their layers."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from wardenpress.kinds.kind import Kind
from wardenpress.model.project.source import Source
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.render.job import Job

if TYPE_CHECKING:
    from wardenpress.model.project.catalog import Catalog
    from wardenpress.model.project.secrecy import Reading
    from wardenpress.read.yaml.keys import Keys


class TableKind(Kind):
    name = "table"
    files = ("tables/**/*.yaml",)

    def keys(self) -> type[Keys]:
        from wardenpress.read.table.keys import TableKeys

        return TableKeys

    def read(self, file: str, text: str, reading: Reading) -> Source:
        from wardenpress.read.table.file import read_table_file

        return read_table_file(FieldReader(file, text, reading.cut), text)

    def pages(self, catalog: Catalog) -> Iterable[tuple[str, Job]]:
        """A table has a page of its own if no other page shows it."""
        from wardenpress.web.pages.tables import make_table_page

        for table in catalog.tables():
            if not (home := catalog.home(table.id)).page:
                yield home.url, Job(make_table_page, (table.id,), table.file)
