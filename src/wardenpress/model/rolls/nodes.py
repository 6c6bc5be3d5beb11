"""What a ((roll)) means. Checks, rollers, renderers and exporters visit these, never the text."""

from dataclasses import dataclass

from wardenpress.codes import Code
from wardenpress.dice import Dice
from wardenpress.model.project.catalog import Target


@dataclass(frozen=True, slots=True)
class DiceRoll:
    """((2d6))"""

    dice: Dice


@dataclass(frozen=True, slots=True)
class TableRoll:
    """((weather)), ((weather.Winter)) or ((events:camp))"""

    target: Target


@dataclass(frozen=True, slots=True)
class TableMention:
    """A lookup table that is no choice has nothing to roll, so it stands as its title."""

    target: Target


@dataclass(frozen=True, slots=True)
class Unreadable:
    """In a page this is only a warning, so it must still be shown."""

    text: str
    code: Code = Code.UNKNOWN_TABLE
    message: str = ""
    """Empty for an unknown table: saying what was meant is slow, and is left to the check."""

    @property
    def as_typed(self) -> str:
        return f"(({self.text}))"


Node = DiceRoll | TableRoll | TableMention | Unreadable
