"""What the parser has to say about a page."""

from typing import Any, NamedTuple


class Fault(NamedTuple):
    code: str
    message: str
    line: int
    hint: str = ""


def report(env: Any, code: str, message: str, index: int, hint: str = "") -> None:
    """`index` counts lines from 0, as the parser does."""
    env["faults"].append(Fault(code, message, index + 1, hint))
