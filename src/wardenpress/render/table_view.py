"""A table as the template sees it: nothing left to work out."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import groupby
from operator import itemgetter
from typing import Any

from markupsafe import Markup, escape

from wardenpress.dice.decks import deck_named
from wardenpress.markup.cells import needs_rendering
from wardenpress.model.rolls.rows import row_scope, scope_at
from wardenpress.model.table import Row, Table
from wardenpress.render.card_names import card_label
from wardenpress.render.flower_view import flower_view
from wardenpress.render.rolls import as_text
from wardenpress.render.secret_marks import secret_tag
from wardenpress.render.text import TextRenderer

_DASH = re.compile(r"(?<=[0-9])\s*[-‐‑‒–—]+\s*(?=[0-9])")
_MINUS = re.compile(r"-(?=[0-9])")


@lru_cache(maxsize=4096)
def typeset_range(label: str) -> str:
    return _MINUS.sub("−", _DASH.sub("–", label)).replace("<=", "≤").replace(">=", "≥")


@lru_cache(maxsize=4096)
def _label(label: str) -> Markup:
    return escape(typeset_range(label) or "–")


def spelt_label(table: Table, strings: Mapping[str, str], label: str) -> str:
    """A row's range. Cards are named in the project's words, with their suits spelt out."""
    if not (table.dice and table.dice.deck):
        return label
    return card_label(deck_named(table.dice.deck).without_symbols(label), strings)


def table_view(table: Table, renderer: TextRenderer) -> dict[str, Any]:
    """Labels and cells are safe HTML as they stand, since most have nothing to escape."""
    origin, inline = table.origin, renderer.inline

    def cell_html(text: str, row: int, column: int) -> Markup:
        scope = scope_at(table, row, column, renderer.catalog) if "((" in text else None
        return inline(text, origin, scope)

    tag = secret_tag(renderer.theme)
    streak = table.streak
    if streak and needs_rendering(streak.becomes):
        becomes = inline(streak.becomes, origin, row_scope(table, renderer.catalog))
        streak = streak._replace(becomes=as_text(becomes))
    ranged = [variant for variant in table.variants if variant.ranges]
    if table.dice:
        heads = [
            ("" if table.entries else table.label)
            or (renderer.theme.say("flower.hex") if table.flower else table.dice.text),
            *(variant.title for variant in ranged),
        ]
        ranges = [table.ranges(variant) for variant in (None, *ranged)]
        spelt = partial(spelt_label, table, renderer.theme.strings) if table.dice.deck else str
        labels = [[_label(spelt(each.label)) for each in column] for column in ranges]
    else:
        heads = [table.label or table.choice.capitalize()]
        labels = [[inline(row.label, origin) for row in table.rows]]
    cells: list[Sequence[str]] = [row.cells for row in table.rows]
    for index in table.marked_rows:
        cells[index] = [
            cell_html(cell, index, at) if needs_rendering(cell) else cell
            for at, cell in enumerate(cells[index])
        ]
    columns = table.columns
    if table.entries:
        columns = (table.label or renderer.theme.say("table.name"), *columns[1:])
    for index, entry in enumerate(table.entries):
        found = renderer.catalog.link(f"[[{entry.collection}/{entry.name}]]", origin)
        opening, closing = renderer.link(found) if found else ("", "")
        name = tag * entry.is_secret + Markup(opening) + entry.name + Markup(closing)
        cells[index] = [name, *cells[index][1:]]
    return {
        "id": table.id,
        "anchor": table.anchor,
        "title": table.title,
        "dice": table.dice.text if table.dice else "",
        "sides": table.dice.terms[0].sides if table.dice else 0,
        "is_deck": bool(table.dice and table.dice.deck),
        "when": inline(table.when, origin),
        "heads": heads,
        "secret_tag": tag if table.is_secret or renderer.catalog.is_secret(table.id) else "",
        "columns": [escape(name) + tag * (name in table.secret_columns) for name in columns]
        if table.secret_columns
        else columns,
        "rows": list(zip(range(len(cells)), zip(*labels, strict=True), cells, strict=True)),
        "groups": dict(table.groups),
        "legend": [
            (", ".join(name for name, _ in alike), inline(text, origin))
            for text, alike in groupby(table.legend, key=itemgetter(1))
        ],
        "streak": streak and streak._asdict(),
        "flower": flower_view(table, [each[0] for each in cells], renderer)
        if table.flower
        else None,
        "ladder": table.ladder,
        "note": inline(table.note, origin),
    }


def short_form_view(table: Table, renderer: TextRenderer) -> dict[str, Any]:
    """A table of entries with two columns: each name, and its short form."""
    pairs = zip(table.rows, table.entries, strict=True)
    rows = tuple(Row(r.label, r.spans, (r.cells[0], e.short_form), r.line) for r, e in pairs)
    columns = (table.columns[0], renderer.theme.say("table.in_short"))
    return table_view(replace(table, rows=rows, columns=columns, note=""), renderer)
