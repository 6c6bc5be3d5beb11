"""The steps of a procedure, and the conditions on them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from wardenpress.dice import DiceError, parse_dice
from wardenpress.model.mention import Mention

WHOLE = re.compile(r"[-+]?[0-9]{1,6}")
ROLLING_VERBS = ("roll", "peek", "foretell")
ROLLED = ("rolled", "-rolled")
"""These amounts add or subtract the total of the first dice in the row that was just read."""
TIMES = ("turn", "day")
"""These numbers can be read like counters, unless the file gives the names to something else."""
_NAME = re.compile(r"[-+]?([^\W\d][\w -]*)")


class Clause(NamedTuple):
    """`lost`, `not lost`, `season is fall/winter` or `fatigue >= 3`."""

    name: str
    test: str
    """Empty for a bare name; otherwise `is`, `<`, `<=`, `>`, `>=` or `=`."""
    values: tuple[str, ...]
    negated: bool
    line: int


Condition = tuple[tuple[Clause, ...], ...]
"""A condition holds if all the clauses of some group hold, or if it has no groups."""


class Branch(NamedTuple):
    """The steps that follow one result, one answer, or one side of a condition."""

    name: str
    line: int
    steps: tuple[Step, ...]
    title: str = ""


@dataclass(frozen=True, slots=True)
class Step:
    verb: str
    line: int
    operand: str = ""
    """What the verb acts on: a counter, choice, table or routine, or the words to say or ask."""
    value: str = ""
    """A number, dice, a counter, an option, a lookup table's column, or a modifier's sign."""
    when: Condition = ()
    branches: tuple[Branch, ...] = ()
    using: str = ""
    """The choice or counter that gives a roll's modifier, a gain's row or an assumed answer."""
    brief: tuple[Mention, ...] = ()
    """Results that are shown by name alone, since their steps do what the row's text says."""
    upgrade: tuple[Mention, ...] = ()
    secret: bool = False


def as_name(text: str) -> str:
    """Normalises a name, so that letter case does not matter and `-` or a space is `_`."""
    return re.sub(r"[-\s]+", "_", text.strip().lower())


def is_amount(text: str) -> bool:
    """Says whether the text is a whole number or dice."""
    try:
        return bool(WHOLE.fullmatch(text) or parse_dice(text))
    except DiceError:
        return False


def name_in(amount: str) -> str:
    """Returns the name in an amount such as `depth` or `-turn`, or nothing for any other amount."""
    match = _NAME.fullmatch(amount)
    is_word = amount.lower() in ("yes", "no", *ROLLED)
    return as_name(match[1]) if match and not (is_word or is_amount(amount)) else ""


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    """Yields these steps and the steps nested in them, but does not enter routines."""
    for step in steps:
        yield step
        for branch in step.branches:
            yield from walk(branch.steps)
