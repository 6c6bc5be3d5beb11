"""A name that a file uses, before it is looked up."""

from typing import NamedTuple


class Mention(NamedTuple):
    """A name as the file mentions it, with the line to report if nothing has that name."""

    name: str
    line: int = 1
