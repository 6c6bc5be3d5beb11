"""From `4d6kh3+2` to terms."""

import re
from functools import lru_cache
from typing import NamedTuple

from wardenpress import limits
from wardenpress.codes import Code

_TERM = re.compile(
    r"""\s*(?P<sign>[+-]?)\s*
    (?: (?P<count>[0-9]*)d(?P<sides>[0-9]+|%|f)
        (?:(?P<explodes>!)|r(?P<reroll>[0-9]+))?
        (?:(?P<verb>[kd])(?P<end>[hl])(?P<keep>[0-9]*))?
        (?:\s*(?:>=|≥)\s*(?P<target>[0-9]+))?
      | (?P<number>[0-9]+) )
    (?:\s*[x×*]\s*(?P<times>[0-9]+(?:,[0-9]{3})*))?""",
    re.VERBOSE,
)
_LOOKS_LIKE_DICE = re.compile(
    r"[-+]?([0-9]+d|d[0-9%])([-−–+0-9dkhlx×*%,\s!≥<>=]|(?<=[0-9]d)f|(?<=[0-9%])r(?=[0-9]))*"
)
_MINUS = str.maketrans("−–", "--")
_DIGIT_DICE = ("66", "666")
DICE_HINT = "Dice look like d6, 2d6+1, d%, d66, 4d6kh3, d6!, 5d6>=5 or 3d6x10."


class DiceError(ValueError):
    def __init__(self, message: str, code: Code = Code.BAD_DICE) -> None:
        super().__init__(message)
        self.code = code


class Term(NamedTuple):
    """A group of like dice within a sum, such as the 2d6 in 2d6+1.

    `factor` holds its sign and multiplier. `keep` is negative when the lowest dice are kept.
    """

    number: int
    sides: int
    factor: int = 1
    keep: int = 0
    first_face: int = 1
    explodes: bool = False
    """A die that shows its top face is rolled again and added, up to `limits.EXPLOSIONS` times."""
    reroll: int | None = None
    """A die that shows this face is rolled once more."""
    target: int | None = None
    """The term is the number of dice that show this or more."""

    @property
    def is_plain(self) -> bool:
        """Whether each die counts as the face that it first shows."""
        return not self.explodes and self.reroll is None and self.target is None

    @property
    def highest(self) -> int:
        """The most that one die can come to."""
        return (self.first_face + self.sides - 1) * (limits.EXPLOSIONS + 1 if self.explodes else 1)


class Dice(NamedTuple):
    """A sum of terms. For example, a d66 is the two terms d6×10 + d6."""

    text: str
    terms: tuple[Term, ...]
    constant: int = 0
    deck: str = ""
    """The name of a deck, whose cards are the sides of one die and are not put back."""

    @property
    def single(self) -> Term | None:
        """Returns the die if the roll is one plain die, and otherwise None."""
        term = self.terms[0]
        plain = len(self.terms) == 1 and term.number == term.factor == 1 and not self.constant
        return term if plain and term.is_plain and not self.deck else None


def looks_like_dice(text: str) -> bool:
    """Whether the author meant dice, well formed or not, rather than a table's name."""
    return bool(_LOOKS_LIKE_DICE.fullmatch(text.strip().lower()))


@lru_cache(maxsize=4096)
def parse_dice(text: str, zero_based: bool = False) -> Dice:
    source = text.lower().translate(_MINUS).strip()
    if re.search(rf"[0-9]{{{limits.DIGITS + 1}}}", source.replace(",", "")):
        raise DiceError(f"a number in dice may have {limits.DIGITS} digits at most", Code.TOO_LARGE)
    terms: list[Term] = []
    constant = position = 0
    while position < len(source):
        match = _TERM.match(source, position)
        if not match or (position and not match["sign"]):
            raise DiceError(f"'{text}' is not dice notation")
        position = match.end()
        factor = int((match["times"] or "1").replace(",", "")) * (-1 if match["sign"] == "-" else 1)
        if match["number"]:
            constant += int(match["number"]) * factor
        else:
            terms += _terms(match, factor, zero_based)
    if not terms:
        raise DiceError(f"'{text}' names no die")
    dice = Dice(text.strip(), tuple(terms), constant)
    _check_size(dice)
    return dice


