"""A whole row in the terms of other tools, which roll dice and tables but remember nothing.

What a row must remember is settled beforehand: the row becomes a table of its own, with a line for
each result that could have been remembered. If that table would be too long, the name is reported.
"""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from typing import cast

from wardenpress.dice import odds_of
from wardenpress.exchange.exporting.flat import Break
from wardenpress.exchange.exporting.outcomes import CannotSpell, Picker
from wardenpress.exchange.exporting.roll_wording import RollTranslator
from wardenpress.exchange.exporting.row_source import ResolvedRow, RowSources, Shown, nodes_in
from wardenpress.exchange.exporting.wording import Cut, Part, Spelt, Value, Wording, text_of
from wardenpress.markup.cells import plain
from wardenpress.model.rolls import nodes
from wardenpress.model.rolls.nodes import Node, walk

_PLURALS = "(plurals)"
"""Stands among the names for the numbers that plurals follow."""
_DEEPEST = 10


def row_wording(row: ResolvedRow, sources: RowSources) -> Wording:
    if not row.is_generator and not any(nodes_in(row.cells)):
        return _across(row, cast(Sequence[Wording], row.cells))

    def spelt(settled: frozenset[str]) -> Wording:
        picker = Picker()
        return picker.spell(lambda: _Row(row, sources, picker, settled).value().parts)

    settled: frozenset[str] = frozenset()
    wording = spelt(settled)
    for name in _Row(row, sources, Picker(), settled).worth_settling():
        with suppress(CannotSpell):
            wording = spelt(settled | {name})
            settled |= {name}
    return wording


