"""Evaluates one row's cells from left to right. scripts/core/roll/evaluation.js does the same."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from wardenpress.model.rolls import nodes
from wardenpress.model.rolls.rows import ResolvedCell, nodes_in
from wardenpress.model.rolls.steps import Steps
from wardenpress.roll.node_values import evaluate_node
from wardenpress.roll.result import Result
from wardenpress.roll.value import Request, Value, value_from

if TYPE_CHECKING:
    from wardenpress.roll.roller import Roller


class RowEvaluation:
    """Each cell is evaluated at most once. A generator's cells are remembered under `labels`."""

    def __init__(
        self,
        roller: Roller,
        request: Request,
        result: Result,
        cells: Sequence[ResolvedCell],
        labels: Sequence[str] = (),
    ) -> None:
        self.request = request
        self.values: dict[int, Value] = {}
        self.roller = roller
        self._result = result
        self._cells = cells
        self._labels = labels
        self.choices = request.choices
        self.names: dict[str, Value] = {}
        self.last_number = request.number

    def show(self, wanted: Mapping[int, str]) -> Steps[None]:
        """Writes some cells into the result, each after its prefix."""
        for index, prefix in wanted.items():
            value: Value = yield self.cell(index)
            if value.parts:
                self._result.cells.append([prefix, *value.parts] if prefix else value.parts)

    def cell(self, index: int) -> Steps[Value]:
        if index in self.values:
            return self.values[index]
        for earlier in self._needed_before(index):
            self.keep_unshown((yield self.cell(earlier)))
        cell = self._cells[index]
        values: list[Value] = []
        for piece in cell:
            values.append(
                value_from(piece) if isinstance(piece, str) else (yield self._roll(piece))
            )
        value = values[0] if len(cell) == 1 else Value([p for each in values for p in each.parts])
        texts = (part for part in value.parts if isinstance(part, str))
        self.roller.count(self.request.table, length=sum(map(len, texts)))
        self.values[index] = value
        if self._labels and self._labels[index]:
            self.remember(self._labels[index], value)
        return value

    def _needed_before(self, index: int) -> list[int]:
        """A column that is read by itself may need what the cells before it remember."""
        waiting = [earlier for earlier in range(index) if earlier not in self.values]
        if self._labels:
            return waiting
        if not waiting or self.request.table.read != "across":
            return []
        uses = (nodes.Recall, nodes.Plural)
        is_dependent = any(isinstance(n, uses) for n in nodes_in([self._cells[index]]))
        return waiting if is_dependent else []

    def _roll(self, node: nodes.Node) -> Steps[Value]:
        self.roller.count(self.request.table, rolls=1)
        value: Value = yield evaluate_node(self, node)
        if value.number is not None:
            self.last_number = value.number
        return value

    def remember(self, name: str, value: Value) -> None:
        self.names[name.casefold()] = value
        self.choices = {**self.choices, name.casefold(): value.name}

    def keep_unshown(self, value: Value) -> Value:
        self._result.unshown += (part for part in value.parts if isinstance(part, Result))
        return value
