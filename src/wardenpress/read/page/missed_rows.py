"""Warns of rows in a dice table that a roll does not give as the author meant."""

from collections.abc import Iterator, Sequence

from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.read.grid import FoundTable, Grid, words
from wardenpress.read.grid.named_dice import without_dice
from wardenpress.read.grid.sections import is_roll_heading

_DITTO_MARKS = frozenset(('"', '\\"', "“", "”", "''", "〃", "^", "^^", "ditto", "Ditto"))


def unrolled_rows(grid: Grid, found: Sequence[FoundTable]) -> Iterator[Problem]:
    """Rows such as `Doubles | A storm`, which have a result but no range."""
    if len(grid.rows) <= sum(len(each.table.rows) for each in found) + 1:
        return
    placed = {row for each in found for row, _ in each.places}
    header = next((at for at, row in enumerate(grid.rows) if row and is_roll_heading(row[0])), None)
    if header is None or any(each.table.dice and each.table.dice.deck for each in found):
        return
    names = {name for each in found for name in each.table.columns}
    # Under a header that names every column, a second one is more likely a row.
    doubtful = header + 1 if all(grid.rows[header]) else None
    for index in sorted(set(range(header + 1, len(grid.rows))) - placed):
        first, *others = grid.rows[index] or [""]
        names_columns = index != doubtful and not names.isdisjoint(others)
        is_header = names_columns or any(map(is_roll_heading, grid.rows[index]))
        is_result = any(without_dice(each).strip("-–— ") for each in others)
        if (
            any(map(str.isalpha, first))
            and is_result
            and not (is_header or words.says_otherwise(first))
        ):
            message = f"'{first[:60]}' is not a range, so this row never comes up"
            hint = "Give it a range, or move it to a line under the table."
            yield Problem(Code.GUESSED, message, grid.file, grid.lines[index], hint)


def ditto_rows(found: FoundTable) -> Iterator[Problem]:
    table = found.table
    for row in table.rows[1:]:
        if not _DITTO_MARKS.isdisjoint(row.cells):
            message = "a roll gives this ditto mark as it is, and not the result above it"
            hint = "Write the result again, or give one row a range such as 1-2."
            yield Problem(Code.GUESSED, message, table.file, row.line, hint)
