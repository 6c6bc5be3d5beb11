"""A table as the keys and rows of the YAML format, before it is written or checked."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from wardenpress.dice import Dice, DiceError, RangeError, format_spans, parse_dice, parse_range
from wardenpress.exchange.formula import OURS, formula
from wardenpress.markup.to_cell import escape_cell
from wardenpress.model.table import Range, Row, Table, Variant
from wardenpress.read.table.rows import zero_face

YamlValue = str | int | bool | list["YamlValue"] | dict[str, "YamlValue"]


class RowData(NamedTuple):
    """`key` is a range, a name or a weight, and None in a plain list."""

    key: str | None
    cells: tuple[str, ...]


@dataclass(slots=True)
class TableData:
    name: str
    """The id that it should get, if no other table has it."""
    keys: dict[str, YamlValue]
    rows: list[RowData] = field(default_factory=list)
    block: str = ""
    """The Obsidian block id by which its note knew it."""

    @property
    def is_generator(self) -> bool:
        return "fields" in self.keys or "text" in self.keys

    def with_columns(self, names: list[str]) -> "TableData":
        """Sets the column names if there are several columns, numbering any that are blank."""
        width = len(self.rows[0].cells)
        if width > 1:
            given = enumerate(names or [""] * width, 1)
            self.keys["columns"] = [name or str(number) for number, name in given]
        return self


def table_data_of(table: Table) -> TableData:
    if table.kind == "generator":
        return _generator(table)
    zero_based = _zero_based(table)
    usual = "pick" if table.choice and table.kind != "lookup" else "across"
    keys: dict[str, YamlValue] = {
        "title": table.title,
        "helper": table.helper,
        "secret": table.is_secret or [*table.secret_columns],
        "when": table.when,
        "roll": _roll(table),
        **_flower(table),
        "zero_based": zero_based,
        "modifier": [*table.modifier] if any(table.modifier) else [],
        "clamp": table.clamp,
        "unique": table.unique,
        "label": table.label,
        "columns": [*table.columns],
        "read": "" if table.read == usual else table.read,
        "choice": table.choice,
        "streak": table.streak._asdict() if table.streak else {},
        "variants": {each.name: _variant(table, each) for each in table.variants},
        "groups": {heading: table.rows[row].label for row, heading in table.groups},
        "ladder": [*table.ladder],
        "legend": dict(table.legend),
        "note": table.note,
    }
    rows = [RowData(_key(table, row), _cells(table, at)) for at, row in enumerate(table.rows)]
    return TableData(table.id, _given(keys), rows)


def _flower(table: Table) -> dict[str, YamlValue]:
    if not (table.flower and table.dice):
        return {}
    edges: dict[str, dict[str, YamlValue]] = {}
    for at, direction, to in table.flower.edges:
        edges.setdefault(str(at), {})[direction] = to
    return {
        "start": table.flower.start,
        "move_dice": table.dice.text,
        "moves": {format_spans(spans): direction for direction, spans in table.flower.moves},
        "edges": {**edges},
    }


def _cells(table: Table, row: int) -> tuple[str, ...]:
    """YAML has no sparse tables, so their cells are named, or emptied, to read the same."""
    cells = table.rows[row].cells
    if not table.is_sparse:
        return cells
    shown = table.shown_columns(row)
    return tuple(
        escape_cell(table.prefix(row, at)) + cell if at in shown else ""
        for at, cell in enumerate(cells)
    )


def _generator(table: Table) -> TableData:
    keys: dict[str, YamlValue] = {
        "title": table.title,
        "helper": table.helper,
        "secret": table.is_secret or [*table.secret_columns],
        "when": table.when,
        "fields": {row.label: row.cells[0] for row in table.rows if row.label},
        "text": "" if table.shows_fields else table.rows[-1].cells[0],
        "note": table.note,
    }
    return TableData(table.id, _given(keys))


def _given(keys: dict[str, YamlValue]) -> dict[str, YamlValue]:
    return {key: value for key, value in keys.items() if value}


def _zero_based(table: Table) -> bool:
    return bool(table.dice and any(term.first_face == 0 for term in table.dice.terms))


def _roll(table: Table) -> str:
    if table.dice and table.kind != "weighted" and not table.flower:
        return _dice(table.dice, _zero_based(table))
    return table.roll or ""


def _dice(dice: Dice, zero_based: bool) -> str:
    """Dice as typed, or as a formula if YAML would not accept that spelling (such as W6)."""
    if dice.deck:
        return dice.text
    with suppress(DiceError):
        if parse_dice(dice.text, zero_based) == dice:
            return dice.text
    terms = tuple(term._replace(first_face=term.first_face or 1) for term in dice.terms)
    return formula(dice._replace(terms=terms), OURS)


def _key(table: Table, row: Row) -> str | None:
    if table.kind == "weighted":
        return str(sum(high - low + 1 for low, high in row.spans))
    if table.kind in ("listed", "entries"):
        return None
    return _range(row, table, table.dice)


def _range(row: Row | Range, table: Table, dice: Dice | None) -> str:
    """A range as typed, unless a YAML table would read that differently."""
    if dice and dice.deck:
        return row.label
    with suppress(RangeError):
        if parse_range(row.label, *zero_face(dice, table.modifier)) == row.spans:
            return row.label
    return format_spans(row.spans) or row.label


def _variant(table: Table, variant: Variant) -> dict[str, YamlValue]:
    results = [row.cells[0] for row in table.rows]
    dice = variant.dice or table.dice
    return _given(
        {
            "title": variant.title,
            "roll": _dice(variant.dice, _zero_based(table)) if variant.dice else "",
            "ranges": [_range(each, table, dice) or "none" for each in variant.ranges],
            "ignore": [format_spans([span]) for span in variant.ignore],
            "reroll": [*dict.fromkeys(results[index] for index in variant.reroll)],
            "counts_as": {results[rolled]: results[read] for rolled, read in variant.counts_as},
        }
    )
