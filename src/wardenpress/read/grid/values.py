"""What goes into recognition, what comes out, and what its steps hand each other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wardenpress.dice import Dice, Spans
from wardenpress.model.problem import Problem
from wardenpress.model.table import Table

At = tuple[int, int]
"""A row and a column of the grid, from 0."""


class Grid(NamedTuple):
    rows: Sequence[Sequence[str]]
    """Plain text. Rows may differ in length."""
    lines: Sequence[int]
    file: str
    written: Mapping[At, str] = {}
    """What goes into the table for a cell, where that is not its plain text."""


class Hints(NamedTuple):
    roll: str = ""
    """Dice that the author has named for this very table."""
    read: str = ""
    rolled: bool = False
    """It is known to be a dice table, so the likeliest die is taken even if it fits badly."""
    context: tuple[str, ...] = ()
    """Its caption and headings, nearest first."""
    lead: str = ""
    """The text that leads up to it."""
    around: str = ""
    """More of its section, before and after, where a modifier may be explained."""


class Part(NamedTuple):
    """What a cell of the grid has become: a result column's, or with None a roll column's."""

    row: int
    column: int | None
    variant: str = ""


class Found(NamedTuple):
    table: Table
    """Without an id, and without a title unless the grid holds one."""
    problems: list[Problem]
    places: dict[At, Part]
    named: bool
    """Whether the die was named, rather than inferred."""
    fits: bool


class Mark(NamedTuple):
    """A cell that reads as a range."""

    spans: Spans
    """Empty if it runs backwards."""
    text: str
    """As `parse_range` reads it."""
    vague: bool = False
    """A number and words that are not understood: open-ended, if it is first or last."""

    @property
    def low(self) -> int:
        return self.spans[0][0] if self.spans else 0

    @property
    def high(self) -> int:
        return self.spans[-1][1] if self.spans else 0


class Cell(NamedTuple):
    text: str
    written: str
    at: At | None
    line: int
    mark: Mark | None = None

    @property
    def is_blank(self) -> bool:
        return not self.text.strip("-‐‒–—―.·")


BLANK = Cell("", "", None, 0)
Cells = Sequence[Cell]


class Entry(NamedTuple):
    """A row to be: a cell for each roll column, and for each result the cells that make it up."""

    rolls: Cells
    results: list[list[Cell]]


@dataclass(slots=True)
class Draft:
    """A table whose rows are known, but not yet its die, or whether it has one."""

    heads: list[str]
    names: list[str]
    entries: list[Entry] = field(default_factory=list)
    titles: tuple[str, ...] = ()
    leads: bool = True
    """Whether the roll column comes first, as it nearly always does."""
    folded: bool = False
    dice: Dice | None = None
    """Known already for two dice that pick a row and a column."""
