"""A project, read and checked: where every command starts."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from wardenpress.check.project import check_project
from wardenpress.codes import Code
from wardenpress.kinds.registry import KINDS
from wardenpress.model.problem import Problem
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.copied import with_copies
from wardenpress.model.project.published import published
from wardenpress.model.project.secrecy import Cut
from wardenpress.model.project.summary import TableSummary
from wardenpress.pipeline.cache import Cache, digest
from wardenpress.pipeline.configuration import read_configuration
from wardenpress.pipeline.derived_tables import with_derived_tables
from wardenpress.pipeline.files import SOURCE_NAMES, Scan, scan
from wardenpress.pipeline.pool import WorkerPool
from wardenpress.pipeline.reading import Readings
from wardenpress.pipeline.source_files import ProjectLibrary
from wardenpress.read.settings import FILE as SETTINGS

if TYPE_CHECKING:
    from wardenpress.render.theme import Theme

_IMPORTABLE = (".csv", ".tsv", ".xlsx", ".ods", ".json", ".txt")


class Project:
    """One edition of it. Without `withheld` files and `cuts`, that is the whole project."""

    def __init__(
        self, readings: Readings, withheld: Collection[str] = (), cuts: Mapping[str, Cut] = {}
    ) -> None:
        self.readings, self._cuts = readings, dict(cuts)
        self.root, found = readings.source_files.root, readings.found
        self.size_of = found.size_of
        files = [file for file in found.stamps if file not in withheld]
        cut = cuts.get(SETTINGS, Cut() if withheld else None)
        self.configuration = read_configuration(self.root, files, cut)
        self.settings_summary = self.configuration.summary
        readings.call_home(self.configuration.strings["site.home"])
        results = readings.results(withheld, cuts)
        templates = self.configuration.templates
        own = (
            templates.get(f.removeprefix("templates/"), "")
            for f in self.configuration.own_templates
        )
        self.summaries = published([each.summary for each in results.values()])
        derived = self._derive_tables(is_whole=not (withheld or cuts))
        self.summaries = with_copies(
            self.summaries,
            self.settings_summary,
            own,
            self.configuration.settings.copy,
        )
        self.source_versions = {
            file: each.text_digest or found.stamps[file] for file, each in results.items()
        }
        """For each source file, something that changes when its content does."""
        self._make_catalog()
        self.catalog_digest = digest(
            "".join(each.catalog_digest for each in results.values())
            + repr((self.catalog.assets(), derived))
        )
        """Changes whenever any answer that the catalog gives may have changed."""

    def for_players(self, withheld: Collection[str], cuts: Mapping[str, Cut]) -> Project:
        return Project(self.readings, withheld, cuts)

    def mark_secrets(self, players: Project) -> None:
        """Notes in the catalog what the players lack, so that pages and PDFs can mark it."""
        pairs = zip(self.summaries, players.summaries, strict=True)
        self.summaries = [whole.marked_beside(public) for whole, public in pairs]
        self.catalog_digest = digest(self.catalog_digest + players.catalog_digest)
        self._make_catalog()

    def keep_printables(self, page_counts: Mapping[str, int]) -> None:
        """Says which PDFs the output holds, since pages may link only to those."""
        self._make_catalog(page_counts)

    @cached_property
    def theme(self) -> Theme:
        from wardenpress.render.theme import Theme

        configuration = self.configuration
        return Theme(configuration.templates, configuration.strings, configuration.settings)

    @cached_property
    def problems(self) -> list[Problem]:
        summaries = [self.settings_summary, *self.summaries]
        own = [problem for summary in summaries for problem in summary.problems]
        across = check_project(self.library, summaries)
        across += (problem for kind in KINDS.values() for problem in kind.check(self.library))
        return in_order([*self.readings.found.problems, *self._unread(), *own, *across])

    def _derive_tables(self, is_whole: bool) -> list[TableSummary]:
        """Works out the tables with `from` or `pages`, and returns their summaries."""
        if any(table.derives for each in self.summaries for table in each.tables):
            self._make_catalog()
            self.summaries = with_derived_tables(self.summaries, self.library, is_whole)
        return [table for each in self.summaries for table in each.tables if table.derives]

    def _make_catalog(self, printed: Mapping[str, int] | None = None) -> None:
        self.catalog = Catalog(self.configuration.settings, self.summaries, printed, self._cuts)
        self.library = ProjectLibrary(self.readings.source_files, self.catalog)

    def _unread(self) -> Iterable[Problem]:
        for file in self.readings.found.stamps.keys() - self.source_versions.keys():
            if file.startswith("tables/") and file.lower().endswith(_IMPORTABLE):
                message = "only .yaml and .yml files are read as tables"
                hint = f'Turn it into one with: wardenpress import "{file}"'
                yield Problem(Code.IGNORED_FILE, message, file, 1, hint, "warning")


def open_project(root: Path, read_sources: bool = True) -> Project:
    """The whole of it. This writes nothing, not even the cache."""
    with WorkerPool(root) as pool:
        return read_project(pool, scan(root, SOURCE_NAMES if read_sources else ()), Cache(root))


def read_project(pool: WorkerPool, found: Scan, cache: Cache) -> Project:
    return Project(Readings(pool, found, cache))


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line))
