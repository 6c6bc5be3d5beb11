"""A unit of writing, which the build may run in any process, or skip if nothing has changed."""

from collections.abc import Callable
from typing import NamedTuple

from wardenpress.model.problem import Problem


class Made(NamedTuple):
    files: dict[str, str | bytes]
    """By path in the output folder."""
    problems: tuple[Problem, ...] = ()


class Job(NamedTuple):
    """`make(library, theme, *arguments)` may depend on nothing but those, not even the clock."""

    make: Callable[..., Made]
    """A module-level function."""
    arguments: tuple[str, ...] = ()
    source: str = ""
    """The project file that it is made from, for messages."""
    label: str = ""
    """Shown while it runs, if it is slow."""

    @property
    def key(self) -> str:
        return "\t".join((f"{self.make.__module__}.{self.make.__name__}", *self.arguments))
