"""Dice as other tools spell them, to write and to read."""

import re
from typing import NamedTuple

from wardenpress.dice import Dice, Term


class Dialect(NamedTuple):
    """What follows `2d6`. `{}` is a face."""

    explode: str
    reroll_once: str
    count_from: str


OURS = Dialect("!", "r{}", ">={}")
FOUNDRY = Dialect("x", "r{}", "cs>={}")
# Roll20's `r` rerolls for as long as the face comes up, and its `>` includes the number.
ROLL20 = Dialect("!", "ro{}", ">{}")
# Dice Roller's bare `!` explodes only once.
DICE_ROLLER = Dialect("!i", "r={}", ">={}")

_ONE_DIE = r"(?P<dice>\d*d(?P<sides>\d{1,9}))"
_RESPELLINGS = (
    # Foundry adds its extra dice to the pool, which is the same only if none are dropped.
    (rf"{_ONE_DIE}(?:x|!(?!!))(?:>?=?(?P=sides))?(?![\w!<>=])", r"\g<dice>!"),
    (rf"{_ONE_DIE}!!(?:>?(?P=sides))?(?![\d<>=])", r"\g<dice>!"),
    (r"(?<=\d)r(?:o?(?:<?=1|1)?|<2|o<1)(?![\d<>=or])", "r1"),
    (r"(?<=\d)r(?:o=?|=)(\d+)", r"r\1"),
    (r"(?<=\d)cs>(\d{1,9})", lambda match: f">={int(match[1]) + 1}"),
    (r"(?<=\d)(?:cs>=|>)(?=\d)", ">="),
)


def formula(dice: Dice, dialect: Dialect) -> str:
    """`d66` is `1d6*10+1d6`, and a d10 that counts from zero is `1d10-1`."""
    constant = dice.constant + sum(
        _shift(term) * (abs(term.keep) or term.number) * term.factor
        for term in dice.terms
        if term.target is None
    )
    added = "+".join(_term(term, dialect) for term in dice.terms if term.factor > 0)
    taken = "".join(f"-{_term(term, dialect)}" for term in dice.terms if term.factor < 0)
    if not added:
        return f"{constant}{taken}" if constant >= 0 else f"0{taken}{constant}"
    return f"{added}{taken}{constant:+}" if constant else f"{added}{taken}"


def has_formula(dice: Dice) -> bool:
    """The tools disagree on two rules for one die, and on adding other dice to a count."""
    return all(
        bool(term.keep) + term.explodes + (term.reroll is not None) + (term.target is not None) < 2
        and (term.target is None or (len(dice.terms) == term.factor == 1))
        for term in dice.terms
    )


def respelt(text: str) -> str:
    """Foundry's and Roll20's exploding, rerolled and counted dice, as we write them."""
    for pattern, becomes in _RESPELLINGS:
        text = re.sub(pattern, becomes, text)
    return text


def _is_fate(term: Term) -> bool:
    return term.first_face == -1 and term.is_plain and not term.keep


def _shift(term: Term) -> int:
    """From a face of the other tool's die, which counts from 1, to ours."""
    return 0 if _is_fate(term) else term.first_face - 1


def _term(term: Term, dialect: Dialect) -> str:
    parts = (
        f"{term.number}d{'F' if _is_fate(term) else term.sides}",
        dialect.explode if term.explodes else "",
        "" if term.reroll is None else dialect.reroll_once.format(term.reroll - _shift(term)),
        f"k{'h' if term.keep > 0 else 'l'}{abs(term.keep)}" if term.keep else "",
        "" if term.target is None else dialect.count_from.format(term.target - _shift(term)),
        f"*{abs(term.factor)}" if abs(term.factor) > 1 else "",
    )
    return "".join(parts)
