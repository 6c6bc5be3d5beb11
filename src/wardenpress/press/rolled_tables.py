"""The tables that must be at hand to follow a generator with dice."""

from collections.abc import Iterator

from wardenpress.model.project.library import Library
from wardenpress.model.rolls.rows import tables_named
from wardenpress.model.table import Table


def tables_for_recipe(table: Table, library: Library) -> Iterator[Table]:
    """Those that it rolls, directly or not, in the order of its steps. None for a plain table."""
    seen, waiting = set(), [table.id] if table.kind == "generator" else []
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            found = library.table(name)
            waiting += reversed(list(tables_named(found, library.catalog)))
            if name != table.id:
                yield found
