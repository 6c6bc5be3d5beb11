"""A sheet to write on, as rows of parts: a character sheet, a campaign record or a tracker."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wardenpress.model.mention import Mention

USAGE_DICE = ("d20", "d12", "d10", "d8", "d6", "d4")
TAKE_TEXT = ("field", "box", "track", "clock", "usage", "slots", "grid", "lines", "frame")
"""The kinds of part that a generator's field can fill."""


class Month(NamedTuple):
    name: str
    days: int
    offset: int
    """How many days of its first week belong to the month before."""


@dataclass(frozen=True, slots=True)
class Part:
    kind: str
    label: str = ""
    line: int = 1
    key: str = ""
    """The label, made unique in its sheet. A browser keeps what is typed under it."""
    hint: str = ""
    """Inline Markdown."""
    width: float = 1
    """A multiple of the share of its row that such a part usually takes."""
    count: int = 0
    """Slots, rows or lines. With 0, there are as many as fill the room."""
    first: int = 0
    """For a part that goes on from an earlier page, how many of its rows were there."""
    boxes: tuple[str, ...] = ()
    """A label, which may be empty, for each tick box, segment or die, or for those of one slot."""
    columns: tuple[str, ...] = ()
    """A grid's headings, or a calendar's weekdays."""
    months: tuple[Month, ...] = ()
    has_max: bool = False
    source: str = ""
    """A line of text, or the name of a picture, table or section."""
    rows: "Rows" = ()


Rows = tuple[tuple[Part, ...], ...]


@dataclass(frozen=True, slots=True)
class Sheet:
    id: str
    title: str
    file: str
    rows: Rows
    fill: Mention | None = None
    landscape: bool = False
    per_page: int = 1
    in_booklet: bool = False

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.id)

    @property
    def parts(self) -> list[Part]:
        return list(parts_in(self.rows))


def parts_in(rows: Rows) -> Iterator[Part]:
    """In reading order, with each group before the parts in it."""
    for part in (part for row in rows for part in row):
        yield part
        yield from parts_in(part.rows)


def usage_steps(die: str) -> tuple[str, ...]:
    """A usage die, and each smaller one that it steps down to."""
    return USAGE_DICE[USAGE_DICE.index(die) :]


def label_key(label: str) -> str:
    """A part and a generator's field go together if this is the same for both."""
    return " ".join(label.casefold().split()).removesuffix(":")