def die_of(sides: int, zero_based: bool = False) -> Dice:
    """The die with this many equal faces. `d66` would be two dice, so that one is `d066`."""
    return parse_dice(f"d0{sides}" if sides in (66, 666) else f"d{sides}", zero_based)


def _terms(match: re.Match[str], factor: int, zero_based: bool) -> list[Term]:
    number, typed = int(match["count"] or 1), match[0].strip(" +-")
    sides = {"%": 100, "f": 3}.get(match["sides"]) or int(match["sides"])
    if not (number and sides and factor):
        raise DiceError(f"'{typed}' has nothing to roll")
    reroll, target = (int(match[name]) if match[name] else None for name in ("reroll", "target"))
    first_face = -1 if match["sides"] == "f" else 0 if zero_based else 1
    keep = _kept(match, number, typed)
    term = Term(number, sides, factor, keep, first_face, bool(match["explodes"]), reroll, target)
    if match["sides"] in _DIGIT_DICE:
        if match["end"] or not term.is_plain:
            raise DiceError(f"'{typed}' is read as digits, so no dice can be kept or dropped")
        places = reversed(range(len(match["sides"])))
        return [Term(number, 6, factor * 10**place) for place in places]
    if term.explodes and (first_face != 1 or sides == 1 or target is not None):
        raise DiceError(f"'{typed}' cannot explode: only added dice that count from 1 can")
    if reroll is not None and not first_face <= reroll <= term.highest:
        raise DiceError(f"'{typed}' rerolls a face that the die does not have")
    if target is not None and not first_face < target <= term.highest:
        raise DiceError(f"'{typed}' counts {'no' if target > first_face else 'every'} face")
    return [term]


def _kept(match: re.Match[str], number: int, typed: str) -> int:
    """Returns the value for `Term.keep`. Dropping the lowest dice is keeping the highest."""
    if not match["end"]:
        return 0
    count, drops = int(match["keep"] or 1), match["verb"] == "d"
    keep = number - count if drops else count
    if not (count and 1 <= keep <= number):
        raise DiceError(f"'{typed}' cannot {'drop' if drops else 'keep'} {count} of {number} dice")
    return 0 if keep == number else -keep if (match["end"] == "l") != drops else keep


def _check_size(dice: Dice) -> None:
    if sum(term.number for term in dice.terms) > limits.DICE:
        raise DiceError(f"one roll may have {limits.DICE} dice at most", Code.TOO_LARGE)
    if any(term.sides > limits.SIDES for term in dice.terms):
        raise DiceError(f"a die may have {limits.SIDES:,} sides at most", Code.TOO_LARGE)
    largest = abs(dice.constant) + sum(
        t.number * max(t.sides, t.highest) * abs(t.factor) for t in dice.terms
    )
    if largest >= 10**limits.DIGITS:
        raise DiceError(f"a total may have {limits.DIGITS} digits at most", Code.TOO_LARGE)
    if _steps(dice) > limits.ODDS_STEPS:
        raise DiceError(f"'{dice.text}' has too many outcomes to work out its odds", Code.TOO_LARGE)


def _steps(dice: Dice) -> int:
    """Estimates how many steps it would take to work out the exact odds."""
    steps, totals, width = 0, 1, 1
    for term in dice.terms:
        number, factor, keep = term.number, term.factor, term.keep
        sides = max(term.sides, term.highest)
        kept = abs(keep) or number
        if keep:
            steps += 4 * number * kept * sides + (kept - 1) ** 3 * sides**2 // 2
        else:
            steps += number**2 * sides * (1 if term.is_plain or term.target else sides // 2)
        own = kept * (sides - 1) + 1
        steps += totals * own
        width += (own - 1) * abs(factor)
        totals = min(totals * own, width)
    return steps
