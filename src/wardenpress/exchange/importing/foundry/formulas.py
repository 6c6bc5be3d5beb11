"""Dice formulas of Foundry and Datasworn, in which 1d66 is a die of 66 sides."""

import re
from contextlib import suppress

from wardenpress.dice import DiceError, Span, odds_of, parse_dice
from wardenpress.dice.ranges import intersect, invert
from wardenpress.exchange.formula import respelt

_DIGIT_DICE = {"1d6*10+1d6": "d66", "1d6*100+1d6*10+1d6": "d666"}


def roll_of(formula: str) -> str:
    """A formula in our notation. What has no counterpart stays unreadable, and is reported."""
    text = re.sub(r"\s|#.*", "", formula.lower())
    text = re.sub(r"(?<![\w*/-])\(([\w*]+)\)(?![\w])", r"\1", text)
    if digits := _DIGIT_DICE.get(re.sub(r"(?<!\d)d6", "1d6", text)):
        return digits
    # What is left of exploding dice here has no counterpart, and `x` would read as "times".
    text = re.sub(r"(?<!!)!(?=[kd])", "x", text)
    text = re.sub(r"k(?![hl])", "kh", respelt(text)).replace("x", " exploding ")
    text = re.sub(r"(\d{1,3})(d\d+)d([hl]?)(\d{0,3})(?!\d)", _dropping, text)
    return re.sub(r"d(666?)(?!\d)", r"d0\1", text).replace("df", "dF").strip()


def dice_over(roll: str, spans: list[Span]) -> str:
    """Foundry rolls again on a gap, so 1d66 over rows 11 to 66 is a common way to get a d66."""
    with suppress(DiceError):
        digits = parse_dice(roll.replace("1d0", "d").replace("d0", "d"))
        if "d066" in roll and not intersect(spans, invert(odds_of(digits).spans)):
            return digits.text
    return roll


def _dropping(match: re.Match[str]) -> str:
    kept = int(match[1]) - int(match[4] or 1)
    return f"{match[1]}{match[2]}k{'l' if match[3] == 'h' else 'h'}{max(kept, 0)}"
