"""Our own JSON: everything in the YAML format, with the odds worked out for other programs."""

import json
from typing import Any

from wardenpress.dice import OPEN
from wardenpress.exchange.table_data import table_data_of
from wardenpress.markup.cells import plain
from wardenpress.model.row_odds import row_chances
from wardenpress.model.settings import Settings
from wardenpress.model.table import Table

FILE = "tables.json"
FORMAT = "wardenpress"
VERSION = 1


def to_json(tables: list[Table], settings: Settings) -> dict[str, str]:
    listed = [_table(table, settings) for table in tables]
    document = {"format": FORMAT, "version": VERSION, "tables": listed}
    return {FILE: json.dumps(document, ensure_ascii=False, indent=2) + "\n"}


def _entries(table: Table) -> dict[str, Any]:
    """As the YAML has them. Pictures are not exported."""
    entries = {
        entry.name: {
            field.label: field.values if len(field.values) > 1 else field.text
            for field in filter(None, (*entry.fields, entry.text))
        }
        for entry in table.entries
    }
    keys = {"line": table.short_form, "track": table.track, "entries": entries}
    return {key: value for key, value in keys.items() if value and table.is_collection}


def _table(table: Table, settings: Settings) -> dict[str, Any]:
    data = table_data_of(table)
    kind = "listed" if table.entries and not table.is_collection else table.kind
    rows: list[dict[str, Any]] = [
        {"range": row.label, "cells": cells, "text": [plain(cell) for cell in cells]}
        for row, (_, cells) in zip(table.rows, data.rows, strict=not data.is_generator)
    ]
    if table.dice:
        chances = row_chances(table, None, table.usual_modifier)
        for entry, row, row_data, chance in zip(rows, table.rows, data.rows, chances, strict=True):
            entry["chance"] = f"{chance.numerator}/{chance.denominator}"
            entry["totals"] = [[None if abs(n) == OPEN else n for n in s] for s in row.spans]
            if table.kind == "weighted":
                entry["weight"] = int(row_data.key or 1)
            elif row_data.key:
                entry["range"] = row_data.key
    credit = settings.rule_set(table.origin).credit
    facts = {"id": table.id, "kind": kind, "roll": None, **data.keys, **_entries(table)}
    return {**facts, **({"credit": credit} if credit else {}), "rows": rows}
