"""A whole project, read and checked: where every command starts."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from wardenpress.check.project import check_project
from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.model.project.catalog import Catalog
from wardenpress.pipeline.cache import Cache, digest
from wardenpress.pipeline.crew import Crew
from wardenpress.pipeline.files import SOURCE_NAMES, Scan, scan
from wardenpress.pipeline.look import read_look
from wardenpress.pipeline.shelf import ProjectLibrary, Shelf
from wardenpress.pipeline.workbench import Reading
from wardenpress.read.source import kind_of

if TYPE_CHECKING:
    from wardenpress.render.theme import Theme

_IMPORTABLE = (".csv", ".tsv", ".xlsx", ".ods", ".json", ".txt")


class Project:
    def __init__(self, shelf: Shelf, found: Scan, readings: dict[str, Reading]) -> None:
        self.root = shelf.root
        self.look = read_look(shelf.root, found.stamps)
        self.summaries = [reading.summary for reading in readings.values()]
        self.catalog = Catalog(self.look.settings, self.summaries)
        self.library = ProjectLibrary(shelf, self.catalog)
        self.contents = {
            file: each.content or found.stamps[file] for file, each in readings.items()
        }
        """For each source file, something that changes when its content does."""
        self.outline = digest("".join(reading.outline for reading in readings.values()))
        """Changes whenever an answer of the catalog might."""
        self._found = found

    def keep_printables(self, urls: frozenset[str]) -> None:
        """For a build without PDFs, whose pages may link only to those that are there."""
        self.catalog = Catalog(self.look.settings, self.summaries, urls)

    @cached_property
    def theme(self) -> Theme:
        from wardenpress.render.theme import Theme

        return Theme(self.look.templates, self.look.strings, self.look.settings)

    @cached_property
    def problems(self) -> list[Problem]:
        summaries = [self.look.summary, *self.summaries]
        own = [problem for summary in summaries for problem in summary.problems]
        across = check_project(self.library, summaries)
        return in_order([*self._found.problems, *self._unread(), *own, *across])

    def _unread(self) -> Iterable[Problem]:
        for file in self._found.stamps.keys() - self.contents.keys():
            if file.startswith("tables/") and file.lower().endswith(_IMPORTABLE):
                message = "only .yaml and .yml files are read as tables"
                hint = f'Turn it into one with: wardenpress import "{file}"'
                yield Problem(Code.IGNORED_FILE, message, file, 1, hint, "warning")


def open_project(root: Path, read_sources: bool = True) -> Project:
    """Writes nothing, not even the cache."""
    with Crew(root) as crew:
        return read_project(crew, scan(root, SOURCE_NAMES if read_sources else ()), Cache(root))


def read_project(crew: Crew, found: Scan, cache: Cache, remember: bool = False) -> Project:
    """Reads the files that have changed since the cache was written."""
    saved = cache.load("sources", dict[str, tuple[str, Reading]]) or {}
    stamps = {file: stamp for file, stamp in found.stamps.items() if file in saved or kind_of(file)}
    changed = [file for file, stamp in stamps.items() if saved.get(file, "?")[0] != stamp]
    fresh = dict(crew.read(changed))
    readings = {file: fresh.get(file) or saved[file][1] for file in stamps}
    if remember and changed:
        cache.save("sources", {file: (stamps[file], each) for file, each in readings.items()})
    return Project(crew.workbench.shelf, found, readings)


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line))
