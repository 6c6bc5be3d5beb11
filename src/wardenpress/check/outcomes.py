"""Works out the values that a roll can give, without rolling it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from wardenpress.dice import OPEN, Spans, odds_of
from wardenpress.dice.ranges import intersect
from wardenpress.model.flower import HEXES
from wardenpress.model.project.catalog import Target
from wardenpress.model.project.library import Library
from wardenpress.model.rolls import nodes
from wardenpress.model.rolls.arithmetic import OPERATIONS, whole_number
from wardenpress.model.rolls.row_index import RowIndex
from wardenpress.model.rolls.rows import ResolvedCell, resolve_row, sole_node
from wardenpress.model.row_odds import spread_of
from wardenpress.model.table import Table, find_name

_MOST_NUMBERS = 300
"""Beyond this many numbers, only the lowest and highest are checked, as most gaps are there."""
_DEEPEST = 12
_MAY_BE_IN_NUMBER = re.compile(r"[-+−–0-9]*").fullmatch
VARIES = "…"
"""Stands for a roll within a text."""


@dataclass(slots=True)
class Outcomes:
    """The values that a roll can give.

    A value that cannot be worked out is left out, so every value here can really come up.
    """

    numbers: set[int] = field(default_factory=set)
    texts: dict[str, set[int]] = field(default_factory=dict)
    """Each possible text, with the totals that give it if it comes from a table with dice."""
    table_id: str = ""
    """The table that was rolled, whose other columns a later roll may ask for."""

    def add(self, other: Outcomes, totals: Iterable[int] = ()) -> None:
        self.numbers |= other.numbers
        for text in other.texts:
            self.texts.setdefault(text, set()).update(totals)


Names = dict[str, Outcomes]
"""The possible values of each remembered name. The keys are the names after `casefold`."""


class OutcomeFinder:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._tables: dict[Target, Outcomes] = {}
        self._depth = 0

    def of_cell(self, cell: ResolvedCell, names: Names) -> Outcomes:
        """Returns a cell's possible values, and adds any names that it remembers to `names`."""
        found = [self.of(piece, names) for piece in cell if not isinstance(piece, str)]
        if sole_node(cell):
            return found[0]
        if found and _MAY_BE_IN_NUMBER("".join(p for p in cell if isinstance(p, str))):
            return Outcomes()
        return _of_words(["".join(p if isinstance(p, str) else VARIES for p in cell)])

    def of(self, node: nodes.Node, names: Names) -> Outcomes:
        match node:
            case nodes.Number(value):
                return Outcomes({value})
            case nodes.DiceRoll(dice):
                return Outcomes(_numbers_in(odds_of(dice).spans))
            case nodes.Arithmetic(operator, left, right):
                lefts, rights = self.of(left, names).numbers, self.of(right, names).numbers
                return Outcomes(_few({OPERATIONS[operator](a, b) for a in lefts for b in rights}))
            case nodes.Recall(name, ""):
                return names[name.casefold()]
            case nodes.Recall(name, column):
                return self._of_table(Target(names[name.casefold()].table_id, "", column))
            case nodes.TableRoll(target):
                return self._of_table(target)
            case nodes.RowAt(target, key):
                table, keys = self._library.table(target.id), self.of(key, names)
                found = dict(rows_at(table, target.variant, keys)).values()
                return self._of_rows(table, target, {row: () for row in found if row is not None})
            case nodes.RowName(text):
                return _of_words([text])
            case nodes.OneOf(words):
                return _of_words(words)
            case nodes.Remember(roll, name):
                names[name.casefold()] = self.of(roll, names)
                return names[name.casefold()]
            case nodes.Capital(roll):
                return self.of(roll, names)
            case nodes.Article(roll):
                return Outcomes(table_id=self.of(roll, names).table_id)
        return Outcomes()

    def _of_table(self, target: Target) -> Outcomes:
        if target not in self._tables:
            # A table that leads back to itself adds nothing new.
            self._tables[target] = Outcomes(table_id=target.id)
            table = self._library.table(target.id)
            rows: dict[int, Spans] = dict.fromkeys(range(len(table.rows)), ())
            if table.dice:
                dice, spans, _ = spread_of(table, table.variant(target.variant))
                totals = ((HEXES[0], HEXES[-1]),) if table.flower else odds_of(dice).spans
                rows = {row: intersect(each, totals) for row, each in enumerate(spans) if each}
            self._tables[target] = self._of_rows(table, target, rows)
        return self._tables[target]

    def _of_rows(self, table: Table, target: Target, rows: dict[int, Spans]) -> Outcomes:
        found = Outcomes(table_id=table.id)
        if self._depth > _DEEPEST:
            return found
        self._depth += 1
        column = find_name(target.column, table.column_names)
        if table.kind == "generator":
            cells = self._of_row(table, 0)
            if cells and (column is not None or not table.shows_fields):
                found.add(cells[-1 if column is None else column])
        else:
            is_chosen = column is None and table.dice and table.read == "pick"
            for row, spans in rows.items():
                cells = self._of_row(table, row)
                for cell in cells if is_chosen else cells[column or 0 :][:1]:
                    found.add(cell, _numbers_in(spans))
        self._depth -= 1
        found.numbers = _few(found.numbers)
        return found

    def _of_row(self, table: Table, row: int) -> list[Outcomes]:
        names: Names = {}
        found = []
        for index, cell in enumerate(resolve_row(table, row, self._library.catalog)):
            found.append(self.of_cell(cell, names))
            if table.kind == "generator":
                names[table.rows[index].label.casefold()] = found[-1]
        return found


def rows_at(table: Table, variant: str, keys: Outcomes) -> Iterable[tuple[int | str, int | None]]:
    """Yields each value that `at` may look up, with the row that it finds or None."""
    index = RowIndex(table, table.variant(variant))
    yield from ((number, index.find(str(number))) for number in sorted(keys.numbers))
    for text, totals in keys.texts.items():
        if totals or VARIES not in text:
            found = [index.find(text, total) for total in totals or [None]]
            yield text, None if None in found else found[0]


def _of_words(words: Iterable[str]) -> Outcomes:
    numbers = {word: whole_number(word) for word in words}
    return Outcomes(
        {number for number in numbers.values() if number is not None},
        {word: set() for word, number in numbers.items() if number is None},
    )


def _numbers_in(spans: Spans) -> set[int]:
    numbers: set[int] = set()
    for low, high in spans:
        if low > -OPEN and high < OPEN:
            numbers.update(range(low, high + 1)[:_MOST_NUMBERS], [high])
    return _few(numbers)


def _few(numbers: set[int]) -> set[int]:
    if len(numbers) <= _MOST_NUMBERS:
        return numbers
    ordered = sorted(numbers)
    return {*ordered[: _MOST_NUMBERS // 2], *ordered[-_MOST_NUMBERS // 2 :]}
