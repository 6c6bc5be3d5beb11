"""A field's value as words and as a number, for `where` and for the site's filters."""

import re
from collections.abc import Iterable
from contextlib import suppress

from wardenpress.dice import RangeError, parse_range
from wardenpress.markup.cells import plain
from wardenpress.markup.rolls import split_rolls
from wardenpress.model.table import folded

_NUMBER = re.compile(
    r"[$£€]?([-+]?(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,9})(?:\.[0-9]{1,9})?)"
    r"(?:/([1-9][0-9]{0,8}))?(?![0-9]|[dD][0-9%])"
)
_ASIDE = re.compile(r"\s*\([^()]*\)$")


def number_in(value: str) -> float | None:
    """The number that starts `6`, `1/2`, `1,500 gp` or `2* (9hp)`. Dice are no number."""
    found = _NUMBER.match(plain(value).replace("−", "-"))
    return float(found[1].replace(",", "")) / int(found[2] or 1) if found else None


def amount_in(value: str) -> str | None:
    """The dice or the number that a value starts with, as in `2d6` or `9 (2d8)`."""
    text = plain(value)
    kind, first = next(split_rolls(text), ("", ""))
    if kind == "dice":
        return first
    number = number_in(text)
    return None if number is None else str(int(number))


def words_in(values: Iterable[str]) -> list[str]:
    """Each item of a list, whether it was written in brackets or with commas alone."""
    items = (item for value in values for item in re.split(r"[,;]\s+(?![^()]*\))", plain(value)))
    return [item.strip() for item in items if item.strip()]


def matches(values: tuple[str, ...], wanted: str) -> bool:
    """Whether a field has this word, or a number in this range."""
    words = [*map(plain, values), *words_in(values)]
    if folded(plain(wanted)) in map(folded, [*words, *(_ASIDE.sub("", each) for each in words)]):
        return True
    with suppress(RangeError):
        numbers = [each for each in map(number_in, values) if each is not None]
        return any(low <= each <= high for low, high in parse_range(wanted) for each in numbers)
    return False
