"""What a ((roll)) means. Checks, rollers, renderers and exporters visit these, never the text."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from wardenpress.codes import Code
from wardenpress.dice import Dice
from wardenpress.model.project.catalog import Target


@dataclass(frozen=True, slots=True)
class Number:
    value: int


@dataclass(frozen=True, slots=True)
class DiceRoll:
    """((2d6))"""

    dice: Dice


@dataclass(frozen=True, slots=True)
class Recall:
    """((who)) or ((who.Gear)). The name is spelt as it was when it was remembered."""

    name: str
    column: str = ""


@dataclass(frozen=True, slots=True)
class Arithmetic:
    """((1d6 + str)). The operator is one of `+ - * /`, and division rounds down."""

    operator: str
    left: Amount
    right: Amount

    def written(self, write: Callable[[Amount], str]) -> tuple[str, str]:
        """Writes out both sides, each in brackets if the sum would be misread without them."""
        looser = {"+": ("", ""), "-": ("", "+-")}.get(self.operator, ("+-", "+-*/"))
        left, right = (
            f"({write(side)})"
            if isinstance(side, Arithmetic) and side.operator in operators
            else write(side)
            for side, operators in zip((self.left, self.right), looser, strict=True)
        )
        return left, right


Amount = Number | DiceRoll | Recall | Arithmetic


@dataclass(frozen=True, slots=True)
class TableRoll:
    """((weather)), ((weather.Winter)), ((events:camp)) or ((reaction + 2))"""

    target: Target
    modifier: Amount | None = None


@dataclass(frozen=True, slots=True)
class RowName:
    """What follows `at`, if that is neither a number nor a remembered name."""

    text: str


@dataclass(frozen=True, slots=True)
class RowAt:
    """((bonus at str)) or ((kit at Poacher))"""

    target: Target
    key: Amount | RowName


@dataclass(frozen=True, slots=True)
class Again:
    """((again))"""


@dataclass(frozen=True, slots=True)
class Repeat:
    """((3 x gems)) or ((1d4 different gems))"""

    times: Amount
    roll: TableRoll | Again
    different: bool


@dataclass(frozen=True, slots=True)
class OneOf:
    """((rain | sleet | hail))"""

    words: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Remember:
    """((names as who))"""

    roll: Node
    name: str


@dataclass(frozen=True, slots=True)
class Capital:
    """((capital trades))"""

    roll: Node


@dataclass(frozen=True, slots=True)
class Article:
    """a(n) ((trades))"""

    roll: Node
    is_capital: bool


@dataclass(frozen=True, slots=True)
class Plural:
    """((plural wolf/wolves))"""

    one: str
    many: str
    follows_roll: bool
    """Whether the row has an earlier roll, which decides the form that is printed."""


@dataclass(frozen=True, slots=True)
class TableMention:
    """A reference to a lookup table without a `choice`, which is shown as its title."""

    target: Target


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A roll that could not be read. In a page that is only a warning, so it is still shown."""

    text: str
    code: Code
    message: str
    hint: str = ""
    unknown_name: str = ""
    """The name that was not found. Suggesting another is slow, so the check does that."""

    @property
    def as_typed(self) -> str:
        """A call to a missing block was not typed like this, so only its note is named."""
        note, is_call, _ = self.text.partition("#^")
        return note if is_call else f"(({self.text}))"


Node = (
    Amount
    | TableRoll
    | RowName
    | RowAt
    | Again
    | Repeat
    | OneOf
    | Remember
    | Capital
    | Article
    | Plural
    | TableMention
    | Unreadable
)


def is_simple(node: Node) -> bool:
    """Says whether the roll is just dice, or just a table with no modifier."""
    return isinstance(node, DiceRoll | TableMention) or (
        isinstance(node, TableRoll) and not node.modifier
    )


def walk(node: Node) -> Iterator[Node]:
    """Yields the nodes within this one and then the node itself, in the order of evaluation."""
    match node:
        case Arithmetic(_, first, second) | Repeat(first, second):
            yield from walk(first)
            yield from walk(second)
        case TableRoll(_, inner) | RowAt(_, inner) if inner:
            yield from walk(inner)
        case Remember(roll) | Capital(roll) | Article(roll):
            yield from walk(roll)
    yield node
