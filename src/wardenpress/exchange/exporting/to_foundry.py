"""Foundry VTT RollTables: a JSON file for each, and a macro that creates them all."""

import json
import re
from hashlib import sha256
from html import escape
from itertools import groupby
from typing import Any

from wardenpress.dice import Dice, Span, Spans, odds_of
from wardenpress.exchange.exporting.flat import (
    EXACT,
    Break,
    FlatTable,
    FormatTag,
    Losses,
    RichText,
    TableLink,
    as_one_text,
)
from wardenpress.exchange.formula import FOUNDRY, formula

MACRO = "all-tables-macro.js"
_MACRO = """\
// Made by wardenpress. Paste this into a Script macro and run it once.
// Unlike Import Data it keeps each table's id, which the links between tables need.
const tables = {tables};
const fresh = tables.filter((table) => !game.tables.has(table._id));
await RollTable.createDocuments(fresh, {{ keepId: true }});
ui.notifications.info(`${{fresh.length}} created, ${{tables.length - fresh.length}} already here.`);
"""
_DEEPEST_DRAW = 5
# Foundry would run `[[` and `@Name[` as commands, unless a <span> splits them up.
_NEEDS_ESCAPE = re.compile(r"\[(?=\[|$)|@(?=\w+\[)")
_NEEDS_ESCAPE_AFTER_ROLL = re.compile(rf"{_NEEDS_ESCAPE.pattern}|^[\]{{]")


def to_foundry(flats: list[FlatTable], losses: Losses, version: int) -> dict[str, str]:
    drawable = _drawable(flats)
    tables = {flat.name: _table(flat, drawable, version, losses) for flat in flats}
    files = {
        f"{name}.json": json.dumps(table, ensure_ascii=False, indent=2) + "\n"
        for name, table in tables.items()
    }
    return {**files, MACRO: _MACRO.format(tables=json.dumps(list(tables.values())))}


def _table(flat: FlatTable, drawable: set[str], version: int, losses: Losses) -> dict[str, Any]:
    if flat.dice.deck:
        losses.add(flat.table, "its cards are drawn by number, and are not named")
    elif flat.is_unique and any(len(entry.spans) > 1 for entry in flat.entries):
        losses.add(flat.table, "a row with several ranges can be drawn once for each")
    spans = [
        (span, item)
        for entry in flat.entries
        for span in (_card_by_card(entry.spans) if flat.dice.deck else entry.spans)
        for item in _items(entry.wording)
    ]
    spans.sort(key=lambda pair: pair[0])
    usual = flat.table.usual_modifier
    modifier = [0, 0] if flat.is_part else [end - usual for end in flat.table.modifier]
    return {
        "_id": _id(flat.name),
        "name": flat.title,
        "description": "".join(f"<p>{_html(n)}</p>" for n in (*flat.notes, flat.credit) if n),
        "formula": formula(flat.dice, FOUNDRY),
        "replacement": not flat.is_unique,
        "displayRoll": True,
        "results": [
            {
                "_id": _id(f"{flat.name}/{index}"),
                **_result(item, drawable, version),
                "range": list(span),
                "weight": _weight(flat.dice, span),
                "drawn": False,
            }
            for index, (span, item) in enumerate(spans)
        ],
        "flags": {"wardenpress": {"modifier": modifier}},
    }


def _card_by_card(spans: Spans) -> Spans:
    """Foundry takes a whole result out of play once it is drawn."""
    return tuple((card, card) for low, high in spans for card in range(low, high + 1))


def _items(wording: RichText) -> list[RichText]:
    """Foundry draws only a table that is a whole result, but it gives all results of equal range.

    So a list or a set of fields is split up, if that leaves each of its tables alone.
    """
    runs = groupby(wording, lambda part: isinstance(part, Break))
    items = [tuple(run) for is_break, run in runs if not is_break]
    linked = [item for item in items if any(isinstance(part, TableLink) for part in item)]
    return items if linked and all(map(_only_link, linked)) else [wording]


def _result(item: RichText, drawable: set[str], version: int) -> dict[str, Any]:
    link = _only_link(item)
    if not link or link.name not in drawable:
        text = _html(item)
        wording = {"text": text} if version == 12 else {"name": "", "description": text}
        return {"type": "text", **wording}
    if version == 12:
        place = {"documentCollection": "RollTable", "documentId": _id(link.name)}
        return {"type": "document", "text": escape(link.title, quote=False), **place}
    uuid = f"RollTable.{_id(link.name)}"
    return {"type": "document", "name": link.title, "description": "", "documentUuid": uuid}


def _weight(dice: Dice, span: Span) -> int:
    """Rolls go by range. The weight keeps the odds if someone presses Normalize."""
    odds = odds_of(dice)
    return max(1, odds.between(*span) * min(odds.ways, EXACT) // odds.ways)


def _only_link(item: RichText) -> TableLink | None:
    only = item[0] if len(item) == 1 else None
    return only if isinstance(only, TableLink) else None


def _drawable(flats: list[FlatTable]) -> set[str]:
    """The tables that Foundry can draw from within a draw. It fails on a deeper chain."""
    items = {f.name: [item for e in f.entries for item in _items(e.wording)] for f in flats}
    needs = {
        name: {link.name for link in map(_only_link, own) if link} for name, own in items.items()
    }
    drawable: set[str] = set()
    for _ in range(_DEEPEST_DRAW):
        drawable = {name for name, others in needs.items() if others <= drawable}
    return drawable


def _id(name: str) -> str:
    return sha256(name.encode()).hexdigest()[:16]


def _html(wording: RichText) -> str:
    html = []
    for index, part in enumerate(as_one_text(wording)):
        if isinstance(part, TableLink):
            label = "" if re.search(r"[][{}@]", part.title) else escape(part.title, quote=False)
            html.append(f"@UUID[RollTable.{_id(part.name)}]" + (label and f"{{{label}}}"))
        elif isinstance(part, Dice):
            html.append(f"[[/r {formula(part, FOUNDRY)}]]")
        elif isinstance(part, FormatTag):
            href = part.href and f' href="{escape(part.href)}"'
            secret = ' class="secret"' * (part.tag == "span")
            html.append(f"<{part.tag}{href}{secret}>" if part.opens else f"</{part.tag}>")
        elif isinstance(part, str):
            pattern = _NEEDS_ESCAPE_AFTER_ROLL if index else _NEEDS_ESCAPE
            safe = pattern.sub(r"<span>\g<0></span>", escape(part, quote=False))
            html.append(safe.replace("\n", "<br>"))
    return "".join(html)
