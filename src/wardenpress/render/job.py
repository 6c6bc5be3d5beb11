"""A unit of writing, which the build may run in any process, or skip if nothing has changed."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from typing import NamedTuple

from wardenpress.model.problem import Problem

PROGRESS: ContextVar[Callable[[str], None]] = ContextVar("progress", default=lambda line: None)
"""Whoever runs jobs sets where their progress goes."""


def report_progress(line: str) -> None:
    """For a job that takes long enough for its user to wonder."""
    PROGRESS.get()(line)


class Made(NamedTuple):
    files: dict[str, str | bytes]
    """By path in the output folder."""
    problems: tuple[Problem, ...] = ()
    page_counts: Mapping[str, int] = {}
    """For each PDF among the files."""


class Job(NamedTuple):
    """`make(library, theme, *arguments)` may depend on nothing but those, not even the clock."""

    make: Callable[..., Made]
    """A module-level function."""
    arguments: tuple[str, ...] = ()
    source: str = ""
    """The project file that it is made from, for messages."""
    label: str = ""
    """Only a job that makes PDFs has one. It is shown while the job runs."""

    @property
    def key(self) -> str:
        return "\t".join((f"{self.make.__module__}.{self.make.__name__}", *self.arguments))
