"""A whole project, read and checked: where every command starts."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wardenpress.check.project import check_project
from wardenpress.codes import Code
from wardenpress.kinds.registry import KINDS, kind_of
from wardenpress.model.problem import Problem
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.navigation import HOME_TITLE
from wardenpress.model.project.published import published
from wardenpress.pipeline.cache import Cache, digest
from wardenpress.pipeline.configuration import read_configuration
from wardenpress.pipeline.files import SOURCE_NAMES, Scan, scan
from wardenpress.pipeline.output.last_build import LeftOut
from wardenpress.pipeline.pool import WorkerPool
from wardenpress.pipeline.source_files import ProjectLibrary, SourceFiles, is_home
from wardenpress.pipeline.worker import ReadResult

if TYPE_CHECKING:
    from wardenpress.render.theme import Theme

_IMPORTABLE = (".csv", ".tsv", ".xlsx", ".ods", ".json", ".txt")


class _CachedSource(NamedTuple):
    stamp: str
    result: ReadResult


class Project:
    def __init__(
        self, source_files: SourceFiles, found: Scan, read_results: dict[str, ReadResult]
    ) -> None:
        self.root = source_files.root
        self.configuration = read_configuration(source_files.root, found.stamps)
        source_files.call_home(home_title := self.configuration.strings["site.home"])
        summaries = [
            source_files.summarise(file)
            if home_title != HOME_TITLE and is_home(file)
            else each.summary
            for file, each in read_results.items()
        ]
        self.summaries = published(summaries, self.configuration.summary.citations)
        self.catalog = Catalog(self.configuration.settings, self.summaries)
        copyable = sum(bool(each.asset) for each in summaries)
        drafts = sum(each.is_draft for each in self.summaries)
        self.left_out = LeftOut(drafts, copyable - len(self.catalog.assets()))
        self.library = ProjectLibrary(source_files, self.catalog)
        self.source_versions = {
            file: each.text_digest or found.stamps[file] for file, each in read_results.items()
        }
        """For each source file, something that changes when its content does."""
        self.catalog_digest = digest(
            "".join(result.catalog_digest for result in read_results.values())
            + repr(self.catalog.assets())
        )
        """Changes whenever any answer that the catalog gives may have changed."""
        self.size_of = found.size_of
        self._found = found

    def keep_printables(self, urls: frozenset[str]) -> None:
        """For a build without PDFs, whose pages may link only to those that are there."""
        self.catalog = Catalog(self.configuration.settings, self.summaries, urls)

    @cached_property
    def theme(self) -> Theme:
        from wardenpress.render.theme import Theme

        configuration = self.configuration
        return Theme(configuration.templates, configuration.strings, configuration.settings)

    @cached_property
    def problems(self) -> list[Problem]:
        summaries = [self.configuration.summary, *self.summaries]
        own = [problem for summary in summaries for problem in summary.problems]
        across = check_project(self.library, summaries)
        across += (problem for kind in KINDS.values() for problem in kind.check(self.library))
        return in_order([*self._found.problems, *self._unread(), *own, *across])

    def _unread(self) -> Iterable[Problem]:
        for file in self._found.stamps.keys() - self.source_versions.keys():
            if file.startswith("tables/") and file.lower().endswith(_IMPORTABLE):
                message = "only .yaml and .yml files are read as tables"
                hint = f'Turn it into one with: wardenpress import "{file}"'
                yield Problem(Code.IGNORED_FILE, message, file, 1, hint, "warning")


def open_project(root: Path, read_sources: bool = True) -> Project:
    """Writes nothing, not even the cache."""
    with WorkerPool(root) as pool:
        return read_project(pool, scan(root, SOURCE_NAMES if read_sources else ()), Cache(root))


def read_project(
    pool: WorkerPool, found: Scan, cache: Cache, update_cache: bool = False
) -> Project:
    """Reads the files that have changed since the cache was written."""
    saved = cache.load("sources", dict[str, _CachedSource]) or {}
    stamps = {file: stamp for file, stamp in found.stamps.items() if file in saved or kind_of(file)}
    changed = [file for file in stamps if file not in saved or saved[file].stamp != stamps[file]]
    pool.text_sizes = {file: found.size_of(file) for file in stamps if kind_of(file) != "asset"}
    fresh = dict(pool.read(changed))
    read_results = {file: fresh.get(file) or saved[file].result for file in stamps}
    if update_cache and changed:
        entries = {file: _CachedSource(stamps[file], each) for file, each in read_results.items()}
        cache.save("sources", entries)
    return Project(pool.local_worker.source_files, found, read_results)


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line))
