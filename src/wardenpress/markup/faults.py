"""What the parser has to say about a page."""

from typing import Any, NamedTuple

from wardenpress.codes import Code


class Fault(NamedTuple):
    code: Code
    message: str
    line: int
    hint: str = ""


def report(env: Any, code: Code, message: str, index: int, hint: str = "") -> None:
    """`index` counts lines from 0, as the parser does."""
    env["faults"].append(Fault(code, message, index + 1, hint))
