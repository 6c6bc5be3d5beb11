"""What changes how a YAML table is rolled: its dice, streak and variants."""

import re

from wardenpress.codes import Code
from wardenpress.dice import DICE_HINT, Dice, DiceError, Spans, parse_dice
from wardenpress.dice.decks import deck_names, parse_deck
from wardenpress.dice.ranges import merge
from wardenpress.markup.cells import plain
from wardenpress.model.problem import did_you_mean
from wardenpress.model.table import Range, Streak, Table, Variant
from wardenpress.read.table.keys import StreakKeys, VariantKeys
from wardenpress.read.table.rows import read_range, zero_face
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Node, Text

_NEVER = ("", "none", "-", "–", "—")
_speaks_of_cards = re.compile(r"(?i)deck|card|poker|joker|draw").search


def read_dice(reader: FieldReader, node: Node, zero_based: bool) -> Dice | None:
    try:
        return parse_deck(reader.text(node)) or parse_dice(reader.text(node), zero_based)
    except DiceError as error:
        hint = _dice_hint(node) if error.code == Code.BAD_DICE else ""
        reader.report(error.code, node, str(error), hint)
        return None


def _dice_hint(node: Node) -> str:
    from wardenpress.read.grid.named_dice import named_dice

    typed = node.value[:40] if isinstance(node, Text) else ""
    if hint := did_you_mean(typed, (*deck_names(), "flower")):
        return hint
    if _speaks_of_cards(typed):
        return f"A deck is one of {', '.join(deck_names())}."
    for dice, is_modified in named_dice(f"d{typed}" if typed.isdigit() else typed)[:1]:
        if is_modified and not re.search(r"[-+−]\s*[0-9d]|[-+−]\s*$", typed):
            return f"Write roll: {dice.text}, and below it what may be added: modifier: [-3, 3]"
        if typed.isalnum():
            return f"Did you mean {dice.text}?"
    return DICE_HINT


def read_streak(keys: StreakKeys, table: Table) -> Streak | None:
    if not keys.result:
        return None
    width = 1 if table.read == "across" else None
    results = [cell for row in table.rows for cell in row.cells[:width]]
    _find(keys.reader, keys.result, results)
    return Streak(plain(keys.reader.text(keys.result)), keys.times, keys.becomes)


def read_variants(
    reader: FieldReader, named: list[tuple[Text, VariantKeys]], table: Table, zero_based: bool
) -> tuple[Variant, ...]:
    results = [row.cells[0] for row in table.rows]
    variants: dict[str, Variant] = {}
    for name, keys in named:
        if name.value.casefold() in variants:
            reader.report(Code.BAD_YAML, name, f"'{name.value}' is given twice", "Rename one.")
        dice = read_dice(reader, keys.roll, zero_based) if keys.roll else None
        zeros = zero_face(dice or table.dice, table.modifier)
        ranges = tuple(_range(reader, item, zeros) for item in keys.ranges)
        if ranges and len(ranges) != len(results):
            message = f"there are {len(ranges)} ranges here, for {len(results)} rows"
            hint = "Give one for each row, and 'none' where the row cannot come up."
            reader.report(Code.CELL_COUNT, keys.nodes["ranges"], message, hint)
            ranges = ()
        variants[name.value.casefold()] = Variant(
            name=name.value,
            title=keys.title or name.value.replace("-", " ").capitalize(),
            line=name.line,
            dice=dice,
            ranges=ranges,
            ignore=_spans(reader, keys.ignore, zeros),
            reroll=tuple(index for item in keys.reroll for index in _find(reader, item, results)),
            counts_as=tuple(
                (index, new)
                for rolled, read in keys.counts_as
                for new in _find(reader, read, results)[:1]
                for index in _find(reader, rolled, results)
            ),
        )
    return tuple(variants.values())


def _range(reader: FieldReader, node: Node, zeros: tuple[int, bool]) -> Range:
    label = reader.text(node)
    if label.lower() in _NEVER:
        return Range("", ())
    return Range(label, read_range(reader, Text(label, node.line), *zeros))


def _spans(reader: FieldReader, items: list[Node], zeros: tuple[int, bool]) -> Spans:
    return merge(span for item in items for span in _range(reader, item, zeros).spans)


def _find(reader: FieldReader, node: Node, cells: list[str]) -> list[int]:
    """The indexes of the cells that hold the result that `node` names."""
    name, results = plain(reader.text(node)), [plain(cell) for cell in cells]
    found = [index for index, each in enumerate(results) if each.casefold() == name.casefold()]
    if not found:
        hint = did_you_mean(name, results, "A result is named by its row's whole first cell.")
        reader.report(Code.UNKNOWN_RESULT, node, f"no row has the result '{name}'", hint)
    return found
