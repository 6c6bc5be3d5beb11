"""Throws a table's dice and finds the row."""

from bisect import bisect_right
from collections.abc import Container
from typing import NamedTuple

from wardenpress.dice import OPEN, SeededRandom, Throw, odds_of
from wardenpress.model.row_odds import Spread

_THROWS = 32
_AGAIN = -1


class Draw(NamedTuple):
    throw: Throw
    row: int | None
    """None for a total that gives no result."""


class RowDrawer:
    def __init__(self, spread: Spread) -> None:
        self.dice = spread.dice
        rows = [*enumerate(spread.rows), (_AGAIN, spread.rerolled)]
        self._spans = sorted((low, high, row) for row, spans in rows for low, high in spans)

    def draw(self, random: SeededRandom, modifier: int, drawn: Container[int]) -> Draw | None:
        """A row that is not in `drawn`, or None if none is left."""
        for _ in range(_THROWS):
            total, faces = random.throw(self.dice)
            row = self._row_at(total + modifier)
            if row != _AGAIN and row not in drawn:
                return Draw(Throw(total + modifier, faces), row)
        return self._draw_from_rest(random, modifier, drawn)

    def draw_card(
        self, random: SeededRandom, drawn: Container[int], passed_over: Container[int]
    ) -> Draw | None:
        """A card that is not in `drawn`, and whose row is not passed over."""
        cards = (card for card in odds_of(self.dice).totals if card not in drawn)
        left = [card for card in cards if self._row_at(card) not in passed_over]
        if not left:
            return None
        card = left[random.below(len(left))]
        return Draw(Throw(card, ()), self._row_at(card))

    def _row_at(self, total: int) -> int | None:
        index = bisect_right(self._spans, (total, OPEN + 1)) - 1
        return self._spans[index][2] if index >= 0 and total <= self._spans[index][1] else None

    def _draw_from_rest(
        self, random: SeededRandom, modifier: int, drawn: Container[int]
    ) -> Draw | None:
        """The same odds as throwing on and on, when what is left is too rare to wait for."""
        odds = odds_of(self.dice)
        rest = [
            (low - modifier, odds.between(low - modifier, high - modifier), row)
            for low, high, row in self._spans
            if row != _AGAIN and row not in drawn
        ]
        whole = sum(ways for _, ways, _ in rest)
        way = random.below(whole) if whole else 0
        for low, ways, row in rest:
            if way < ways:
                return Draw(Throw(odds.nth(low, way) + modifier, ()), row)
            way -= ways
        return None
