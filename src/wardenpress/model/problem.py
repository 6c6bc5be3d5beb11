"""Faults in an author's files, as data."""

from collections.abc import Iterable
from typing import NamedTuple

from wardenpress.codes import Code
from wardenpress.model.nearest import nearest


class Problem(NamedTuple):
    """`file` is relative to the project; lines and columns count from 1, and 0 means none."""

    code: Code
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
    near = nearest(typed, known)
    return f"Did you mean {near}?" if near else otherwise
