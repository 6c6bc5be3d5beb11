"""Dice notation, ranges, exact odds and seeded rolls. No I/O."""

from wardenpress.dice.notation import DICE_HINT, Dice, DiceError, Term, looks_like_dice, parse_dice
from wardenpress.dice.odds import Odds, odds_of
from wardenpress.dice.ranges import OPEN, RangeError, Span, Spans, format_spans, parse_range
from wardenpress.dice.seeded_random import SeededRandom, Throw

__all__ = [
    "DICE_HINT",
    "OPEN",
    "Dice",
    "DiceError",
    "Odds",
    "RangeError",
    "SeededRandom",
    "Span",
    "Spans",
    "Term",
    "Throw",
    "format_spans",
    "looks_like_dice",
    "odds_of",
    "parse_dice",
    "parse_range",
]
