"""Prepares the dice tables recognised in a grid for import, keeping the text around them."""

from bisect import bisect_right
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from wardenpress.codes import Code
from wardenpress.dice.decks import deck_named
from wardenpress.exchange.importing.problems import FileWarnings
from wardenpress.exchange.importing.spreadsheet.worksheet import SourceRow
from wardenpress.exchange.table_data import TableData, table_data_of
from wardenpress.model.table import Range, Row, Table
from wardenpress.read.grid import words
from wardenpress.read.grid.model import CellIndex
from wardenpress.read.grid.named_dice import without_dice
from wardenpress.read.grid.notation import recognise_range
from wardenpress.read.grid.sections import is_roll_heading


def importable_tables(table: Table) -> Iterator[TableData]:
    """The table, split by roll column if need be. Each is named after its first column."""
    for each in _by_roll_column(table):
        data = table_data_of(each)
        data.name = without_dice(each.columns[0]) if each.columns else ""
        if len(each.columns) == 1 and (words.heads_number(data.name) or data.name == each.title):
            del data.keys["columns"]
            data.name = ""
        yield data


def _by_roll_column(table: Table) -> Iterator[Table]:
    """Makes a table for each roll column if some row lacks a range, since YAML requires one."""
    variants = [variant for variant in table.variants if variant.ranges]
    if not variants or all(row.label for row in table.rows):
        yield table
        return
    for variant in (None, *variants):
        ranges = [Range(each.label, each.spans) for each in table.ranges(variant)]
        pairs = zip(table.rows, ranges, strict=True)
        rows = (Row(own.label, own.spans, row.cells, row.line) for row, own in pairs if own.label)
        title = f"{table.title} ({variant.title if variant else table.label})".lstrip()
        dice = (variant and variant.dice) or table.dice
        yield replace(table, title=title, dice=dice, rows=tuple(rows), variants=(), label="")


def with_leftovers(
    tables: Sequence[Table],
    lines: Sequence[SourceRow],
    placed: Container[CellIndex],
    warnings: FileWarnings,
) -> list[Table]:
    """Text that is neither in a row nor a heading goes into the note of the table above it."""
    headings = {
        _plain(name)
        for table in tables
        for name in (table.title, table.label, *table.columns, *(v.title for v in table.variants))
    }
    columns = {_plain(name) for table in tables for name in table.columns}
    decks = [deck_named(table.dice.deck) for table in tables if table.dice and table.dice.deck]
    tops = [min(row.line for row in table.rows) for table in tables]
    notes: list[list[str]] = [[] for _ in tables]
    for row, line in enumerate(lines):
        left = [cell for at, cell in enumerate(line.cells) if cell and (row, at) not in placed]
        # In a grid of ranks by suits, the headings have become part of each row's cards.
        left = [cell for cell in left if not any(deck.cards_in(cell) for deck in decks)]
        if not left:
            continue
        text = " ".join(left)
        is_header = line.number < tops[0] and any(_plain(cell) in columns for cell in left)
        is_kept = _plain(text) in headings or all(_is_heading(cell, headings) for cell in left)
        if not (is_header or is_kept):
            notes[max(0, bisect_right(tops, line.number) - 1)].append(text)
            message = f"'{text[:60]}' has no range, so it is kept in the table's note"
            warnings.warn(Code.GUESSED, message, line.number)
    return [
        replace(t, note=" ".join(filter(None, (t.note, *note))))
        for t, note in zip(tables, notes, strict=True)
    ]


def _is_heading(cell: str, headings: Container[str]) -> bool:
    is_bare = not any(map(str.isalnum, _plain(cell)))
    is_roll = len(cell.split()) < 3 and is_roll_heading(cell)
    return is_bare or is_roll or _plain(cell) in headings or bool(recognise_range(cell))


def _plain(text: str) -> str:
    return without_dice(text[:200]).casefold()
