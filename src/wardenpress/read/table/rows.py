"""The `rows` of a YAML table, in each of their four forms."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import count
from math import lcm

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import Dice, RangeError, Spans, format_spans, odds_of, parse_range
from wardenpress.dice.decks import Deck, deck_named
from wardenpress.dice.notation import die_of
from wardenpress.dice.ranges import widen
from wardenpress.model.problem import Problem, did_you_mean
from wardenpress.model.table import Row, find_name
from wardenpress.model.wording import counted
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Items, Node, Pairs, Text


class RowReader:
    def __init__(self, reader: FieldReader, columns: tuple[str, ...]) -> None:
        self.reader = reader
        self.columns = columns
        self._width = len(columns) or 1

    def labelled(self, node: Pairs) -> list[Row]:
        rows, seen = [], set()
        for key, value in self.reader.pairs(node):
            if key.value.casefold() in seen:
                self.reader.report(Code.OVERLAP, key, f"two rows are named '{key.value}'")
            seen.add(key.value.casefold())
            rows.append(Row(key.value, (), self.cells(value), key.line))
        return rows

    def ranged(self, node: Pairs, dice: Dice | None, modifier: tuple[int, int]) -> list[Row]:
        if dice and dice.deck:
            return [self._cards(deck_named(dice.deck), *pair) for pair in self.reader.pairs(node)]
        top, zero_comes_up = zero_face(dice, modifier)
        reader, cells = self.reader, self.cells
        return [
            Row(key.value, read_range(reader, key, top, zero_comes_up), cells(value), key.line)
            for key, value in reader.pairs(node)
        ]

    def _cards(self, deck: Deck, key: Text, value: Node) -> Row:
        spans: Spans = ()
        try:
            spans = deck.parse(key.value)
        except RangeError as error:
            self.reader.report(Code.BAD_RANGE, key, str(error), error.hint)
        return Row(key.value, spans, self.cells(value), key.line)

    def listed(self, node: Items, dice: Dice | None, modifier: tuple[int, int]) -> list[Row]:
        names = dict(enumerate(deck_named(dice.deck).cards, 1)) if dice and dice.deck else {}
        return [
            Row(names.get(total) or str(total), ((total, total),), self.cells(item), item.line)
            for total, item in zip(_totals(dice, modifier), node.items, strict=False)
        ]

    def weighted(self, node: Node) -> tuple[Dice | None, list[Row]]:
        """Weights become ranges on a die of their sum, so that the table can be rolled by hand."""
        pairs = self.reader.pairs(node)
        weights = [self._weight(value) for _, value in pairs]
        scale = lcm(*(weight.denominator for weight in weights))
        rows, top = [], 0
        for (key, _), weight in zip(pairs, weights, strict=True):
            spans = ((top + 1, top := top + int(weight * scale)),)
            rows.append(Row(format_spans(spans), spans, self.cells(key), key.line))
        if top > limits.SIDES:
            message = f"weights may add up to {limits.SIDES:,} at most, as whole numbers"
            self.reader.report(Code.TOO_LARGE, node, message, "Use smaller or rounder weights.")
        return (die_of(top) if 0 < top <= limits.SIDES else None), rows

    def _weight(self, node: Node) -> Fraction:
        typed = self.reader.text(node, "1").rstrip("% ")
        if re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})?", typed) and Fraction(typed):
            return Fraction(typed)
        hint = "A weighted row is its text, a colon, and a number above 0, such as 3 or 0.5."
        self.reader.report(Code.BAD_VALUE, node, f"'{typed}' is not a weight", hint)
        return Fraction(1)

    def cells(self, node: Node) -> tuple[str, ...]:
        if type(node) is Items and (self.columns or len(node.items) > 1):
            text = self.reader.text
            cells = [
                cell.value.strip() if type(cell) is Text else text(cell) for cell in node.items
            ]
        elif type(node) is Pairs and self.columns:
            return self._cells_by_name(node)
        else:
            cells = [self.reader.text(node)]
        if len(cells) != self._width:
            self._miscounted(node, len(cells), self._width)
            cells += [""] * (self._width - len(cells))
        return tuple(cells)

    def _cells_by_name(self, node: Pairs) -> tuple[str, ...]:
        cells: dict[int, str] = {}
        known = len(self.reader.problems)
        for key, value in self.reader.pairs(node):
            index = find_name(key.value, self.columns)
            if index is None:
                hint = did_you_mean(key.value, self.columns, "If it is text, put it in quotes.")
                self.reader.report(Code.UNKNOWN_KEY, key, f"no column is named '{key.value}'", hint)
            elif index in cells:
                self.reader.report(
                    Code.CELL_COUNT, key, f"'{key.value}' is given twice in this row"
                )
            else:
                cells[index] = self.reader.text(value)
        missing = [name for index, name in enumerate(self.columns) if index not in cells]
        if missing and known == len(self.reader.problems):
            hint = f'If it is meant to be empty, write {missing[0]}: ""'
            self.reader.report(Code.CELL_COUNT, node, f"this row has no {', '.join(missing)}", hint)
        return tuple(cells.get(index, "") for index in range(len(self.columns)))

    def _miscounted(self, node: Node, found: int, width: int) -> None:
        message = f"this row has {counted(found, 'cell')}, for {counted(width, 'column')}"
        hint, line, column = 'Write one for each, as [first, second]; "" is an empty one.', 0, 0
        if isinstance(node, Items) and found > width:
            # A lower-case start suggests that a sentence goes on, since most cells have a capital.
            later = [cell for cell in node.items[1:] if isinstance(cell, Text)]
            stray = next((cell for cell in later if cell.value[:1].islower()), node.items[width])
            before = node.items[node.items.index(stray, 1) - 1]
            joined = ", ".join(cell.value for cell in (before, stray) if isinstance(cell, Text))
            hint = f'A comma starts a new cell. To keep it in the text, use quotes: "{joined}"'
            hint = hint if self.columns else f"Several cells need columns: to name them. {hint}"
            line = stray.line
            word = stray.value.partition(" ")[0] if isinstance(stray, Text) else ""
            typed = "".join(self.reader.lines[line - 1 : line])
            comma = re.search(rf",\s*['\"]?{re.escape(word)}", typed)
            column = comma.start() + 1 if comma else 0
        self.reader.problems.append(
            Problem(
                Code.CELL_COUNT, message, self.reader.file, line or node.line, hint, column=column
            )
        )


def zero_face(dice: Dice | None, modifier: tuple[int, int]) -> tuple[int, bool]:
    """Returns the arguments that let `parse_range` read `00` as 100 and `0` as 10."""
    die = dice.single if dice else None
    if not die or not die.first_face or str(die.sides).rstrip("0") != "1" or die.sides == 1:
        return 0, False
    return die.sides, modifier[0] < 0


def read_range(reader: FieldReader, node: Text, top: int = 0, zero_comes_up: bool = False) -> Spans:
    try:
        return parse_range(node.value, top, zero_comes_up)
    except RangeError as error:
        # The reader of Markdown tables knows more spellings, such as 1. and 3/4.
        from wardenpress.read.grid.notation import recognise_range

        mark = recognise_range(node.value.strip("“”„‘’«»"))
        is_spelling = mark and mark.spans and not mark.has_unknown_words and mark.text != node.value
        hint = f"Did you mean {mark.text}?" if mark and is_spelling else error.hint
        reader.report(Code.BAD_RANGE, node, str(error), hint)
        return ()


def _totals(dice: Dice | None, modifier: tuple[int, int]) -> Iterator[int]:
    """Yields every total in order, and then keeps counting in case the list is too long."""
    high = 0
    for low, high in widen(odds_of(dice).spans, modifier) if dice else ():
        yield from range(low, high + 1)
    yield from count(high + 1)
