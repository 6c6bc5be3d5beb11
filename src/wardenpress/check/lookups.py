"""Warns of a table with numbered rows and no `roll`, unless some roll reads it with `at`."""

import posixpath
from collections.abc import Iterator, Sequence

from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.model.project.library import Library
from wardenpress.model.project.summary import Summary
from wardenpress.model.rolls.nodes import RowAt, is_simple, walk
from wardenpress.model.rolls.resolve import resolve_roll
from wardenpress.model.rolls.rows import nodes_in, resolve_row
from wardenpress.model.rolls.scope import Scope


def check_lookups(summaries: Sequence[Summary], library: Library) -> Iterator[Problem]:
    doubtful = [table for each in summaries for table in each.tables if table.likely_roll]
    read_by_rolls = set(_read_with_at(summaries, library)) if doubtful else set()
    for table in doubtful:
        if table.id not in read_by_rolls:
            message = "these rows are numbered like a die's, but with no roll they cannot be rolled"
            hint = (
                f"Add roll: {table.likely_roll}. "
                "If they are only to be looked up, name the numbers instead, as in label: Level"
            )
            yield Problem(Code.MISSING_KEY, message, table.file, table.line, hint, "warning")


def _read_with_at(summaries: Sequence[Summary], library: Library) -> Iterator[str]:
    catalog = library.catalog
    for summary in summaries:
        rolls = [each for each in summary.citations if each.kind == "roll"]
        nodes = [resolve_roll(r.text, Scope(catalog, posixpath.dirname(r.origin))) for r in rolls]
        if all(map(is_simple, nodes)):
            continue
        # What follows `at` may be a name that only its own row remembers.
        for table in (library.table(each.id) for each in summary.tables):
            for row in table.row_indexes:
                nodes += nodes_in(resolve_row(table, row, catalog))
        yield from (
            each.target.id for node in nodes for each in walk(node) if isinstance(each, RowAt)
        )
