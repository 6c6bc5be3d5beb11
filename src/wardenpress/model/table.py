"""A table, whether it was written in YAML or recognised in Markdown."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args
from unicodedata import normalize

from msgspec import Struct

from wardenpress.dice import Dice, Spans
from wardenpress.markup.cells import needs_rendering
from wardenpress.model.entries.entry import Entry
from wardenpress.model.entries.selection import Selection
from wardenpress.model.flower import ROLL as FLOWER
from wardenpress.model.flower import Flower

Kind = Literal["ranged", "listed", "weighted", "lookup", "generator", "entries"]
Reading = Literal["across", "pick", "each"]
READ_BY_DEFAULT = "nothing says otherwise"
"""The reason given when a page's table is read across for want of any other sign."""
READINGS = get_args(Reading)
is_id = re.compile(r"\w([\w .'-]{0,100}\w)?").fullmatch
"""Whether an author may give a table this name."""


class Row(Struct, frozen=True, gc=False):
    """`label` is the range or name as typed. Cells are inline Markdown, one for each column."""

    label: str
    spans: Spans
    cells: tuple[str, ...]
    line: int


class Streak(NamedTuple):
    result: str
    times: int
    becomes: str


class Range(NamedTuple):
    label: str
    spans: Spans


@dataclass(frozen=True, slots=True)
class Variant:
    """Another way to roll the same rows. Results are named by a row's first cell."""

    name: str
    title: str
    line: int
    dice: Dice | None = None
    ranges: tuple[Range, ...] = ()
    """The variant's own range for each row. A row that cannot come up has no spans."""
    ignore: Spans = ()
    """Totals that give no result."""
    reroll: tuple[int, ...] = ()
    """Rows, by index, that are rolled again."""
    counts_as: tuple[tuple[int, int], ...] = ()
    """Pairs of row indexes: the row rolled, and the row read in its place."""


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    title: str
    file: str
    line: int
    kind: Kind
    dice: Dice | None
    """None for a lookup table. Listed and weighted tables get the die that fits their rows."""
    rows: tuple[Row, ...]
    """A generator has one for each field, and then one without a label if it has a text."""
    columns: tuple[str, ...] = ()
    """Empty when there is one result column without a name."""
    read: Reading = "across"
    choice: str = ""
    modifier: tuple[int, int] = (0, 0)
    clamp: bool = False
    unique: bool = False
    streak: Streak | None = None
    flower: Flower | None = None
    """With this, the rows' ranges are hexes, and the dice move from one hex to the next."""
    variants: tuple[Variant, ...] = ()
    label: str = ""
    """The heading of the first column."""
    when: str = ""
    """What sets off the roll: "At dawn"."""
    note: str = ""
    legend: tuple[tuple[str, str], ...] = ()
    ladder: tuple[str, ...] = ()
    """The steps by which a lookup cell's dice improve, worst first."""
    groups: tuple[tuple[int, str], ...] = ()
    """The index of each row that starts a group, and the group's heading."""
    helper: bool = False
    """A helper exists only for other tables to roll, so it is not listed."""
    page: str = ""
    """The page that it was recognised in, if it is a Markdown table."""
    why: str = ""
    """For a Markdown table, this explains how its dice and columns were recognised."""
    block: str = ""
    """For a Markdown table, its Obsidian block id, such as `^birds`."""
    is_secret: bool = False
    """Whether its own file says so. Its summary also knows of other reasons."""
    secret_columns: tuple[str, ...] = ()
    """For a generator, these are fields."""
    is_sparse: bool = False
    """True if rows fill few of the columns.

    A result then gives only the filled cells, each after its column's name.
    """
    unread_roll: str = ""
    """The text of a `roll` that could not be read. The table is still listed and checked."""
    entries: tuple[Entry, ...] = ()
    """For a table of entries, one for each row. The row's cells are its name and its fields."""
    short_form: str = ""
    """The pattern under `line`, such as `{HP} HP`."""
    track: str = ""
    selection: Selection | None = None
    """What its `from` or `pages` asks for. The library gives the table with those rows."""
    rows_origin: str = ""
    """The origin of the rows that it took from elsewhere."""
    key_lines: tuple[tuple[str, int], ...] = ()
    """The line of each key, for the faults that only other files show."""
    marked_rows: tuple[int, ...] = field(init=False)
    """The rows that hold markup or rolls. The other rows need no parsing."""

    def __post_init__(self) -> None:
        marked = (n for n, row in enumerate(self.rows) if needs_rendering("".join(row.cells)))
        object.__setattr__(self, "marked_rows", tuple(marked))

    @property
    def origin(self) -> str:
        """The page path or id that its references and links are relative to."""
        return self.rows_origin or self.page or self.id

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.origin)

    @property
    def lines(self) -> range:
        """Returns the lines of its file, from the table's start to its last row."""
        return range(self.line, max((row.line for row in self.rows), default=self.line) + 1)

    @property
    def row_indexes(self) -> range:
        """A generator counts as one row, whose cells are its fields and then its text."""
        return range(1 if self.kind == "generator" else len(self.rows))

    @property
    def anchor(self) -> str:
        return table_anchor(self.id)

    @property
    def roll(self) -> str | None:
        if self.kind in ("weighted", "generator"):
            return self.kind
        if self.flower:
            return FLOWER
        return self.dice.text if self.dice else self.unread_roll or None

    @property
    def column_names(self) -> tuple[str, ...]:
        """What may follow the dot in ((id.Name)): its columns, or a generator's fields."""
        if self.kind == "generator":
            return tuple(row.label for row in self.rows if row.label)
        return self.columns

    @property
    def is_collection(self) -> bool:
        """Whether it is shown as stat blocks. One with `from` is shown as a table of them."""
        return bool(self.entries) and self.entries[0].collection == self.id

    @property
    def shows_fields(self) -> bool:
        """Whether it is a generator with no text, whose result is its labelled fields."""
        return self.kind == "generator" and all(row.label for row in self.rows)

    @property
    def options(self) -> tuple[str, ...]:
        """Returns what the Warden can choose: a lookup table's rows or a `pick` table's columns."""
        if self.kind == "lookup":
            return tuple(row.label for row in self.rows)
        return self.columns if self.read == "pick" else ()

    @property
    def usual_modifier(self) -> int:
        """Returns the default modifier, which is the nearest to 0 that the table allows."""
        return min(max(0, self.modifier[0]), self.modifier[1])

    def ranges(self, variant: Variant | None = None) -> Sequence[Row] | Sequence[Range]:
        """Returns the variant's ranges if it has any, and otherwise the table's rows."""
        return variant.ranges if variant and variant.ranges else self.rows

    def shown_columns(self, row: int) -> Sequence[int]:
        """Returns the indexes of the cells to show when the whole row is read."""
        cells = self.rows[row].cells
        if self.entries:
            return [0]
        if not self.is_sparse:
            return range(len(cells))
        return [index for index, cell in enumerate(cells) if not is_blank(cell)] or [0]

    def prefix(self, row: int, column: int) -> str:
        """Returns the column's name to put before a cell of a sparse table, and otherwise ""."""
        is_named = self.is_sparse and not is_blank(self.rows[row].cells[column])
        return f"{self.columns[column]}: " if is_named else ""

    def variant(self, name: str) -> Variant | None:
        return next((v for v in self.variants if v.name.casefold() == name.casefold()), None)


def is_blank(text: str) -> bool:
    return not text.strip("-‐‒–—―.·")


def table_anchor(table_id: str) -> str:
    return "table-" + table_id.replace("/", "--").replace(" ", "_")


def folded(name: str) -> str:
    """Normalises a name, ignoring letter case and the way that macOS stores accents."""
    return normalize("NFC", name).casefold()


def find_name(name: str, names: tuple[str, ...]) -> int | None:
    """The index of a column, option or result, whatever its letter case."""
    wanted = name.strip().casefold()
    return next((index for index, each in enumerate(names) if each.casefold() == wanted), None)
