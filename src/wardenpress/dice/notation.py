"""From `4d6kh3+2` to terms."""

import re
from functools import lru_cache
from typing import NamedTuple

from wardenpress import limits
from wardenpress.codes import Code

_TERM = re.compile(
    r"""\s*(?P<sign>[+-]?)\s*
    (?: (?P<count>[0-9]*)d(?P<sides>[0-9]+|%) (?:k(?P<end>[hl])(?P<keep>[0-9]*))?
      | (?P<number>[0-9]+) )
    (?:\s*[x×*]\s*(?P<times>[0-9]+(?:,[0-9]{3})*))?""",
    re.VERBOSE,
)
_MINUS = str.maketrans("−–", "--")
_DIGIT_DICE = ("66", "666")


class DiceError(ValueError):
    def __init__(self, message: str, code: Code = Code.BAD_DICE) -> None:
        super().__init__(message)
        self.code = code


class Term(NamedTuple):
    """Some equal dice. `factor` holds sign and multiplier; `keep` is negative for the lowest."""

    number: int
    sides: int
    factor: int = 1
    keep: int = 0
    first_face: int = 1


class Dice(NamedTuple):
    """A sum of terms. A d66 is two of them: d6×10 + d6."""

    text: str
    terms: tuple[Term, ...]
    constant: int = 0

    @property
    def single(self) -> Term | None:
        """The one die, when that is all there is to roll."""
        term = self.terms[0]
        plain = len(self.terms) == 1 and term.number == term.factor == 1 and not self.constant
        return term if plain else None


def looks_like_dice(text: str) -> bool:
    """Whether the author meant dice, well formed or not, rather than a table's name."""
    return bool(re.fullmatch(r"[-+]?([0-9]+d|d[0-9%])[-−–+0-9dkhlx×*%,\s]*", text.strip().lower()))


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


def _terms(match: re.Match[str], factor: int, zero_based: bool) -> list[Term]:
    number = int(match["count"] or 1)
    keep = int(match["keep"] or 1) if match["end"] else 0
    sides = 100 if match["sides"] == "%" else int(match["sides"])
    typed = match[0].strip(" +-")
    if not (number and sides and factor):
        raise DiceError(f"'{typed}' has nothing to roll")
    if match["end"] and not 1 <= keep <= number:
        raise DiceError(f"'{typed}' cannot keep {keep} of {number} dice")
    if match["sides"] in _DIGIT_DICE:
        if keep:
            raise DiceError(f"'{typed}' is read as digits, so no dice can be kept or dropped")
        places = reversed(range(len(match["sides"])))
        return [Term(number, 6, factor * 10**place) for place in places]
    keep = 0 if keep == number else -keep if match["end"] == "l" else keep
    return [Term(number, sides, factor, keep, 0 if zero_based else 1)]


def _check_size(dice: Dice) -> None:
    if sum(term.number for term in dice.terms) > limits.DICE:
        raise DiceError(f"one roll may have {limits.DICE} dice at most", Code.TOO_LARGE)
    if any(term.sides > limits.SIDES for term in dice.terms):
        raise DiceError(f"a die may have {limits.SIDES:,} sides at most", Code.TOO_LARGE)
    largest = abs(dice.constant) + sum(t.number * t.sides * abs(t.factor) for t in dice.terms)
    if largest >= 10**limits.DIGITS:
        raise DiceError(f"a total may have {limits.DIGITS} digits at most", Code.TOO_LARGE)
    if _steps(dice) > limits.ODDS_STEPS:
        raise DiceError(f"'{dice.text}' has too many outcomes to work out its odds", Code.TOO_LARGE)


def _steps(dice: Dice) -> int:
    """About how much arithmetic the exact odds take."""
    steps, totals, width = 0, 1, 1
    for number, sides, factor, keep, _ in dice.terms:
        kept = abs(keep) or number
        if keep:
            steps += 4 * number * kept * sides + (kept - 1) ** 3 * sides**2 // 2
        else:
            steps += number**2 * sides
        own = kept * (sides - 1) + 1
        steps += totals * own
        width += (own - 1) * abs(factor)
        totals = min(totals * own, width)
    return steps
