"""Foundry's dice formulas."""

import re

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


def _dropping(match: re.Match[str]) -> str:
    kept = int(match[1]) - int(match[4] or 1)
    return f"{match[1]}{match[2]}k{'l' if match[3] == 'h' else 'h'}{max(kept, 0)}"
