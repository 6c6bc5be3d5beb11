"""Checks that every total that can come up has exactly one row, and every row can come up."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from wardenpress.codes import Code
from wardenpress.dice import OPEN, Dice, Spans, format_spans, odds_of
from wardenpress.dice.decks import deck_named
from wardenpress.dice.notation import die_of
from wardenpress.dice.ranges import intersect, invert, merge, widen
from wardenpress.model.flower import HEXES
from wardenpress.model.problem import Problem
from wardenpress.model.row_odds import row_chances, row_spans
from wardenpress.model.table import Range, Table, Variant

_USUAL_DICE = {(2, 12): "2d6", (3, 18): "3d6", (2, 8): "2d4", (2, 16): "2d8", (2, 20): "2d10"}
_MOST_SPANS_NAMED = 12


def check_coverage(table: Table) -> list[Problem]:
    if not (table.dice and table.rows):
        return []
    if table.flower:
        return list(_Column(table, None, [die_of(len(HEXES))._replace(text="a flower")]).problems())
    if not table.variants and _is_in_order(table, table.dice):
        return []
    # Variants that only change the dice share the table's own roll column.
    shared = [each.dice for each in table.variants if each.dice and not each.ranges]
    problems = list(_Column(table, None, [table.dice, *shared]).problems())
    for variant in table.variants:
        if variant.ranges:
            problems += _Column(table, variant, [variant.dice or table.dice]).problems()
        if variant.reroll and not all(any(row_chances(table, variant, m)) for m in table.modifier):
            message = f"'{variant.name}' rolls every result again"
            problems.append(Problem(Code.ENDLESS_LOOP, message, table.file, variant.line))
    return problems


def _is_in_order(table: Table, dice: Dice) -> bool:
    """Says quickly whether the rows cover every total in order, as they do in most tables."""
    totals = odds_of(dice).spans
    following = totals[0][0]
    for row in table.rows:
        if len(row.spans) != 1 or row.spans[0][0] != following:
            return False
        following = row.spans[0][1] + 1
    return totals == ((totals[0][0], following - 1),) and table.modifier == (0, 0)


def _is_plain(dice: Dice) -> bool:
    return not dice.deck and all(term.is_plain for term in dice.terms)


class _Column:
    """One roll column of a table, against the totals that its dice can give."""

    def __init__(self, table: Table, variant: Variant | None, dice: Sequence[Dice]) -> None:
        self.table = table
        self.dice = dice[0]
        self.ranges = [Range(each.label, each.spans) for each in table.ranges(variant)]
        self.spans = row_spans(table, variant)
        self.where = f" under '{variant.title}'" if variant else ""
        self.totals = widen(merge(s for d in dice for s in odds_of(d).spans), table.modifier)
        self.ordered = sorted(
            (low, high, index) for index, row in enumerate(self.spans) for low, high in row
        )
        self.covered = merge((low, high) for low, high, _ in self.ordered)

    def problems(self) -> Iterator[Problem]:
        # A row whose range could not be read may well be the one that fills a gap.
        if all(each.spans or not each.label for each in self.ranges):
            yield from self._gaps()
        yield from self._overlaps()
        if self.covered != self.totals:
            yield from self._unreachable()

    def _gaps(self) -> Iterator[Problem]:
        if self.dice.deck:
            # One rank that is left out makes a hole in every suit.
            if missing := intersect(invert(self.covered), self.totals):
                hint = "Add a row for these cards."
                yield self._problem(Code.GAP, f"no row for {self._name(missing)}", -1, hint)
            return
        for hole in invert(self.covered):
            missing = intersect([hole], self.totals)
            if not missing:
                continue
            after = bisect_left(self.ordered, (hole[1],))
            near = [row for _, _, row in self.ordered[max(after - 1, 0) : after + 1]] or [0]
            hint = (
                self._other_die() or f"Add a row for {self._name(missing)}, or widen its neighbour."
            )
            if self.table.modifier != (0, 0) and not intersect(missing, odds_of(self.dice).spans):
                hint = "A modifier gets there. Add a row, open the last (as in 6+), or clamp: true."
            elif hole[1] == OPEN and any(term.explodes for term in self.dice.terms):
                hint = f"Exploding dice have no top, so open the last row, as in {hole[0] - 1}+."
            yield self._problem(
                Code.GAP, f"no row for {self._name(missing)}", near[-1], hint, near[0]
            )

    def _overlaps(self) -> Iterator[Problem]:
        reach, holder = -OPEN - 1, 0
        reported = set()
        for low, high, index in self.ordered:
            if low <= reach and (both := intersect([(low, min(high, reach))], self.totals)):
                first, second = sorted((holder, index))
                rows = (
                    f"{self.ranges[first].label} (line {self.table.rows[first].line}) "
                    f"and {self.ranges[second].label}"
                )
                hint = "Give one of them another range."
                if high > reach and index == second and not self.dice.deck:
                    hint = f"Did you mean {format_spans([(reach + 1, high)])}?"
                message = f"{self._name(both)} is claimed by two rows: {rows}"
                if not (self.dice.deck and (first, second) in reported):
                    yield self._problem(Code.OVERLAP, message, second, hint, first)
                reported.add((first, second))
            if high > reach:
                reach, holder = high, index

    def _unreachable(self) -> Iterator[Problem]:
        least, most = self.totals[0][0], self.totals[-1][1]
        beyond = invert(((least, most),))
        hint = self._other_die() or f"The totals are {self._name(self.totals)}."
        for index, (label, spans) in enumerate(self.ranges):
            if spans and not intersect(self.spans[index], self.totals):
                message = f"{label} can never come up on {self.dice.text}"
                yield self._problem(Code.UNREACHABLE, message, index, hint)
            elif part := intersect([s for s in spans if OPEN not in (-s[0], s[1])], beyond):
                message = f"{self._name(part)}, in the row {label}, can never come up"
                yield self._problem(Code.UNREACHABLE, message, index, hint).as_warning()

    def _other_die(self) -> str:
        """Suggests other dice, if the rows would make a complete table for those."""
        if self.table.flower:
            return f"A flower has a row for each of the hexes 1 to {len(HEXES)}."
        if len(self.covered) != 1 or self.table.modifier != (0, 0) or not _is_plain(self.dice):
            return ""
        low, high = self.covered[0]
        if low == 0 and self.totals == ((1, high + 1),):
            return "Does the die count from zero? Then add zero_based: true."
        die = f"d{high}" if low == 1 and 1 < high < OPEN else _USUAL_DICE.get((low, high))
        return f"The rows run from {low} to {high}. Did you mean {die}?" if die else ""

    def _problem(self, code: Code, text: str, row: int, hint: str, other: int = -1) -> Problem:
        rows = self.table.rows
        line = rows[other].line if other not in (-1, row) else 0
        return Problem(
            code, text + self.where, self.table.file, rows[row].line, hint, "error", line
        )

    def _name(self, spans: Spans) -> str:
        if self.dice.deck:
            names = deck_named(self.dice.deck).describe(spans)
        else:
            names = [format_spans([span], "–") for span in spans[: _MOST_SPANS_NAMED + 1]]
        return ", ".join(names[:_MOST_SPANS_NAMED]) + " and more" * (len(names) > _MOST_SPANS_NAMED)
