"""Throws a table's dice and finds the row."""

from collections.abc import Container
from typing import NamedTuple

from wardenpress.dice import SeededRandom, Throw, odds_of
from wardenpress.model.row_odds import THROW_AGAIN, Spread, row_at

_THROWS = 32


class Draw(NamedTuple):
    throw: Throw
    row: int | None
    """None for a total that gives no result."""


class RowDrawer:
    def __init__(self, spread: Spread) -> None:
        self.dice = spread.dice
        self._spans = spread.in_order()

    def row_at(self, total: int) -> int | None:
        return row_at(self._spans, total)

    def draw(self, random: SeededRandom, modifier: int, drawn: Container[int]) -> Draw | None:
        """A row that is not in `drawn`, or None if none is left."""
        for _ in range(_THROWS):
            total, faces = random.throw(self.dice)
            row = row_at(self._spans, total + modifier)
            if row != THROW_AGAIN and row not in drawn:
                return Draw(Throw(total + modifier, faces), row)
        return self._draw_from_rest(random, modifier, drawn)

    def draw_among(self, random: SeededRandom, modifier: int, rows: set[int]) -> Draw | None:
        """One of these rows, by their own odds, or None if the dice can reach none of them."""
        others = {row for _, _, row in self._spans} - rows
        return self._draw_from_rest(random, modifier, others) if rows else None

    def draw_card(
        self, random: SeededRandom, drawn: Container[int], passed_over: Container[int]
    ) -> Draw | None:
        """A card that is not in `drawn`, and whose row is not passed over."""
        cards = (card for card in odds_of(self.dice).totals if card not in drawn)
        left = [card for card in cards if row_at(self._spans, card) not in passed_over]
        if not left:
            return None
        card = left[random.below(len(left))]
        return Draw(Throw(card, ()), row_at(self._spans, card))

    def _draw_from_rest(
        self, random: SeededRandom, modifier: int, drawn: Container[int]
    ) -> Draw | None:
        """The same odds as throwing on and on, when what is left is too rare to wait for."""
        odds = odds_of(self.dice)
        rest = [
            (low - modifier, odds.between(low - modifier, high - modifier), row)
            for low, high, row in self._spans
            if row != THROW_AGAIN and row not in drawn
        ]
        whole = sum(ways for _, ways, _ in rest)
        way = random.below(whole) if whole else 0
        for low, ways, row in rest:
            if way < ways:
                return Draw(Throw(odds.nth(low, way) + modifier, ()), row)
            way -= ways
        return None
