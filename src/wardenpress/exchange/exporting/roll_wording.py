"""Each kind of ((roll)) in the terms of other tools: dice, a table, or a table made for it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from wardenpress import limits
from wardenpress.dice import Dice, odds_of
from wardenpress.exchange.exporting.as_on_paper import as_on_paper
from wardenpress.exchange.exporting.flat import Break, FormatTag
from wardenpress.exchange.exporting.outcomes import CannotSpell, Picker
from wardenpress.exchange.exporting.row_source import ResolvedRow, RowSources, Shown, SourceCell
from wardenpress.exchange.exporting.wording import (
    Cut,
    Lost,
    Part,
    Spelt,
    Value,
    Wording,
    text_of,
    with_article,
    with_capital,
)
from wardenpress.exchange.formula import has_formula
from wardenpress.markup.cells import plain
from wardenpress.model.project.catalog import Target
from wardenpress.model.rolls import nodes
from wardenpress.model.rolls.arithmetic import OPERATIONS, whole_number
from wardenpress.model.rolls.grammar import separators
from wardenpress.model.rolls.nodes import Node
from wardenpress.model.table import find_name

_ANY_NUMBER = -1
"""Stands for a number that is left to the other tool's dice, and may be 1."""


class RollTranslator:
    """The rolls of one row. A roll is settled if `picker` decides it, and not the other tool."""

    def __init__(
        self,
        row: ResolvedRow,
        sources: RowSources,
        picker: Picker,
        inner_row: Callable[[Cut, int, Picker], Value],
        by_total: bool,
    ) -> None:
        self.known: dict[str, Value] = {}
        self.waiting: dict[str, SourceCell] = {}
        """A generator's fields that are rolled only where they are named."""
        self._row = row
        self._sources = sources
        self._words = sources.words
        self._picker = picker
        self._inner_row = inner_row
        self._by_total = by_total
        self._number = 2 if row.cut.is_plural else 1
        """What a plural follows: 1, or 2 for any other number."""

    def value(self, node: Node, settle: bool) -> Value:
        value = self._value(node, settle)
        if (number := whole_number(value.name)) is not None:
            self._number = 1 if number == 1 else 2
        return value

    def _value(self, node: Node, settle: bool) -> Value:
        match node:
            case nodes.Number(number):
                return Value.of(number)
            case nodes.DiceRoll(dice):
                return Value.of(self._picker.throw(dice)) if settle else self._dice(dice)
            case nodes.Recall():
                return self._recall(node, settle)
            case nodes.Remember(roll, name):
                value = self.value(roll, settle)
                self.known.pop(name.casefold(), None)
                self.known |= {name.casefold(): value} if settle else {}
                return value
            case nodes.Capital(roll):
                value = self.value(roll, settle)
                return value._replace(parts=with_capital(value.parts))
            case nodes.Article(roll, is_capital):
                self._number = 1
                value = self.value(roll, settle)
                return value._replace(parts=with_article(value.parts, "A" if is_capital else "a"))
            case nodes.Plural(one, many):
                return Value((one if self._number == 1 else many, *self._plural_doubt()), many)
            case nodes.RowName(text):
                return Value.of(text)
            case nodes.TableMention(target):
                return Value.of(target.title)
            case nodes.Unreadable():
                return Value.of(node.as_typed)
        return self._compound(node, settle) if settle else self._spelt(node)

    def _spelt(self, node: Node) -> Value:
        """A roll that gets a table of its own, unless it turns out to need no picks."""
        outer, number = self._picker, self._number
        is_different = isinstance(node, nodes.Repeat) and node.different
        self._picker = outer.within(limits.SPELT_LISTS if is_different else limits.SPELT_ROWS)

        def run() -> Wording:
            self._number = number
            return self._compound(node, False).parts

        try:
            name = "/".join(node.words) if isinstance(node, nodes.OneOf) else ""
            parts = self._picker.spell(run, name)
        except CannotSpell:
            self._picker = outer
            return Value(self._as_on_paper(node))
        self._picker = outer
        is_text = all(isinstance(part, str | FormatTag) for part in parts)
        if isinstance(node, nodes.Arithmetic | nodes.Repeat) and any(
            isinstance(p, Spelt) for p in parts
        ):
            self._number = _ANY_NUMBER
        return Value(parts, text_of(parts) if is_text else "")

    def _compound(self, node: Node, settle: bool) -> Value:
        match node:
            case nodes.Arithmetic(sign, left, right):
                if (
                    not settle
                    and sign in "+-"
                    and isinstance(left, nodes.DiceRoll)
                    and self._is_known(right)
                ):
                    constant = OPERATIONS[sign](left.dice.constant, self._amount(right))
                    return self._dice(left.dice._replace(constant=constant))
                first, second = self._amount(left), self._amount(right)
                if sign == "/" and not second:
                    raise CannotSpell
                return Value.of(OPERATIONS[sign](first, second))
            case nodes.OneOf(words):
                return Value.of(self._picker.pick([(1, word) for word in words]))
            case nodes.RowAt(target, key):
                return self._row_at(target, self._value(key, True), settle)
            case nodes.Repeat():
                return self._repeat(node, settle)
        assert isinstance(node, nodes.TableRoll | nodes.Again)
        return self._table(node, settle, None)

    def _is_known(self, amount: nodes.Amount) -> bool:
        leaves = (
            n for n in nodes.walk(amount) if not isinstance(n, nodes.Arithmetic | nodes.Number)
        )
        return all(isinstance(n, nodes.Recall) and n.name.casefold() in self.known for n in leaves)

    def _amount(self, amount: nodes.Amount) -> int:
        return whole_number(self._value(amount, True).name) or 0

    def _dice(self, dice: Dice) -> Value:
        self._number = _ANY_NUMBER if odds_of(dice).between(1, 1) else 2
        if has_formula(dice):
            return Value((dice,))
        picker = Picker()
        try:
            return Value(picker.spell(lambda: (str(picker.throw(dice)),), dice.text))
        except CannotSpell:
            return Value((dice.text, Lost(f"{dice.text} is left for the reader to roll")))

    def _plural_doubt(self) -> Wording:
        return (Lost("a word stays plural after a 1"),) if self._number == _ANY_NUMBER else ()

    def _recall(self, node: nodes.Recall, settle: bool) -> Value:
        name = node.name.casefold()
        if name not in self.known and name in self.waiting:
            return self._field(self.waiting[name], node.column, settle)
        if value := self.known.get(name):
            return value.columns.get(node.column, value)
        if settle:
            raise CannotSpell
        return Value(self._as_on_paper(node))

    def _field(self, cell: SourceCell, column: str, settle: bool) -> Value:
        if column and not settle and isinstance(only := cell[0], nodes.TableRoll | nodes.RowAt):
            return self.value(replace(only, target=only.target._replace(column=column)), settle)
        value = Value.joined(
            [
                Value((p,), text_of((p,))) if isinstance(p, Shown) else self.value(p, settle)
                for p in cell
            ]
        )
        return value.columns.get(column, value)

    def _repeat(self, node: nodes.Repeat, settle: bool) -> Value:
        times = max(0, self._amount(node.times))
        if times > limits.REPEATS:
            raise CannotSpell
        taken: set[int] | None = set() if node.different and times > 1 else None
        parts: list[Part] = []
        for before in separators(times, "and", self._words):
            self._number = 1
            parts += [*[Break(before)] * bool(before), *self._table(node.roll, settle, taken).parts]
        self._number = 1 if times == 1 else 2
        return Value(tuple(parts) or (self._words["list.none"],), text_of(tuple(parts)))

    def _table(
        self, node: nodes.TableRoll | nodes.Again, settle: bool, taken: set[int] | None
    ) -> Value:
        lost: Wording = ()
        if isinstance(node, nodes.Again):
            cut = replace(self._row.cut, is_again=True, is_capital=False, article="")
        else:
            cut, lost = self._cut(node.target)
            cut = replace(cut, modifier=self._amount(node.modifier)) if node.modifier else cut
        if not settle and taken is None:
            return Value((cut, *lost))
        if (dice := self._sources.library.table(cut.id).dice) and dice.deck:
            lost += (Lost(f"the cards that it draws from {cut.id} are put back"),)
        row, total = self._picker.pick(
            self._sources.draws(cut, frozenset(taken or ()), self._by_total)
        )
        if taken is not None and row is not None:
            taken.add(row)
        value = self._read(cut, row, total, True)
        return value._replace(parts=(*value.parts, *lost))

    def _row_at(self, target: Target, key: Value, settle: bool) -> Value:
        row = self._sources.index(target.id, target.variant).find(key.name, key.total)
        table, (cut, lost) = self._sources.library.table(target.id), self._cut(target)
        if not table.dice:
            cut, lost = replace(cut, option=table.options[row or 0]), ()
        value = self._read(cut, row, None, settle)
        return value._replace(parts=(*value.parts, *lost))

    def _read(self, cut: Cut, row: int | None, total: int | None, settle: bool) -> Value:
        if row is None:
            return Value.of(self._words["table.nothing"])
        if settle or not self._sources.has_rolls(cut, row):
            return self._inner_row(cut, row, self._picker)._replace(total=total)
        return Value((replace(cut, row=row),))

    def _cut(self, target: Target) -> tuple[Cut, Wording]:
        """With the option that a remembered name, or this row's own choice, has chosen."""
        other, own = self._sources.library.table(target.id), self._row
        is_plural = self._number != 1 and self._sources.has_plural(other.id)
        cut = Cut(other.id, target.column, target.variant, is_plural=is_plural)
        lost = self._plural_doubt() if is_plural else ()
        if not other.options or (other.dice and target.column):
            return cut, lost
        choice = other.choice.casefold()
        inherited = (
            own.cut.option or own.cut.column if choice == own.table.choice.casefold() else ""
        )
        chosen = self.known[choice].name if choice in self.known else inherited
        index = find_name(chosen, other.options) if choice and chosen else None
        option = other.options[index or 0]
        if index is None:
            lost += (Lost(f"it always rolls {other.id} for {plain(option)}"),)
        return replace(cut, column=option) if other.dice else replace(cut, option=option), lost

    def _as_on_paper(self, node: Node) -> Wording:
        return as_on_paper(node, lambda inner: self.value(inner, False).parts, self._words)
