"""The numbers in a column of odds: 3, 0.5, 25%, 1/6, 1 in 6, and 1,000 in any country's style."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from wardenpress.codes import Code
from wardenpress.exchange.importing.problems import FileWarnings

_RATIO = re.compile(
    r"([0-9]{1,9})[ -]?(?:[/⁄]|in|out of|of|sur|von|aus|de|en|em|su|na|из)[ -]?(?!0)([0-9]{1,9})"
).fullmatch
_NUMBER = re.compile(r"[x×]? ?([0-9.,' ]{0,24}[0-9](?:e[-+]?0?[0-9])?) ?(%)?[x×]?").fullmatch
_WITH_DECIMAL_MARK = {
    mark: re.compile(
        rf"(?:[0-9]*|[1-9][0-9]{{0,2}}(?:[{group}' ][0-9]{{3}})+)(?:[{mark}][0-9]+)?(?:e.+)?"
    ).fullmatch
    for mark, group in (".,", ",.")
}
_ROUNDING = Fraction(1, 50)
"""Chances that are this near to a whole were rounded, as with three times 33%."""
_FINEST = 10**6


class Weight(NamedTuple):
    number: Fraction
    unit: str
    """`%`, `/` for a fraction, or nothing."""


def is_weight(cell: str) -> bool:
    return any(_weight(cell, mark) for mark in ".,")


def is_chance(cell: str) -> bool:
    """Whether it is a percentage or a fraction."""
    return any(each and each.unit for each in _weights([cell]))


def make_a_whole(cells: list[str]) -> bool:
    numbers, whole = _on_one_scale(_weights(cells))
    total = sum(filter(None, numbers), Fraction())
    return any(abs(total / each - 1) <= _ROUNDING for each in ([whole] if whole else [1, 100]))


def read_weights(cells: list[str], lines: list[int], warnings: FileWarnings) -> list[Fraction]:
    """A weight for each cell, of which at least one is readable and above 0."""
    weights = _weights(cells)
    _report_doubtful_mark(cells, weights, lines, warnings)
    numbers, whole = _on_one_scale(weights)
    total, missing = sum(filter(None, numbers), Fraction()), numbers.count(None)
    is_short = whole and missing and total < whole
    guess = (whole - total) / missing if is_short else min(filter(None, numbers))
    for cell, number, line in zip(cells, numbers, lines, strict=True):
        if number is None:
            message = f"'{cell}' is not a weight, so this row counts as {float(guess):g}"
            hint = "Write a number there, such as 3, 25% or 1/6."
            warnings.warn(Code.GUESSED, message, line, hint)
    if whole and not is_short and abs(total / whole - 1) > _ROUNDING:
        message = f"these chances add up to {float(total / whole):.0%}, so they are scaled to 100%"
        hint = "Add a row for the rest, or use --no-weights if they are not the odds of the rows."
        warnings.warn(Code.GUESSED, message, lines[0], hint)
    return [guess if number is None else number for number in numbers]


def total_of(cells: list[str]) -> Fraction:
    return sum((each.number for each in _weights(cells) if each), Fraction())


def _weights(cells: list[str]) -> list[Weight | None]:
    """By the decimal mark that suits most cells. A cell that it does not suit takes the other."""
    mark, other = sorted(".,", key=lambda mark: -_readable(cells, mark))
    return [_weight(cell, mark) or _weight(cell, other) for cell in cells]


def _readable(cells: list[str], mark: str) -> int:
    return sum(bool(_weight(cell, mark)) for cell in cells)


@lru_cache(maxsize=4096)
def _weight(cell: str, mark: str) -> Weight | None:
    text = unicodedata.normalize("NFKC", cell).lower().replace("’", "'")
    if ratio := _RATIO(text):
        return Weight(Fraction(int(ratio[1]), int(ratio[2])), "/")
    match = _NUMBER(text)
    if not (match and _WITH_DECIMAL_MARK[mark](match[1])):
        return None
    number = Fraction(re.sub(rf"[^-+0-9e{mark}]", "", match[1]).replace(",", "."))
    # A spreadsheet saves a sixth as 0.166666666666667.
    return Weight(number.limit_denominator(_FINEST) or number, match[2] or "")


def _on_one_scale(weights: list[Weight | None]) -> tuple[list[Fraction | None], int]:
    """The numbers, and what they should add up to: 100, 1, or 0 if they are only weights."""
    units = {each.unit for each in weights if each}
    bare = [each.number for each in weights if each and not each.unit]
    # Beside percentages, 25 is one too, and 0.25 is a quarter.
    scales = {"%": 1, "/": 100, "": 100 if max(bare, default=0) < 1 else 1} if "%" in units else {}
    numbers = [each.number * scales.get(each.unit, 1) if each else None for each in weights]
    is_share = "/" in units and max(bare, default=0) < 1
    return numbers, 100 if scales else int(is_share)


def _report_doubtful_mark(
    cells: list[str], weights: list[Weight | None], lines: list[int], warnings: FileWarnings
) -> None:
    """1,000 is a thousand in some countries and one in others, unless its neighbours settle it."""
    if _readable(cells, ".") != _readable(cells, ",") or make_a_whole(cells):
        return
    for cell, weight, line in zip(cells, weights, lines, strict=True):
        if weight and (other := _weight(cell, ",")) and other != weight:
            read, unread = (f"{float(each.number):.12g}" for each in (weight, other))
            hint = f"If it means {unread}, write it so."
            warnings.warn(Code.GUESSED, f"the weight '{cell}' is read as {read}", line, hint)
            return
