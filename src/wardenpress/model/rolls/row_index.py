"""Finds the row that ((table at key)) reads."""

from contextlib import suppress

from wardenpress.dice import RangeError, Spans, parse_range
from wardenpress.markup.cells import plain
from wardenpress.model.rolls.arithmetic import whole_number
from wardenpress.model.row_odds import row_at, spread_of
from wardenpress.model.table import Table, Variant


class RowIndex:
    """Finds rows for `at`: by label in a lookup table, and otherwise by range or first cell."""

    def __init__(self, table: Table, variant: Variant | None = None) -> None:
        names = row_names(table)
        self.names = {name.casefold(): row for row, name in reversed(list(enumerate(names)))}
        ranges = spread_of(table, variant).rows if table.dice else map(_range_in, names)
        self.spans = sorted((*span, row) for row, spans in enumerate(ranges) for span in spans)

    def find(self, name: str, total: int | None = None) -> int | None:
        """Finds the row for a number by its range, and the row for a word by its name.

        If no row has that name, `total` is looked up in the ranges instead.
        """
        number = whole_number(name)
        if number is None and name.strip().casefold() in self.names:
            return self.names[name.strip().casefold()]
        number = total if number is None else number
        return None if number is None else row_at(self.spans, number)


def row_names(table: Table) -> list[str]:
    return [plain(row.cells[0] if table.dice else row.label) for row in table.rows]


def _range_in(label: str) -> Spans:
    with suppress(RangeError):
        return parse_range(label)
    return ()
