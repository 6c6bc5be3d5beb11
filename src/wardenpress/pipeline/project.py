"""A whole project, read and checked: where every command starts."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from wardenpress.check.project import check_project
from wardenpress.model.catalog import Catalog
from wardenpress.model.problem import Problem
from wardenpress.model.summary import Summary
from wardenpress.pipeline.files import SOURCE_NAMES, Scan, scan
from wardenpress.pipeline.look import Look, read_look
from wardenpress.pipeline.shelf import ProjectLibrary, Shelf
from wardenpress.read.source import kind_of

if TYPE_CHECKING:
    from wardenpress.render.theme import Theme

_IMPORTABLE = (".csv", ".tsv", ".xlsx", ".ods", ".json", ".txt")


class Project:
    def __init__(
        self,
        shelf: Shelf,
        found: Scan,
        look: Look,
        summaries: list[Summary],
        is_printed: Callable[[str], bool] | None = None,
    ) -> None:
        self.root = shelf.root
        self.look = look
        self.summaries = summaries
        self.catalog = Catalog(look.settings, summaries, is_printed)
        self.library = ProjectLibrary(shelf, self.catalog)
        self._found = found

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
        for file in self._found.stamps:
            if file.lower().endswith(_IMPORTABLE) and file.startswith("tables/"):
                message = "only .yaml and .yml files are read as tables"
                hint = f'Turn it into one with: wardenpress import "{file}"'
                yield Problem("ignored-file", message, file, 1, hint, "warning")


def open_project(root: Path, read_sources: bool = True) -> Project:
    """Reads everything in this process, and writes nothing."""
    found, shelf = scan(root, SOURCE_NAMES if read_sources else ()), Shelf(root)
    summaries = [shelf.summarise(file) for file in found.stamps if kind_of(file)]
    return Project(shelf, found, read_look(root, found.stamps), summaries)


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line))
