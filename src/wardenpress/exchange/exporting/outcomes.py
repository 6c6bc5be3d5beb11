"""Lists everything that some rolls can give, with exact chances."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeVar

from wardenpress import limits
from wardenpress.dice import Dice, odds_of
from wardenpress.dice.ranges import intersect, invert, merge
from wardenpress.exchange.exporting.wording import Spelt, Wording
from wardenpress.model.row_odds import hex_weights, spread_of, ways
from wardenpress.model.table import Table, Variant

T = TypeVar("T")


class CannotSpell(Exception):
    """There are too many outcomes to list, or they hang on something that is not known."""


class Picker:
    """Stands in for the dice. Each run through the same rolls takes the next set of outcomes."""

    def __init__(self, room: int = limits.SPELT_ROWS) -> None:
        self._room = room
        self._path: list[int] = []
        self._widths: list[int] = []
        self._breadth = 1
        self._chance = Fraction(1)

    def pick(self, options: Sequence[tuple[int, T]]) -> T:
        """One of these, each given with its ways of coming up."""
        self._breadth *= len(options)
        if not 0 < self._breadth <= self._room:
            raise CannotSpell
        self._widths.append(len(options))
        if len(self._path) < len(self._widths):
            self._path.append(0)
        count, option = options[self._path[len(self._widths) - 1]]
        self._chance *= Fraction(count, sum(each for each, _ in options))
        return option

    def throw(self, dice: Dice) -> int:
        odds = odds_of(dice)
        if len(odds.totals) > self._room:
            raise CannotSpell
        return self.pick([(odds.between(total, total), total) for total in odds.totals])

    def within(self, room: int) -> "Picker":
        """For a roll that gets a table of its own in every outcome of this one."""
        return Picker(min(room, 10 * limits.SPELT_ROWS // self._breadth))

    def spell(self, run: Callable[[], Wording], name: str = "") -> Wording:
        chances: dict[Wording, Fraction] = defaultdict(Fraction)
        for _ in self._runs():
            wording = run()
            chances[wording] += self._chance
        if len(chances) == 1:
            return next(iter(chances))
        return (Spelt(tuple((chance, row) for row, chance in chances.items()), name),)

    def _runs(self) -> Iterator[None]:
        while True:
            self._widths, self._breadth, self._chance = [], 1, Fraction(1)
            yield
            while self._path and self._path[-1] == self._widths[len(self._path) - 1] - 1:
                self._path.pop()
            if not self._path:
                return
            self._path[-1] += 1


class RowOutcome(NamedTuple):
    row: int | None
    """None where there is no result."""
    total: int | None = None


def draws(
    table: Table,
    variant: Variant | None,
    modifier: int,
    passed_over: Collection[int],
    by_total: bool,
) -> list[tuple[int, RowOutcome]]:
    """Each row that can come up, or each total, with its ways."""
    if len(table.rows) > limits.SPELT_ROWS:
        raise CannotSpell
    dice, rows, rerolled = spread_of(table, variant)
    nothing = invert(merge([*rerolled, *(span for spans in rows for span in spans)]))
    found = [(row, spans) for row, spans in enumerate(rows) if row not in passed_over]
    if table.flower:
        hexes = (
            (row, n, w)
            for row, spans in found
            for n, w in hex_weights(table).items()
            if w and intersect(spans, ((n, n),))
        )
        return [(w, RowOutcome(row, n) if by_total else RowOutcome(row)) for row, n, w in hexes]
    reach = tuple((low + modifier, high + modifier) for low, high in odds_of(dice).spans)
    if by_total and len(odds_of(dice).totals) > limits.SPELT_ROWS:
        raise CannotSpell
    options = []
    for row, spans in (*found, (None, nothing)):
        if not by_total:
            options.append((ways(dice, spans, modifier), RowOutcome(row)))
            continue
        totals = (n for low, high in intersect(spans, reach) for n in range(low, high + 1))
        options += [(ways(dice, ((n, n),), modifier), RowOutcome(row, n)) for n in totals]
    return [option for option in options if option[0]]
