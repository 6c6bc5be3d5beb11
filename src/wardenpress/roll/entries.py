"""The entries that a result rolled or links to. scripts/entries/in-result.js does the same."""

from collections.abc import Iterator

from wardenpress.model.entries.entry import Entry
from wardenpress.model.entries.links import entries_linked
from wardenpress.model.project.library import Library
from wardenpress.model.table import Table, find_name
from wardenpress.roll.result import Result


def entries_in(result: Result, library: Library) -> list[Entry]:
    """Each of them once, in the order of the rolls."""
    found: dict[tuple[str, str], Entry] = {}
    for _, roll in result.rolls():
        for entry in _entries_of(roll, library.table(roll.table), library) if roll.table else ():
            found.setdefault((entry.collection, entry.name), entry)
    return list(found.values())


def _entries_of(roll: Result, table: Table, library: Library) -> Iterator[Entry]:
    if table.entries and roll.row is not None:
        yield table.entries[roll.row]
    for cell in _cells_read(roll, table):
        for _, place in entries_linked(cell, table.origin, library.catalog):
            yield library.table(place.table).entries[place.row]


def _cells_read(roll: Result, table: Table) -> list[str]:
    if table.kind == "generator":
        read = [roll.option] if roll.option else [*roll.fields, ""]
        return [row.cells[0] for row in table.rows if row.label in read]
    if roll.row is None:
        return []
    if roll.status == "streak" and table.streak:
        return [table.streak.becomes]
    column = find_name(roll.option, table.columns) if table.dice and roll.option else None
    read_at = table.shown_columns(roll.row) if column is None else [column]
    return [table.rows[roll.row].cells[index] for index in read_at]
