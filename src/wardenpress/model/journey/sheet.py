"""What a journey's paper sheet shows. Whatever is left empty is worked out from the procedure."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wardenpress.model.mention import Mention


class Track(NamedTuple):
    title: str
    boxes: tuple[str, ...]
    """A label for each box, which may be empty."""


class Card(NamedTuple):
    """A kind of cut-out. Every member of the party gets one of each."""

    title: str
    tracks: tuple[Track, ...]


@dataclass(frozen=True, slots=True)
class Column:
    """A column of the log."""

    title: str
    roll: Mention | None = None
    """The table that fills it on a pre-rolled sheet."""
    at_night: tuple[tuple[str, Mention], ...] = ()
    """The further rolls that a night Watch has in this column, each with its label."""
    boxes: tuple[str, ...] = ()
    width: int = 30
    """The column's share of the room for writing. With 0, it has only its boxes."""
    night_only: bool = False
    example: tuple[str, ...] = ()
    """For the worked row: labels of boxes to tick, and words to write."""


@dataclass(frozen=True, slots=True)
class Sheet:
    party: int = 4
    days: int | None = None
    """None means as many days as fit on the first page."""
    prerolled_days: int = 10
    procedure: tuple[tuple[str, tuple[Mention, ...]], ...] = ()
    """Headings, each with its steps in inline Markdown."""
    each_day: tuple[Column, ...] = ()
    each_watch: tuple[Column, ...] = ()
    tracks: tuple[Track, ...] = ()
    cards: tuple[Card, ...] = ()
    turns: int | None = None
    """For a procedure's sheet. None means as many turns as fit on a page."""

    def rolls(self) -> Iterator[Mention]:
        for column in (*self.each_day, *self.each_watch):
            if column.roll:
                yield column.roll
            yield from (reference for _, reference in column.at_night)


class SheetRequest(NamedTuple):
    """One PDF of a journey's sheet."""

    journey: str
    paper: str
    party: int | None = None
    days: int | None = None
    seed: str | None = None
    """A blank sheet has no seed."""
    season: str = ""
    choices: tuple[tuple[str, str], ...] = ()
    """The tables' other choices, such as a terrain."""
    turns: int | None = None
