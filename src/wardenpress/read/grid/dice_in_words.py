"""Dice that a sentence spells out, such as "two six-sided dice", rewritten as notation."""

import re
from functools import cache

from wardenpress.read.grid import words

_NUMBERS = {
    1: "a an one single ein eine einen einem un une uno um",
    2: "two both zwei deux dos due dois",
    3: "three drei trois tres tre três",
    4: "four vier quatre cuatro quattro quatro",
    5: "five fünf cinq cinco cinque",
    6: "six sechs seis sei",
    8: "eight acht huit ocho otto oito",
    10: "ten zehn dix diez dieci dez",
    12: "twelve zwölf douze doce dodici doze",
    20: "twenty zwanzig vingt veinte venti vinte",
    100: "hundred hundert cent cien cento cem",
}
_VALUES = {word: number for number, spelt in _NUMBERS.items() for word in spelt.split()}
_VALUES |= {"a pair of": 2, "pair of": 2}
_NUMBER = f"(?:[0-9]{{1,3}}|{'|'.join(_VALUES)})"
_SIDES = (
    rf"({_NUMBER})(?:[- ]?sided (?:die|dice)|[- ]?sid(?:er|ers)|-?seitige[nmr]? würfeln?)",
    rf"(?:dés?|dad[oi]s?) (?:à|a|de|da) ({_NUMBER}) (?:faces|caras|facce|lados)",
    r"(percentile) (?:die|dice)",
    r"(?<= )d([0-9]{1,3})(?:'?s)?",
)
_VERB_LENGTH = 8
_has_sign = re.compile(r"sid(?:ed|er)|seitig|faces|facce|caras|lados|percentile| d[0-9]").search


@cache
def _spelt() -> re.Pattern[str]:
    return re.compile(rf"(?i)(?<![\w+–-])(?:({_NUMBER}) (?:[x×] )?)?(?:{'|'.join(_SIDES)})\b")


def with_notation(text: str) -> str:
    return _spelt().sub(_notation, text) if _has_sign(text.lower()) else text


def _notation(match: re.Match[str]) -> str:
    # In "Level 2 d6 Encounters", the number counts no dice.
    before = match.string[max(0, match.start() - _VERB_LENGTH) : match.start()]
    if re.match("[0-9]+ [dD][0-9]", match[0]) and not words.says_roll(before):
        return match[0]
    number, *sides = (_value(word) for word in match.groups(""))
    return f"{number if number > 1 else ''}d{max(sides)}"


def _value(word: str) -> int:
    word = word.lower().replace("percentile", "100")
    return int(word) if word.isdecimal() else _VALUES.get(word, 0)
