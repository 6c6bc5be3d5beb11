"""Problems found while a page's Markdown is parsed."""

from typing import Any, NamedTuple

from wardenpress.codes import Code


class MarkupProblem(NamedTuple):
    code: Code
    message: str
    line: int
    hint: str = ""


def report(env: Any, code: Code, message: str, index: int, hint: str = "") -> None:
    """`index` counts lines from 0, as the parser does."""
    env["faults"].append(MarkupProblem(code, message, index + 1, hint))
