"""Problems, as text for people and as lines for machines."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import click

from wardenpress.codes import Code
from wardenpress.model.problem import Problem, ProblemError, has_errors
from wardenpress.model.wording import counted

_COLOURS = {"error": "red", "warning": "yellow"}
_WIDTH = 160
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """An author's text must not steer the terminal."""
    return _CONTROLS.sub("\ufffd", text)


def tally(problems: Sequence[Problem]) -> str:
    errors = sum(problem.severity == "error" for problem in problems)
    parts = ((errors, "error"), (len(problems) - errors, "warning"))
    return ", ".join(counted(*part) for part in parts if part[0]) or "no problems"


def progress(message: str) -> None:
    click.secho(printable(message), dim=True, err=True)


def exit_code(problems: Sequence[Problem], strict: bool = False) -> int:
    return int(bool(problems) if strict else has_errors(problems))


def print_problems(root: Path, problems: Iterable[Problem], err: bool = False) -> None:
    for text in describe(root, problems):
        click.echo(f"{text}\n", err=err)


def stop_at_errors(root: Path, problems: Sequence[Problem]) -> None:
    """Prints the problems, and exits if any is an error."""
    print_problems(root, problems, err=True)
    if has_errors(problems):
        raise SystemExit(1)


def print_briefly(problems: Iterable[Problem]) -> None:
    """Without source lines, which a workbook lacks and a long list of losses does not need."""
    for problem in problems:
        place = f"{problem.file}:{problem.line}: {problem.severity}[{problem.code}]"
        hint = problem.hint and f"\n  {problem.hint}"
        click.echo(printable(f"{place}: {problem.message}{hint}"))


def describe(root: Path, problems: Iterable[Problem]) -> Iterable[str]:
    """Each problem with its source lines and likely fix, in terminal colours."""

    @lru_cache(maxsize=1)
    def lines_of(file: str) -> list[str]:
        from wardenpress.pipeline.files import read_text

        with suppress(ProblemError):
            return read_text(root, file).split("\n")
        return []

    for problem in problems:
        label = click.style(f"{problem.severity}[{problem.code}]", _COLOURS[problem.severity])
        place = click.style(printable(f"{problem.file}:{problem.line}:"), bold=True)
        unread = problem.code in (Code.OUTSIDE_PROJECT, Code.IGNORED_FILE)
        shown = [] if unread else _excerpt(problem, lines_of(problem.file))
        hint = [click.style(f"  {printable(problem.hint)}", "cyan")] if problem.hint else []
        yield "\n".join([f"{place} {label}: {printable(problem.message)}", *shown, *hint])


def _excerpt(problem: Problem, lines: list[str]) -> Iterable[str]:
    numbers = sorted(n for n in {problem.line, problem.other_line} if 0 < n <= len(lines))
    for number in numbers:
        width, line = len(str(numbers[-1])), lines[number - 1]
        column = problem.column if number == problem.line else 0
        start = max(0, column - _WIDTH // 2) if len(line) > _WIDTH else 0
        more = "…" if len(line) > start + _WIDTH else ""
        yield f"  {number:>{width}} | {printable(line[start : start + _WIDTH])}{more}"
        if column:
            yield f"  {'':>{width}} | {'^':>{column - start}}"


def as_json(problem: Problem) -> dict[str, str | int]:
    return {
        "code": problem.code,
        "severity": problem.severity,
        "file": problem.file,
        "line": problem.line,
        "message": _with_hint(problem),
    }


def as_github(problem: Problem) -> str:
    def escape(text: str, marks: str) -> str:
        return re.sub(f"[%\r\n{marks}]", lambda match: f"%{ord(match[0]):02X}", text)

    place = f"file={escape(problem.file, ':,')},line={problem.line},title={problem.code}"
    return printable(f"::{problem.severity} {place}::{escape(_with_hint(problem), '')}")


def _with_hint(problem: Problem) -> str:
    return f"{problem.message}. {problem.hint}" if problem.hint else problem.message
