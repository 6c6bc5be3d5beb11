"""Which totals lead to which row, and how likely each row is."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from wardenpress.dice import OPEN, Dice, Span, Spans, odds_of
from wardenpress.dice.ranges import intersect, invert, merge, widen
from wardenpress.model.flower import HEXES, long_run_shares
from wardenpress.model.table import Table, Variant

_THOUSANDTHS = 1000
THROW_AGAIN = -1
"""Stands for the row of a total that is rerolled."""


class Spread(NamedTuple):
    """A dice table under one variant, with clamping, ignored totals and rerolls worked in."""

    dice: Dice
    rows: tuple[Spans, ...]
    """For each row, the modified totals on which it is read."""
    rerolled: Spans
    """Totals that are thrown again. Any other total outside `rows` gives no result."""

    def in_order(self) -> list[tuple[int, int, int]]:
        """Returns each span as (low, high, row), sorted for `row_at`."""
        rows = [*enumerate(self.rows), (THROW_AGAIN, self.rerolled)]
        return sorted((low, high, row) for row, spans in rows for low, high in spans)


def row_spans(table: Table, variant: Variant | None = None) -> list[Spans]:
    """Returns each row's totals. If the table clamps, its end rows have no outer bound."""
    rows = [each.spans for each in table.ranges(variant)]
    covered = merge(span for spans in rows for span in spans) if table.clamp else ()
    if not (table.dice and covered):
        return rows
    # Only totals past the die's own ends are clamped: a row missing inside them is still a gap.
    totals = odds_of(table.dice).totals
    least, most = min(covered[0][0], totals[0]), max(covered[-1][1], totals[-1])
    return [
        tuple((-OPEN if low == least else low, OPEN if high == most else high) for low, high in row)
        for row in rows
    ]


def without_overlaps(rows: Sequence[Spans]) -> Sequence[Spans]:
    """Gives a total that several rows claim to the one whose range starts last.

    A Markdown table is rolled even if it is faulty, and rolls, odds and exports must all agree.
    """
    claims = sorted((low, high, row) for row, spans in enumerate(rows) for low, high in spans)
    if all(before[1] < after[0] for before, after in pairwise(claims)):
        return rows
    won: list[list[Span]] = [[] for _ in rows]
    started: list[tuple[int, int]] = []
    total = -OPEN
    for low, high, row in (*claims, (OPEN + 1, OPEN + 1, 0)):
        while started and total < low:
            end, holder = started[-1]
            if total <= end:
                won[holder].append((total, min(end, low - 1)))
                total = min(end + 1, low)
            if end < total:
                started.pop()
        started.append((high, row))
        total = low
    return [merge(spans) for spans in won]


def spread_of(table: Table, variant: Variant | None = None) -> Spread:
    assert table.dice, "a lookup table is not rolled"
    rows = without_overlaps(row_spans(table, variant))
    if variant is None:
        return Spread(table.dice, tuple(rows), ())
    counted = invert(variant.ignore)
    rows = [intersect(spans, counted) for spans in rows]
    rerolled = merge(span for index in variant.reroll for span in rows[index])
    becomes = dict(variant.counts_as)
    moved: list[Spans] = [()] * len(rows)
    for index, spans in enumerate(rows):
        if index not in variant.reroll:
            moved[becomes.get(index, index)] += spans
    return Spread(variant.dice or table.dice, tuple(map(merge, moved)), rerolled)


def row_at(spans: Sequence[tuple[int, int, int]], total: int) -> int | None:
    """Finds the row for a total. `spans` is a sorted list of (low, high, row)."""
    index = bisect_right(spans, (total, OPEN + 1)) - 1
    return spans[index][2] if index >= 0 and total <= spans[index][1] else None


def totals_without_row(table: Table, variant: Variant | None, modifiers: Iterable[int]) -> Spans:
    """Returns the totals that can come up under any of these modifiers, but have no row."""
    totals = odds_of(spread_of(table, variant).dice).spans
    reached = merge(span for by in merge((m, m) for m in modifiers) for span in widen(totals, by))
    covered = merge(span for spans in row_spans(table, variant) for span in spans)
    return intersect(reached, invert(covered))


def hex_weights(table: Table) -> dict[int, int]:
    """For a tool with no memory: each hex of a flower, with its long-run share in thousandths."""
    assert table.flower and table.dice
    shares = [each * _THOUSANDTHS for each in long_run_shares(table.flower, table.dice)]
    counts = [max(int(each), each > 0) for each in shares]
    # The largest remainders are rounded up, so that the die has a round number of sides.
    nearest = sorted(range(len(shares)), key=lambda index: counts[index] - shares[index])
    for index in nearest[: max(0, _THOUSANDTHS - sum(counts))]:
        counts[index] += 1
    return dict(zip(HEXES, counts, strict=True))


def ways(dice: Dice, spans: Spans, modifier: int = 0) -> int:
    odds = odds_of(dice)
    return sum(odds.between(low - modifier, high - modifier) for low, high in spans)


def row_chances(table: Table, variant: Variant | None = None, modifier: int = 0) -> list[Fraction]:
    """Returns each row's chance. They add up to less than 1 if some totals give no result.

    A flower's rows have their shares of very many rolls.
    """
    dice, rows, rerolled = spread_of(table, variant)
    if table.flower:
        shares = dict(zip(HEXES, long_run_shares(table.flower, dice), strict=True))
        within = ((shares[n] for n in HEXES if intersect(spans, ((n, n),))) for spans in rows)
        return [sum(each, Fraction()) for each in within]
    whole = odds_of(dice).ways - ways(dice, rerolled, modifier)
    return [Fraction(ways(dice, spans, modifier), whole or 1) for spans in rows]
