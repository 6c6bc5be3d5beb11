"""A row's wording part-way through an export, when the tables that it rolls have no names yet."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from wardenpress.dice import Dice
from wardenpress.exchange.exporting.flat import Break, FormatTag
from wardenpress.model.rolls.grammar import article_for
from wardenpress.model.wording import capitalised


@dataclass(frozen=True, slots=True)
class Cut:
    """One way to roll a table. `option` is a lookup table's row."""

    id: str
    column: str = ""
    variant: str = ""
    option: str = ""
    modifier: int | None = None
    row: int | None = None
    """The only row, for one that is read with no roll."""
    is_again: bool = False
    is_plural: bool = False
    is_capital: bool = False
    article: str = ""
    """`a` or `A`, which each row gets in the form that suits it."""


@dataclass(frozen=True, slots=True)
class Spelt:
    """A roll that other tools lack, spelt out as a table of all that it can give."""

    rows: tuple[tuple[Fraction, Wording], ...]
    name: str = ""


@dataclass(frozen=True, slots=True)
class Lost:
    """Shows nothing. It is reported if the wording that holds it is exported."""

    what: str


Part = str | Dice | FormatTag | Break | Cut | Spelt | Lost
Wording = tuple[Part, ...]


class Value(NamedTuple):
    """What a roll gives. All but `parts` count only if it is settled."""

    parts: Wording
    name: str = ""
    """Its text, or for a table's row that of the first cell."""
    total: int | None = None
    columns: Mapping[str, Value] = {}

    @classmethod
    def of(cls, text: object) -> Value:
        return cls((str(text),), str(text))

    @classmethod
    def joined(cls, values: Sequence[Value]) -> Value:
        parts = tuple(part for value in values for part in value.parts)
        shown = [value for value in values if value.name]
        return (shown[0] if len(shown) == 1 else cls((), text_of(parts)))._replace(parts=parts)


def text_of(wording: Wording) -> str:
    texts = (part.text if isinstance(part, Break) else part for part in wording)
    return "".join(text for text in texts if isinstance(text, str))


def with_capital(wording: Wording) -> Wording:
    before, first, after = _split(wording)
    match first:
        case str():
            first = capitalised(first)
        case Cut():
            first = (
                replace(first, article="A") if first.article else replace(first, is_capital=True)
            )
        case Spelt(rows):
            first = replace(first, rows=tuple((n, with_capital(row)) for n, row in rows))
    return (*before, first, *after)


def with_article(wording: Wording, article: str) -> Wording:
    before, first, after = _split(wording)
    match first:
        case Cut(article=""):
            return (*before, replace(first, article=article), *after)
        case Spelt(rows):
            rows = tuple((chance, with_article(row, article)) for chance, row in rows)
            return (*before, replace(first, rows=rows), *after)
        case str():
            return (f"{article}{article_for(text_of(wording))[1:]} ", *wording)
    return (f"{article}(n) ", *wording)


def _split(wording: Wording) -> tuple[Iterable[Part], Part, Iterable[Part]]:
    """At the first part that shows something."""
    for at, part in enumerate(wording):
        if part and not isinstance(part, FormatTag | Lost | Break):
            return wording[:at], part, wording[at + 1 :]
    return wording, "", ()
