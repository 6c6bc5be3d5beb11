"""Entries as plain data for the browser. scripts/common/entries-in-result.js has the types."""

import re
from collections.abc import Iterator
from typing import Any

from wardenpress.dice import DiceError, odds_of, parse_dice
from wardenpress.markup.cells import pieces
from wardenpress.model.entries.entry import Entry
from wardenpress.model.entries.links import entries_linked
from wardenpress.model.entries.short_form import labels_in, short_form, without_labels
from wardenpress.model.entries.values import amount_in, number_in, words_in
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library
from wardenpress.model.table import Table, folded

Data = dict[str, Any]
BLOCKS_IN_FILE = 40
_MOST_OPTIONS, _LONGEST_OPTION = 30, 30
_NUMERIC_SHARE = 0.7


def blocks_path(table_id: str, row: int) -> str:
    """The script that holds this entry's stat block, for showing it in place."""
    return f"wardenpress/entries/{table_id}-{row // BLOCKS_IN_FILE + 1}.js"


def entries_data(table: Table, library: Library) -> Data:
    """What a table's data gains if it has entries, or links to some."""
    catalog = library.catalog
    data: Data = {"entries": [_reference(each, library) for each in table.entries]}
    if table.is_collection:
        data["facets"] = [_facet(table, label) for label in table.columns[1:]]
        data["texts"] = [_description(each, catalog) for each in table.entries]
    pictures = [_picture(each, catalog) for each in table.entries]
    data["pictures"] = any(pictures) and pictures
    data["links"] = list(_links(table, library))
    return {key: value for key, value in data.items() if value}


def _links(table: Table, library: Library) -> Iterator[tuple[int, int, str, Data]]:
    """Yields the row, the column, the link's words and the entry."""
    cells = [(row, table.rows[row].cells) for row in table.marked_rows]
    if table.kind == "generator":
        cells = [(0, tuple(row.cells[0] for row in table.rows))]
    for row, typed in cells:
        for column, cell in enumerate(typed):
            for words, place in entries_linked(cell, table.origin, library.catalog):
                entry = library.table(place.table).entries[place.row]
                yield row, column, words, _reference(entry, library)


def _reference(entry: Entry, library: Library) -> Data:
    catalog = library.catalog
    page = catalog.page(entry.page) if entry.page else None
    start = amount_in(entry.tracked.text) if entry.tracked else None
    return {
        "name": entry.name,
        "line": _worded(entry.short_form, entry, catalog),
        "url": page.url if page else catalog.home(entry.collection).url,
        "anchor": entry.anchor,
        "file": blocks_path(entry.collection, entry.row),
        **({"track": (entry.tracked.label, start)} if entry.tracked and start else {}),
        **_parted_line(entry, library.table(entry.collection), catalog),
    }


def _parted_line(entry: Entry, table: Table, catalog: Catalog) -> Data:
    """In the Warden's edition, the short form that players have, and then the secret rest."""
    secret = {*entry.secret_fields, *map(str.casefold, table.secret_columns)}
    if secret and table.short_form:
        secret &= {*map(str.casefold, labels_in(table.short_form))}
    rest = [f"{f.label} {f.text}" for f in entry.fields if f.label.casefold() in secret]
    if not rest:
        return {}
    public = short_form(entry.without(tuple(secret)), without_labels(table.short_form, secret))
    return {"parted": [_worded(each, entry, catalog) for each in (public, ", ".join(rest))]}


def _picture(entry: Entry, catalog: Catalog) -> str:
    found = entry.picture and catalog.link(entry.picture.text, entry.origin)
    return found.url if found and found.kind == "asset" else ""


def _description(entry: Entry, catalog: Catalog) -> str:
    page = catalog.page(entry.page) if entry.page else None
    text = entry.text.text if entry.text else ""
    return page.description if page else _worded(text, entry, catalog)


def _worded(text: str, entry: Entry, catalog: Catalog) -> str:
    """As plain text, in which a roll on a table goes by that table's title."""
    folder = entry.origin.rpartition("/")[0]

    def roll(typed: str) -> str:
        return target.title if (target := catalog.target(typed, folder)) else typed

    return "".join(each if isinstance(each, str) else roll(each.text) for each in pieces(text))


def _sorting_number(value: str) -> float | None:
    """Dice count as their average."""
    if (number := number_in(value)) is not None or not re.search(r"[dD][0-9%]", value):
        return number
    try:
        weights = odds_of(parse_dice(amount_in(value) or "")).weights()
    except DiceError:
        return None
    return sum(total * ways for total, ways in weights.items()) / sum(weights.values())


def _facet(table: Table, label: str) -> Data:
    """A field is filtered by its numbers, or by a few words to tick, or else by typing."""
    fields = [each.field(label) for each in table.entries]
    numbers = [_sorting_number(each.text) if each else None for each in fields]
    if sum(each is not None for each in numbers) >= _NUMERIC_SHARE * sum(map(bool, fields)):
        return {"label": label, "numbers": numbers}
    words = [words_in(each.values) if each else [] for each in fields]
    spelt = {folded(word): word for row in reversed(words) for word in row}
    if len(spelt) > _MOST_OPTIONS or any(len(each) > _LONGEST_OPTION for each in spelt):
        return {"label": label}
    options = sorted(spelt)
    return {
        "label": label,
        "options": [spelt[each] for each in options],
        "sets": [[options.index(folded(word)) for word in row] for row in words],
    }
