"""Evaluates one row from left to right. templates/scripts/core/roll/evaluation.js does the same."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from wardenpress import limits
from wardenpress.dice import Dice, Term
from wardenpress.model.project.catalog import Target
from wardenpress.model.rolls import nodes
from wardenpress.model.rolls.arithmetic import OPERATIONS, whole_number
from wardenpress.model.rolls.grammar import article_for
from wardenpress.model.rolls.rows import ResolvedCell, nodes_in
from wardenpress.model.table import Table
from wardenpress.model.wording import capitalised
from wardenpress.roll import words
from wardenpress.roll.result import Cell, Result, text_of
from wardenpress.roll.steps import Steps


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


def value_of(text: str) -> Value:
    return Value([text] if text else [], number=whole_number(text))


class TableRoller(Protocol):
    strings: Mapping[str, str]

    def request_for(self, target: Target, choices: Mapping[str, str]) -> Request: ...

    def roll_table(self, request: Request) -> Steps[Value]: ...

    def throw(self, dice: Dice, modifier: int = 0) -> Result: ...

    def count(self, table: Table, rolls: int = 0, length: int = 0) -> None: ...

    def refuse(self, table: Table, message: str, hint: str) -> Exception: ...


class RowEvaluation:
    """Each cell is evaluated at most once. A generator's cells are remembered under `labels`."""

    def __init__(
        self,
        roller: TableRoller,
        request: Request,
        result: Result,
        cells: Sequence[ResolvedCell],
        labels: Sequence[str] = (),
    ) -> None:
        self.request = request
        self.values: dict[int, Value] = {}
        self._roller = roller
        self._result = result
        self._cells = cells
        self._labels = labels
        self._choices = request.choices
        self._names: dict[str, Value] = {}
        self._last_number = request.number

    def cell(self, index: int) -> Steps[Value]:
        if index in self.values:
            return self.values[index]
        for earlier in self._needed_before(index):
            self._keep_unshown((yield self.cell(earlier)))
        cell = self._cells[index]
        values: list[Value] = []
        for piece in cell:
            values.append(value_of(piece) if isinstance(piece, str) else (yield self._roll(piece)))
        value = values[0] if len(cell) == 1 else Value([p for each in values for p in each.parts])
        texts = (part for part in value.parts if isinstance(part, str))
        self._roller.count(self.request.table, length=sum(map(len, texts)))
        self.values[index] = value
        if self._labels and self._labels[index]:
            self._remember(self._labels[index], value)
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
        self._roller.count(self.request.table, rolls=1)
        value: Value = yield self._evaluate(node)
        if value.number is not None:
            self._last_number = value.number
        return value

    def _evaluate(self, node: nodes.Node) -> Steps[Value]:
        value: Value
        match node:
            case nodes.Number(number):
                value = value_of(str(number))
            case nodes.DiceRoll(dice):
                thrown = self._roller.throw(dice)
                value = Value([thrown], number=thrown.total)
            case nodes.Recall():
                value = yield self._recall(node)
            case nodes.Arithmetic():
                value = yield self._calculate(node)
            case nodes.TableRoll() | nodes.Again():
                value = yield self._roll_table(node)
            case nodes.RowAt(target, key):
                request = self._roller.request_for(target, self._choices)
                found = self._keep_unshown((yield self._evaluate(key)))
                value = yield self._roller.roll_table(
                    request._replace(key=found, number=self._last_number)
                )
            case nodes.Repeat():
                value = yield self._repeat(node)
            case nodes.OneOf(options):
                face = self._roller.throw(Dice("", (Term(1, len(options)),))).faces[0]
                value = value_of(options[face - 1])
            case nodes.Remember(roll, name):
                value = yield self._evaluate(roll)
                self._remember(name, value)
            case nodes.Capital(roll):
                value = yield self._evaluate(roll)
                value = replace(value, parts=words.capitalised_parts(value.parts))
            case nodes.Article(roll, is_capital):
                self._last_number = 1
                value = yield self._evaluate(roll)
                article = article_for(value.text)
                lead = capitalised(article) if is_capital else article
                value = replace(value, parts=[f"{lead} ", *value.parts])
            case nodes.Plural(one, many):
                value = value_of(one if self._last_number in (1, None) else many)
            case nodes.TableMention(target):
                value = value_of(target.title)
            case nodes.Unreadable():
                value = value_of(node.as_typed)
        return value

    def _remember(self, name: str, value: Value) -> None:
        self._names[name.casefold()] = value
        self._choices = {**self._choices, name.casefold(): value.name}

    def _recall(self, node: nodes.Recall) -> Steps[Value]:
        value = self._names[node.name.casefold()]
        if node.column and (row := value.row):
            index = row.request.table.column_names.index(node.column)
            is_new = index not in row.values
            value = yield row.cell(index)
            if is_new:
                self._keep_unshown(value)
        return replace(value, parts=[value.text])

    def _number(self, amount: nodes.Amount) -> Steps[int]:
        """Text that is no number counts as 0; the check reports where that can happen."""
        value = self._keep_unshown((yield self._evaluate(amount)))
        return whole_number(value.name) or 0

    def _calculate(self, node: nodes.Arithmetic) -> Steps[Value]:
        left, right = (yield self._number(node.left)), (yield self._number(node.right))
        number = OPERATIONS[node.operator](left, right)
        if abs(number) >= 10**limits.DIGITS:
            message = f"a total may have {limits.DIGITS} digits at most"
            raise self._roller.refuse(self.request.table, message, "Use smaller numbers.")
        return value_of(str(number))

    def _roll_table(
        self, node: nodes.TableRoll | nodes.Again, taken: dict[str, set[int]] | None = None
    ) -> Steps[Value]:
        if isinstance(node, nodes.Again):
            request = self.request._replace(key=None, is_again=True)
            taken = self.request.taken if taken is None else taken
        else:
            request = self._roller.request_for(node.target, self._choices)
            if node.modifier:
                request = request._replace(modifier=(yield self._number(node.modifier)))
        value: Value = yield self._roller.roll_table(
            request._replace(taken=taken, number=self._last_number)
        )
        return value

    def _repeat(self, node: nodes.Repeat) -> Steps[Value]:
        times = max(0, (yield self._number(node.times)))
        if times > limits.REPEATS:
            message = f"a list may have {limits.REPEATS} rolls at most"
            raise self._roller.refuse(self.request.table, message, "Use a smaller count.")
        self._roller.count(self.request.table, rolls=times)
        taken: dict[str, set[int]] | None = defaultdict(set) if node.different else None
        items: list[Result] = []
        for _ in range(times):
            self._last_number = 1
            items += (yield self._roll_table(node.roll, taken)).parts
        self._last_number = times
        return Value(words.as_list(items, self._roller.strings))

    def _keep_unshown(self, value: Value) -> Value:
        self._result.unshown += (part for part in value.parts if isinstance(part, Result))
        return value
