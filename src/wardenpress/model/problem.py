"""Faults in an author's files, as data."""

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

_CANDIDATES = 2_000


class Problem(NamedTuple):
    """`file` is relative to the project; lines and columns count from 1, and 0 means none."""

    code: str
    message: str
    file: str
    line: int
    hint: str = ""
    severity: str = "error"
    other_line: int = 0
    column: int = 0

    def as_warning(self) -> "Problem":
        return self._replace(severity="warning")


class ProblemError(Exception):
    """The content is at fault, and the job cannot go on."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


class CannotRun(Exception):
    """The call or the machine is at fault, not the content: exit code 2."""


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def did_you_mean(typed: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint that names the nearest of `known`."""
    names = {name.casefold(): name for name in islice(known, _CANDIDATES)}
    near = get_close_matches(typed.casefold()[:200], names, n=1)
    return f"Did you mean {names[near[0]]}?" if near else otherwise
