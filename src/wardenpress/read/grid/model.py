"""The input and output of table recognition, and the values that pass between its steps."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wardenpress.dice import Dice, Spans
from wardenpress.model.problem import Problem
from wardenpress.model.table import Table, is_blank

CellIndex = tuple[int, int]
"""A row and a column of the grid, from 0."""
MOST_HEADER_ROWS = 3
"""A header is looked for in this many rows at the top, since titles may stand above it."""


class Grid(NamedTuple):
    """Rows of text cells, with the line of the file that each row is on."""

    rows: Sequence[Sequence[str]]
    """Plain text. Rows may differ in length."""
    lines: Sequence[int]
    file: str
    written: Mapping[CellIndex, str] = {}
    """A cell's Markdown, where that differs from its plain text."""


class Hints(NamedTuple):
    """What the text around a grid says about it."""

    roll: str = ""
    """Dice that the author has named for this very table."""
    read: str = ""
    rolled: bool = False
    """Whether it is known to be a dice table. If so, the likeliest die is taken, however it fits.
    """
    context: tuple[str, ...] = ()
    """Its caption and headings, nearest first."""
    lead: str = ""
    """The text that leads up to it."""
    around: str = ""
    """More of its section, before and after, where a modifier may be explained."""
    intro: tuple[str, ...] = ()
    """The last few paragraphs between it and the heading or table before it."""
    title: str = ""
    """Its heading, if no other table stands between the two."""
    below: str = ""
    """The paragraph after it."""
    is_called_apart: bool = False
    """Whether its page rolls several of its columns one by one, and never a whole row."""
    shared: str = ""
    """If it has no instruction of its own, the one above an earlier table or its subheading."""
    is_shared_surely: bool = False
    """Whether that is plainly meant for this table too."""

    def as_shared(self) -> "Hints":
        """The hints as if the shared instruction stood just above the table."""
        return self._replace(lead=self.shared, intro=(self.shared,), shared="")


class Doubt(NamedTuple):
    """A reading that may not be what the author meant, and the line that would settle it."""

    message: str
    hint: str


def roll_hint(dice: str) -> str:
    return f"Above it, put <!-- roll: {dice} --> with its dice, or else <!-- roll: off -->."


class CellRole(NamedTuple):
    """Where a cell of the grid is in the table. `column` is None for a cell of a roll column."""

    row: int
    column: int | None
    variant: str = ""


class FoundTable(NamedTuple):
    """A dice table that was recognised in a grid."""

    table: Table
    """Without an id, and without a title unless the grid holds one."""
    problems: list[Problem]
    places: dict[CellIndex, CellRole]
    named: bool
    """Whether the die was named, rather than inferred."""
    fits: bool
    """Whether the rows cover the totals of the die, and no others."""
    doubts: tuple[Doubt, ...] = ()


class CellRange(NamedTuple):
    """The totals that a cell such as `1-3` or `9+` stands for."""

    spans: Spans
    """Empty if it runs backwards."""
    text: str
    """The cell's text, rewritten into the notation that `parse_range` reads."""
    has_unknown_words: bool = False
    """A number followed by words that we do not know. In a first or last row they are taken to mean
    "or less" or "or more".
    """

    @property
    def low(self) -> int:
        return self.spans[0][0] if self.spans else 0

    @property
    def high(self) -> int:
        return self.spans[-1][1] if self.spans else 0


class Cell(NamedTuple):
    text: str
    written: str
    """Its Markdown, which goes into the table. `text` is plain, and is used for recognition."""
    at: CellIndex | None
    line: int
    range: CellRange | None = None

    @property
    def is_blank(self) -> bool:
        return is_blank(self.text)


BLANK = Cell("", "", None, 0)
Cells = Sequence[Cell]


class CandidateRow(NamedTuple):
    """A cell for each roll column, and for each result column the cells that are joined into it."""

    rolls: Cells
    results: list[list[Cell]]


@dataclass(slots=True)
class Candidate:
    """Rows that may be a dice table. Whether they are rolled, and with what, is not yet decided."""

    heads: list[str]
    """The headings of the roll columns."""
    names: list[str]
    """The headings of the result columns."""
    entries: list[CandidateRow] = field(default_factory=list)
    titles: tuple[str, ...] = ()
    roll_is_first: bool = True
    """Whether the roll column comes first, as it nearly always does."""
    is_continued: bool = False
    """Whether the rows were printed in several parts, side by side."""
    dice: Dice | None = None
    """Known already for two dice that pick a row and a column."""
