"""Tables as plain data for the browser. templates/scripts/core/table.js has the types."""

from collections.abc import Iterable
from typing import Any

import msgspec

from wardenpress.dice import Dice
from wardenpress.markup.cells import Piece, has_marks, pieces, plain
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library
from wardenpress.model.rolls.nodes import DiceRoll, TableMention, TableRoll, Unreadable
from wardenpress.model.rolls.resolve import resolve_roll
from wardenpress.model.row_odds import spread_of
from wardenpress.model.table import Table, Variant

Data = dict[str, Any]
_THROW_AGAIN = -1
_SCRIPT_SAFE = {ord("<"): "\\u003c", 0x2028: "\\u2028", 0x2029: "\\u2029"}


def script_json(value: object) -> str:
    """JSON that is also safe inside a <script> element."""
    text = msgspec.json.encode(value).decode()
    for code, escaped in _SCRIPT_SAFE.items():
        text = text.replace(chr(code), escaped)
    return text


def is_played(table: Table) -> bool:
    """Whether scripts have anything to do with it. A plain lookup table is only read."""
    return bool(table.dice or table.choice or table.ladder)


def script_path(home: str) -> str:
    """Where the tables of the page at `home` are kept."""
    return f"wardenpress/tables/{home}.js"


def home_script(library: Library, home: str, table_ids: Iterable[str]) -> dict[str, str]:
    """The file that holds a page's own tables, if it has any."""
    played = filter(is_played, map(library.table, table_ids))
    tables = [table_data(table, library.catalog) for table in played]
    return {script_path(home): f"addTables({script_json(tables)});\n"} if tables else {}


def reachable_data(library: Library, table_ids: Iterable[str]) -> list[Data]:
    """Some tables and every table that a roll on them can reach."""
    found: dict[str, Data] = {}
    waiting = list(table_ids)
    while waiting:
        table = library.table(waiting.pop())
        if table.id in found:
            continue
        data = found[table.id] = table_data(table, library.catalog)
        cells = [cell for row in data["rows"] for cell in row]
        cells += [data["streak"]["becomes"]] if table.streak else []
        rolls = (p for cell in cells if isinstance(cell, list) for p in cell if isinstance(p, dict))
        waiting += (roll["table"] for roll in rolls if "table" in roll)
    return list(found.values())


def table_data(table: Table, catalog: Catalog) -> Data:
    folder = table.folder

    def cell(text: str) -> str | list[str | Data]:
        parts = pieces(text)
        if len(parts) == 1 and isinstance(parts[0], str):
            return parts[0]
        return [_piece(part, folder, catalog) for part in parts]

    optional = {
        "choice": table.choice,
        "options": table.options if table.dice else [plain(each) for each in table.options],
        "modifier": any(table.modifier) and table.modifier,
        "unique": table.unique,
        "streak": table.streak and table.streak._asdict() | {"becomes": cell(table.streak.becomes)},
        "legend": [(plain(name), plain(meaning)) for name, meaning in table.legend],
        "ladder": table.ladder,
    }
    return {
        "id": table.id,
        "title": table.title,
        "home": catalog.home(table.id).url,
        "anchor": table.anchor,
        "spreads": [_spread(table, each) for each in (None, *table.variants) if table.dice],
        "columns": table.columns,
        "read": table.read,
        "rows": [
            list(map(cell, row.cells)) if has_marks("".join(row.cells)) else row.cells
            for row in table.rows
        ],
        **{key: value for key, value in optional.items() if value},
    }


def dice_data(dice: Dice) -> Data:
    return dice._asdict()


def _spread(table: Table, variant: Variant | None) -> Data:
    dice, rows, rerolled = spread_of(table, variant)
    # Beside roll columns that have names of their own, the plain one is known by its heading.
    is_named = any(each.ranges for each in table.variants)
    numbered = [*enumerate(rows), (_THROW_AGAIN, rerolled)]
    return {
        "name": variant.name if variant else "",
        "title": variant.title if variant else table.label if is_named else "",
        "dice": dice_data(dice),
        "spans": sorted((low, high, row) for row, spans in numbered for low, high in spans),
    }


def _piece(piece: Piece, folder: str, catalog: Catalog) -> str | Data:
    if isinstance(piece, str):
        return piece
    match node := resolve_roll(piece.text, folder, catalog):
        case DiceRoll(dice):
            return dice_data(dice)
        case TableRoll(target):
            reference = {
                "text": piece.text,
                "table": target.id,
                "home": catalog.home(target.id).url,
                "column": target.column,
                "variant": target.variant,
            }
            return {key: value for key, value in reference.items() if value}
        case TableMention(target):
            return target.title
        case Unreadable():
            return node.as_typed
