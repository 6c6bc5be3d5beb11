"""A project's files, each read at most once in a process."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from wardenpress.check.coverage import check_coverage
from wardenpress.kinds.registry import kind_of, read_source
from wardenpress.model.entries.selection import Selection
from wardenpress.model.page import Page
from wardenpress.model.problem import Problem, ProblemError
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.navigation import is_folder_page
from wardenpress.model.project.secrecy import HOME_TITLE, Cut, Reading
from wardenpress.model.project.source import Source
from wardenpress.model.project.summary import Summary, TableSummary
from wardenpress.model.table import Table
from wardenpress.pipeline.cache import digest
from wardenpress.pipeline.files import read_start, read_text
from wardenpress.read.asset import read_asset

if TYPE_CHECKING:
    from wardenpress.read.entries.derived import Derivation

T = TypeVar("T")


def is_home(file: str) -> bool:
    path = file.removeprefix("content/")
    return "/" not in path and kind_of(file) == "page" and is_folder_page(path)


class SourceFiles:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.digests: dict[str, str] = {}
        self._encoding_warnings: dict[str, list[Problem]] = {}
        self._sources: dict[tuple[str, Cut | None], Source] = {}
        self._home_title = HOME_TITLE

    def call_home(self, title: str) -> None:
        """Names a home page that has no title. Files are first read before the settings are."""
        if title != self._home_title:
            self._home_title = title
            self._sources = {k: each for k, each in self._sources.items() if not is_home(k[0])}

    def source(self, file: str, cut: Cut | None = None) -> Source:
        if (file, cut) not in self._sources:
            self._sources[file, cut] = self._read(file, cut)
        return self._sources[file, cut]

    def summarise(self, file: str, cut: Cut | None = None) -> Summary:
        """The file's summary, with every problem that can be found in it alone."""
        source = self.source(file, cut)
        faults = [fault for table in source.tables for fault in check_coverage(table)]
        if source.page:
            faults = [fault.as_warning() for fault in faults]
        problems = (*self._encoding_warnings.pop(file, ()), *source.summary.problems, *faults)
        return source.summary._replace(problems=problems)

    def _read(self, file: str, cut: Cut | None) -> Source:
        if kind_of(file) == "asset":
            return Source(read_asset(file, lambda: read_start(self.root, file)))
        try:
            text = read_text(self.root, file, self._encoding_warnings.setdefault(file, []))
            self.digests[file] = digest(text)
            return read_source(file, text, Reading(self._home_title, cut))
        except ProblemError as error:
            return Source(Summary(file, (error.problem,)))


class ProjectLibrary:
    """The `Library` of a project on disk."""

    def __init__(self, source_files: SourceFiles, catalog: Catalog) -> None:
        self.source_files = source_files
        self.catalog = catalog
        self._tables: dict[str, Table] = {}
        self._derived: dict[str, Table] = {}
        self.derivations: dict[str, Derivation] = {}
        """For each table with `from` or `pages` that was asked for, what was wrong with it."""

    def source(self, file: str) -> Source:
        return self.source_files.source(file, self.catalog.cuts.get(file))

    def table(self, table_id: str) -> Table:
        summary = self.catalog.table(table_id)
        assert summary, table_id
        tables = self.source(summary.file).tables
        if summary.id not in self._tables:
            self._tables.update((table.id, table) for table in tables)
        table = self._tables[summary.id]
        return self._derive(table, table.selection) if table.selection else table

    def _derive(self, stub: Table, selection: Selection) -> Table:
        """Its source is fetched each time, so that every job is noted to depend on that."""
        from wardenpress.read.entries.derived import Derivation
        from wardenpress.read.entries.sources import find_source

        derivation = Derivation(stub, selection)
        source = find_source(stub, selection, self, self._stub)
        if stub.id not in self._derived:
            self.derivations[stub.id], self._derived[stub.id] = derivation, derivation.of(source)
        return self._derived[stub.id]

    def _stub(self, summary: TableSummary) -> Table:
        return next(each for each in self.source(summary.file).tables if each.id == summary.id)

    def page(self, path: str) -> Page:
        page = self.source(f"content/{path}").page
        summary = self.catalog.page(path)
        assert page and summary, path
        # A README takes its folder's address if there is no index, which only the catalog knows.
        return page if page.url == summary.url else replace(page, url=summary.url)

    def play_aid(self, model: type[T], aid_id: str) -> T:
        found = (self.source(file).play_aid for file in self.catalog.play_aid_files(aid_id))
        return next(each for each in found if isinstance(each, model))

    def asset(self, path: str) -> bytes:
        """Without its metadata and comments, whether it is copied, printed or made an icon."""
        from wardenpress.read.copies import public_copy

        file = self.source(f"content/{path}").summary.file
        return public_copy(file, (self.source_files.root / file).read_bytes())
