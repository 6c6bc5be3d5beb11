"""A table's `groups`, which put headings among its rows."""

from wardenpress.codes import Code
from wardenpress.model.problem import did_you_mean
from wardenpress.model.table import Table, find_name
from wardenpress.read.table.keys import TableKeys

_DASHES = str.maketrans("‐‑‒–—", "-----", " ")


def read_groups(keys: TableKeys, table: Table) -> tuple[tuple[int, str], ...]:
    """A row is named by its label or range, or else by its first cell."""
    reader, starts = keys.reader, dict[int, str]()
    labels = tuple(row.label for row in table.rows)
    names = tuple(each.translate(_DASHES) for each in (*labels, *(r.cells[0] for r in table.rows)))
    for heading, node in keys.groups if table.rows else ():
        name = reader.text(node)
        if (found := find_name(name.translate(_DASHES), names)) is None:
            advice = f"Name the first row of the group, as in {heading.value}: {labels[0]}"
            hint = did_you_mean(name, labels, advice)
            reader.report(Code.UNKNOWN_NAME, node, f"no row is named '{name}'", hint)
        elif (row := found % len(labels)) in starts:
            message = f"'{starts[row]}' and '{heading.value}' start at the same row"
            reader.report(Code.BAD_VALUE, node, message, "Give each group its own first row.")
        else:
            starts[row] = heading.value
    return tuple(sorted(starts.items()))
