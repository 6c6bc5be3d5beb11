"""What the steps of one roll hand to each other. scripts/core/roll/value.js has the same."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from wardenpress.model.rolls.arithmetic import whole_number
from wardenpress.model.table import Table
from wardenpress.roll.result import Cell, text_of

if TYPE_CHECKING:
    from wardenpress.roll.evaluation import RowEvaluation


class Request(NamedTuple):
    """What to roll, and how."""

    table: Table
    choices: Mapping[str, str]
    column: str = ""
    variant: str = ""
    modifier: int | None = None
    key: Value | None = None
    """Names the row, which is then read with no roll."""
    taken: dict[str, set[int]] | None = None
    """For `different`: the rows that have come up in each column. The roll adds its own."""
    is_again: bool = False
    number: int | None = None
    """The last number rolled before this table, for the plurals in its row."""


@dataclass(slots=True)
class Value:
    """What a node or a cell gave."""

    parts: Cell
    total: int | None = None
    first_cell: Value | None = None
    """For a table's result, the first cell that was read."""
    row: RowEvaluation | None = None
    number: int | None = None
    """The number that it is, or that its first cell is."""

    @property
    def text(self) -> str:
        return text_of(self.parts)

    @property
    def name(self) -> str:
        return (self.first_cell or self).text


def value_from(text: str) -> Value:
    return Value([text] if text else [], number=whole_number(text))
