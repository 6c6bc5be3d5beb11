"""Dice and references on paper, the same in a PDF and in what the browser prints."""

import re
from collections.abc import Iterator
from html import escape

from wardenpress.dice import Dice, Term
from wardenpress.render.theme import Theme

_MARKS = re.compile(r"!|r[0-9]+|[kd][hl][0-9]*|\s*(?:>=|≥)\s*[0-9]+", re.IGNORECASE)


def printed_dice(dice: Dice, theme: Theme, rolled: bool) -> str:
    """Rolled dice such as ((4d6kh3)) say in words what their marks mean."""
    text, how = dice.text, ""
    if rolled and len(dice.terms) == 1 and (rules := ", ".join(_rules(dice.terms[0], theme))):
        text, how = _MARKS.sub("", text), f" ({escape(rules)})"
    return f'<b class="dice">{escape(text)}</b>{how}'


def _rules(term: Term, theme: Theme) -> Iterator[str]:
    if term.explodes:
        yield theme.say("roll.explode", face=term.first_face + term.sides - 1)
    if term.reroll is not None:
        yield theme.say("roll.reroll_once", face=term.reroll)
    if term.keep:
        yield theme.say("roll.highest" if term.keep > 0 else "roll.lowest", count=abs(term.keep))
    if term.target is not None:
        yield theme.say("roll.count", face=term.target)


def printed_reference(words: str) -> str:
    return f'<span class="reference">{escape(words)}</span>'