class _Row:
    """At a `depth` above 0 it is a row that another remembers, so all of it is settled."""

    def __init__(
        self,
        row: ResolvedRow,
        sources: RowSources,
        picker: Picker,
        settled: Container[str],
        depth: int = 0,
    ) -> None:
        self._row = row
        self._sources = sources
        self._settled = settled
        self._depth = depth
        self._cells = row.cells if depth else row.cells[: max(row.shown) + 1]
        self._nodes = list(nodes_in(self._cells))
        self._uses = Counter(n.name.casefold() for n in self._nodes if isinstance(n, nodes.Recall))
        by_total = any(isinstance(node, nodes.RowAt) for node in self._nodes)
        self._rolls = RollTranslator(row, sources, picker, self._inner_row, by_total)

    def worth_settling(self) -> Iterator[str]:
        for index, cell in enumerate(self._cells):
            names = [n.name for n in nodes_in([cell]) if isinstance(n, nodes.Remember)]
            if self._row.is_generator and not self._can_wait(index):
                names.append(self._row.names[index])
            yield from (name.casefold() for name in names if self._is_needed(name))
        if any(map(self._wants_number, self._nodes)):
            yield _PLURALS

    def value(self) -> Value:
        row = self._row
        values: dict[int, Value] = {}
        unsettled: list[int] = []
        for index in range(len(self._cells)):
            label = row.names[index].casefold() if row.is_generator else ""
            if label and not self._depth and self._can_wait(index):
                self._rolls.waiting[label] = self._cells[index]
                continue
            is_settled = bool(self._depth) or label in self._settled
            values[index] = self._cell(index, is_settled)
            if label and is_settled:
                self._rolls.known[label] = values[index]
            elif label and index not in row.shown and self._is_needed(label):
                unsettled.append(index)
        parts = self._shown(values)
        if unsettled:
            # The reader can still fill in the names, from the fields that they stand for.
            parts = (*self._labelled(unsettled, values), Break("; "), *parts)
        first = values[row.shown[0]]
        columns = {row.names[index]: value for index, value in values.items() if row.names}
        name = text_of(parts) if row.is_generator else first.name
        return Value(parts, name, columns=columns)

    def _cell(self, index: int, is_settled: bool) -> Value:
        values = []
        for at, part in enumerate(self._cells[index]):
            if isinstance(part, Shown):
                values.append(Value((part,), text_of((part,))))
                continue
            names = (n.name.casefold() for n in walk(part) if isinstance(n, nodes.Remember))
            must_know = is_settled or any(name in self._settled for name in names)
            if not must_know and _PLURALS in self._settled and self._may_be_one(part):
                later = [self._cells[index][at + 1 :], *self._cells[index + 1 :]]
                must_know = self._sets_plural(later)
            values.append(self._rolls.value(part, must_know))
        return Value.joined(values)

    def _shown(self, values: dict[int, Value]) -> Wording:
        row = self._row
        if row.is_generator and row.table.shows_fields and not row.cut.column:
            return self._labelled(row.shown, values)
        return _across(
            row, [values[at].parts if at in values else () for at in range(len(self._cells))]
        )

    def _labelled(self, fields: Sequence[int], values: dict[int, Value]) -> Wording:
        return labelled({self._row.names[index]: values[index].parts for index in fields})

    def _can_wait(self, index: int) -> bool:
        """A field that is not shown, and is named once at most, is rolled where it is named."""
        label = self._row.names[index]
        inner = list(nodes_in([self._cells[index]]))
        remembers = any(isinstance(node, nodes.Remember) for node in inner)
        # A column can be had without its row only from a bare table.
        is_table = any(isinstance(p, nodes.TableRoll | nodes.RowAt) for p in self._cells[index][:1])
        recalls = (n for n in self._nodes if isinstance(n, nodes.Recall) and n.column)
        needs_row = not is_table and any(node.name == label for node in recalls)
        is_used_once = self._uses[label.casefold()] <= 1 and not self._is_choice(label)
        return index not in self._row.shown and is_used_once and not (remembers or needs_row)

    def _is_needed(self, name: str) -> bool:
        return bool(self._uses[name.casefold()]) or self._is_choice(name)

    def _is_choice(self, name: str) -> bool:
        return bool(self._sources.library.catalog.options_of(name))

    def _may_be_one(self, node: Node) -> bool:
        match node:
            case nodes.DiceRoll(dice):
                return bool(odds_of(dice).between(1, 1))
            case nodes.Repeat(inner) | nodes.Remember(inner) | nodes.Capital(inner):
                return self._may_be_one(inner)
            case nodes.TableRoll(target) | nodes.RowAt(target):
                return self._sources.gives_numbers(target.id)
            case nodes.Recall(name):
                cell = self._rolls.waiting.get(name.casefold(), ())
                return any(map(self._may_be_one, nodes_in([cell])))
        return isinstance(node, nodes.Arithmetic | nodes.OneOf) and _is_numeric(node)

    def _sets_plural(self, later: Sequence[Sequence[Shown | Node]]) -> bool:
        """Whether a plural comes before the next number does."""
        for node in nodes_in(later):
            if isinstance(node, nodes.DiceRoll | nodes.Number):
                return False
            if self._wants_number(node):
                return True
        return False

    def _wants_number(self, node: Node) -> bool:
        if isinstance(node, nodes.TableRoll | nodes.RowAt):
            return self._sources.has_plural(node.target.id)
        if isinstance(node, nodes.Recall):
            cell = self._rolls.waiting.get(node.name.casefold(), ())
            return any(map(self._wants_number, nodes_in([cell])))
        return isinstance(node, nodes.Plural)

    def _inner_row(self, cut: Cut, row: int, picker: Picker) -> Value:
        if self._depth >= _DEEPEST:
            raise CannotSpell
        source = self._sources.row(cut, row)
        return _Row(source, self._sources, picker, (), self._depth + 1).value()


def _across(row: ResolvedRow, cells: Sequence[Wording]) -> Wording:
    """Ada — Job: smith"""
    parts: list[Part] = []
    for index in row.shown:
        if cells[index]:
            is_named = index != row.shown[0] or (row.table.is_sparse and not row.cut.column)
            heading = plain(row.names[index]) if is_named and row.names else ""
            parts += [" — " if parts else "", heading and f"{heading}: ", *cells[index]]
    return tuple(filter(None, parts))


def labelled(fields: dict[str, Wording]) -> Wording:
    """Name: Agnes; Trade: sexton"""
    parts: list[Part] = []
    for label, wording in fields.items():
        is_table = len(wording) == 1 and isinstance(wording[0], Cut | Spelt)
        parts += [Break("; "), f"{plain(label)}: ", *[Break("")] * is_table, *wording]
    return tuple(parts[1:])


def _is_numeric(node: nodes.Arithmetic | nodes.OneOf) -> bool:
    return isinstance(node, nodes.Arithmetic) or any(map(str.isdecimal, node.words))
