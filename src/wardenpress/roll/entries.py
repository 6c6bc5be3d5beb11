"""The entries that a result rolled or links to. common/entries-in-result.js does the same."""

import re
from collections import Counter
from collections.abc import Iterator

from wardenpress.model.entries.entry import Entry
from wardenpress.model.entries.links import entries_linked
from wardenpress.model.project.library import Library
from wardenpress.model.table import Table, find_name
from wardenpress.roll.result import Result

_COUNT = re.compile(r"(?<![\w+–-])([0-9]{1,4})(?: ?[x×])?\s+(?:(?:[^\W\d_]|['’-])+\s+){0,2}$")
"""A number that is no part of dice or of a range, and up to two words such as "giant"."""
_BEFORE = 80
"""How many letters before an entry's words may hold its count."""


def entries_in(result: Result, library: Library) -> list[Entry]:
    """Each of them once, in the order of the rolls."""
    found: dict[str, Entry] = {}
    for _, entry in _named(result, library):
        found.setdefault(entry.anchor, entry)
    return list(found.values())


def counted_entries(result: Result, library: Library) -> list[tuple[Entry, int]]:
    """The same, each with how many there are of it: 3 for "3 ghouls"."""
    counts: Counter[str] = Counter()
    text, after = result.text, 0
    for start, end, entry in entries_in_text(result, library):
        # In "3 ghouls and a bear", the 3 belongs to the ghouls.
        count = _COUNT.search(text[max(after, start - _BEFORE) : start])
        counts[entry.anchor] += int(count[1]) if count else 1
        after = end
    return [(entry, counts.get(entry.anchor, 1)) for entry in entries_in(result, library)]


def entries_in_text(result: Result, library: Library) -> list[tuple[int, int, Entry]]:
    """Where the words for each entry start and end in the result's text, from left to right."""
    text = result.text
    taken: list[tuple[int, int, Entry]] = []
    # Longer words go first, so that "rat" is not found within "rat king".
    for words, entry in sorted(_named(result, library), key=lambda each: -len(each[0])):
        for found in re.finditer(f"(?i)(?<![a-z]){re.escape(words)}", text) if words else ():
            if not any(start < found.end() and found.start() < end for start, end, _ in taken):
                taken.append((*found.span(), entry))
                break
    return sorted(taken, key=lambda each: each[0])


def _named(result: Result, library: Library) -> Iterator[tuple[str, Entry]]:
    """Yields the words by which the result calls an entry, and that entry."""
    for roll in (roll for _, roll in result.rolls() if roll.table):
        table = library.table(roll.table)
        if table.entries and roll.row is not None:
            yield table.entries[roll.row].name, table.entries[roll.row]
        for cell in _cells_read(roll, table):
            for words, place in entries_linked(cell, table.origin, library.catalog):
                yield words, library.table(place.table).entries[place.row]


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
