"""Compares the ranges of a roll column with the totals that dice can roll."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from wardenpress import limits
from wardenpress.dice import OPEN, Dice, Spans, odds_of, parse_dice
from wardenpress.dice.ranges import intersect, invert, merge, widen

_SPARE_MODIFIER = 3
"""How far a modifier may go past an open first or last row, if the text mentions a modifier."""

DiceSource = Literal["comment", "header", "text", "instruction", "layout", "rows", "cards"]


class DiceGuess(NamedTuple):
    """The dice that a roll column is taken to be for."""

    dice: Dice
    fits: bool = True
    source: DiceSource = "text"
    modifier: tuple[int, int] = (0, 0)
    others: tuple[Dice, ...] = ()
    """Further dice that the heading offers: the d6 of `d6/d12`."""
    per_column: bool = False
    """Whether one die is rolled for each column, as when `2d20` heads two columns of 20 rows."""

    @property
    def named(self) -> bool:
        """Whether the author named the dice. If not, they were inferred from the ranges."""
        return self.source not in ("layout", "rows", "cards")


class RollColumn:
    def __init__(self, spans: Sequence[Spans]) -> None:
        self.spans = [each for each in spans if each]
        self.covered = merge(span for each in spans for span in each)
        self.is_open = self.covered[0][0] == -OPEN, self.covered[-1][1] == OPEN
        (least, first), (last, most) = min(self.spans)[0], max(self.spans)[-1]
        self.low = first if self.is_open[0] else least
        self.high = last if self.is_open[1] else max(most, self.covered[-1][1])
        self.has_ranges = any(each[0][0] < each[-1][1] for each in self.spans)

    def fits(self, dice: Dice) -> bool:
        """Whether every total of the dice has a row, and every row can be rolled."""
        totals = odds_of(dice).spans
        if not (totals[0][0] <= self.low and self.high <= totals[-1][1]):
            return False
        if intersect(totals, self.covered) != totals:
            return False
        return len(totals) == 1 or all(intersect(each, totals) for each in self.spans)

    def ends_like(self, dice: Dice) -> bool:
        totals = odds_of(dice).totals
        return (self.low, self.high) == (totals[0], totals[-1])

    def fitted(self, dice: Dice) -> Dice | None:
        """The dice if they fit, or else a looser meaning that does.

        A d10 may count from 0, `d46` may be a d4 for tens and a d6 for ones, and `2d6` may mean
        d66.
        """
        sides, count = dice.terms[0].sides, dice.terms[0].number
        meant = [dice]
        if dice.single and self.low == 0 and sides in (10, 100):
            meant.append(parse_dice(dice.text, zero_based=True))
        if dice.single and sides < 100 and {*str(sides)} <= {*"23468"} and sides > 12:
            meant.append(parse_dice(f"d{sides // 10}×10+d{sides % 10}"))
        if self.high > count * sides and (sides, count) in ((6, 1), (6, 2), (6, 3), (10, 2)):
            meant.append(parse_dice("d100" if sides == 10 else "d666" if count == 3 else "d66"))
        return next(filter(self.fits, meant), None)

    def coverage(self, dice: Dice) -> float:
        """The chance that a roll finds a row, or the share of rows that can be rolled, if less."""
        odds = odds_of(dice)
        reached = sum(bool(intersect(each, odds.spans)) for each in self.spans)
        ways = sum(odds.between(*span) for span in self.covered)
        return min(ways / odds.ways, reached / len(self.spans))

    def left_over(self, roll: DiceGuess) -> Spans:
        """The totals that can be rolled but have no row."""
        return intersect(widen(odds_of(roll.dice).spans, roll.modifier), invert(self.covered))

    def modified(self, dice: Dice, is_said: bool) -> DiceGuess | None:
        """The dice, with the range of modifiers that they need to reach the first and last rows."""
        totals = odds_of(dice).totals
        least, most = self.low - totals[0], self.high - totals[-1]
        spare = _SPARE_MODIFIER if is_said else 0
        least = min(least, -spare) if self.is_open[0] else least
        most = max(most, spare) if self.is_open[1] else most
        if least > most or max(-least, most) > limits.MODIFIER:
            return None
        return DiceGuess(dice, len(self.covered) == 1, modifier=(least, most))
