"""A table as other tools know it: one roll, one result column, and closed ranges."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from math import gcd
from typing import NamedTuple

from wardenpress.codes import Code
from wardenpress.dice import Dice, Spans, Term, odds_of
from wardenpress.dice.ranges import intersect, invert, merge, widen
from wardenpress.exchange.formula import has_formula
from wardenpress.model.problem import Problem
from wardenpress.model.row_odds import hex_weights, spread_of, ways
from wardenpress.model.table import Table, Variant

EXACT = 2**53
"""JavaScript, which all three tools are written in, counts exactly up to here."""
WORD_JOINER = "\u2060"
"""An invisible character, put between two that a tool would take for a command."""


class TableLink(NamedTuple):
    """A roll on another flat table."""

    name: str
    title: str


class FormatTag(NamedTuple):
    """The start or end of some formatting, by its HTML tag: em, strong, s, code or a.

    A span is a secret, in the Warden's edition.
    """

    tag: str
    opens: bool
    href: str = ""


class Break(NamedTuple):
    """The text between a list's items or between fields, where a tool may start a new result."""

    text: str


TextPart = str | Dice | TableLink | FormatTag | Break
RichText = tuple[TextPart, ...]


class FlatRow(NamedTuple):
    spans: Spans
    wording: RichText


@dataclass(slots=True)
class FlatTable:
    name: str
    title: str
    table: Table
    dice: Dice
    entries: list[FlatRow]
    notes: list[RichText] = field(default_factory=list)
    credit: RichText = ()
    is_part: bool = False
    """Whether the export made it, to stand for a roll within a row."""

    @property
    def is_helper(self) -> bool:
        return self.is_part or self.table.helper

    @property
    def is_unique(self) -> bool:
        return (self.table.unique and not self.is_part) or bool(self.dice.deck)

    @property
    def repeats_lost(self) -> str:
        """What is lost in a tool that cannot draw without replacement."""
        if self.dice.deck:
            return "its cards are not named, and each is put back after it is drawn"
        return "its unique rows can come up again"


class Losses:
    """What an export could not hold, gathered into one warning for each table."""

    def __init__(self) -> None:
        self._lost: dict[tuple[str, int, str], dict[str, None]] = {}

    def add(self, table: Table, what: str) -> None:
        self.add_at(table.file, table.line, table.id, what)

    def add_at(self, file: str, line: int, name: str, what: str) -> None:
        self._lost.setdefault((file, line, name), {})[what] = None

    def problems(self) -> list[Problem]:
        return [
            Problem(Code.NOT_EXPORTED, f"{name}: {'; '.join(lost)}", file, line, severity="warning")
            for (file, line, name), lost in sorted(self._lost.items())
        ]


def closed_ranges(
    table: Table,
    variant: Variant | None,
    losses: Losses,
    modifier: int | None,
    passed_over: Collection[int],
) -> tuple[Dice, list[Spans]]:
    """The dice, and the spans of each row followed by those that give no result.

    The last are spelt out because Foundry would roll again on a total without a row.
    """
    dice, rows, rerolled = spread_of(table, variant)
    if table.flower:
        losses.add(table, "its flower has no memory, and each row comes up as in the long run")
        weights = hex_weights(table).items()
        counts = [sum(w for n, w in weights if intersect(spans, ((n, n),))) for spans in rows]
        return on_one_die([count * (row not in passed_over) for row, count in enumerate(counts)])
    rerolled = merge([*rerolled, *(span for row in passed_over for span in rows[row])])
    rows = tuple(() if row in passed_over else spans for row, spans in enumerate(rows))
    least, most = table.modifier if modifier is None else (modifier, modifier)
    modifier = table.usual_modifier if modifier is None else modifier
    totals = odds_of(dice).spans
    reach = ((totals[0][0] + least, totals[-1][1] + most),)
    usual = widen(totals, (modifier, modifier))
    dice = dice._replace(constant=dice.constant + modifier)
    covered = merge([*rerolled, *(span for spans in rows for span in spans)])
    closed = [*(intersect(spans, reach) for spans in rows), intersect(invert(covered), usual)]
    counts = [ways(dice, spans) for spans in closed]
    if has_formula(dice) and not ways(dice, rerolled):
        return dice, closed
    return on_one_die(countable(counts, table, losses))


def countable(counts: Sequence[int], table: Table, losses: Losses) -> list[int]:
    """The same proportions, in numbers that the other tool can add up."""
    if sum(counts) <= EXACT:
        return list(counts)
    common, whole = gcd(*counts), sum(counts)
    if whole // common <= EXACT:
        return [count // common for count in counts]
    losses.add(table, "its dice have too many outcomes to count, so odds are rounded to 15 digits")
    return [count and max(1, count * 10**15 // whole) for count in counts]


def joined(parts: Iterable[TextPart]) -> RichText:
    """Joins neighbouring strings, so that escaping sees sequences that span them."""
    whole: list[TextPart] = []
    for part in filter(None, parts):
        if isinstance(part, str) and whole and isinstance(whole[-1], str):
            whole[-1] += part
        else:
            whole.append(part)
    return tuple(whole)


def as_one_text(parts: Iterable[TextPart]) -> RichText:
    return joined(part.text if isinstance(part, Break) else part for part in parts)


def one_die(sides: int) -> Dice:
    return Dice(f"1d{sides}", (Term(1, sides),))


def on_one_die(counts: list[int]) -> tuple[Dice, list[Spans]]:
    """Lays the rows out on one die, with the odds that they have after rerolls."""
    common, top = gcd(*counts), 0
    rows = [((top + 1, top := top + count // common),) if count else () for count in counts]
    return one_die(top), list(rows)
