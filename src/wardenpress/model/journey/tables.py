"""What a journey reads from the tables that it names."""

import posixpath
import re
from collections.abc import Iterable

from wardenpress.markup.cells import plain
from wardenpress.markup.rolls import split_own_words
from wardenpress.model.journey.procedure import Choice, Journey, Option
from wardenpress.model.journey.steps import WHOLE
from wardenpress.model.project.catalog import Target
from wardenpress.model.project.library import Library
from wardenpress.model.table import Row, Table, find_name


def find_table(library: Library, journey: Journey, reference: str) -> tuple[Table, str] | None:
    """The table, and the column if the reference names one."""
    target = library.catalog.target(reference, journey.folder)
    return (library.table(target.id), target.column) if target else None


def legend_rolls(library: Library, table: Table) -> dict[str, list[Target]]:
    """The tables that each line of a legend says to roll, by that line's plain words."""
    folder = posixpath.dirname(table.id)
    return {
        plain(meaning): [
            target
            for name in re.findall(r"\(\(([^()]+)\)\)", meaning)
            if (target := library.catalog.target(split_own_words(name.strip())[0], folder))
            and target.rollable
        ]
        for _, meaning in table.legend
    }


def row_labels(table: Table) -> tuple[str, ...]:
    return tuple(plain(row.label) for row in table.rows)


def find_row(table: Table, names: Iterable[str]) -> Row | None:
    labels = row_labels(table)
    found = (find_name(name, labels) for name in names)
    return next((table.rows[index] for index in found if index is not None), None)


def first_row(table: Table) -> Option:
    """An option that names the table's first row, for when no choice picks one."""
    return Option("", "", table.line, row_labels(table)[:1])


def results_of(table: Table, column: str = "") -> tuple[str, ...]:
    """Returns the names of the results that a roll on this table can give."""
    first = find_name(column, table.columns) or 0
    last = first + 1 if column or table.read == "across" else None
    names = [plain(cell) for row in table.rows for cell in row.cells[first:last]]
    return tuple(dict.fromkeys([*names, *([plain(table.streak.becomes)] if table.streak else [])]))


def lookup_cell(table: Table, column: str, option: Option) -> str | None:
    row = find_row(table, option.rows)
    return plain(row.cells[find_name(column, table.columns) or 0]) if row else None


def length_column(table: Table) -> str | None:
    """The first column in which a cell starts with a number."""
    for index, name in enumerate(table.columns or ("",)):
        if any(_leading_number(plain(row.cells[index])) is not None for row in table.rows):
            return name
    return None


def option_length(library: Library, journey: Journey, choice: Choice, option: Option) -> int:
    """The Watches that an option adds. A cell without a number, such as a dash, adds none."""
    found = choice.table and find_table(library, journey, choice.table.name)
    if option.length is not None or not found:
        return option.length or 0
    table, column = found
    cell = lookup_cell(table, column or length_column(table) or "", option)
    return _leading_number(cell or "") or 0


def _leading_number(cell: str) -> int | None:
    match = WHOLE.match(cell.replace("−", "-"))
    return int(match[0]) if match else None
