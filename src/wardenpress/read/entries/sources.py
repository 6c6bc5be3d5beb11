"""Finds the table that `from` names, or the pages that `pages` does."""

import posixpath
from collections.abc import Callable

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.entries.entry import Entry
from wardenpress.model.entries.selection import Selection
from wardenpress.model.problem import Problem, did_you_mean
from wardenpress.model.project.library import Library
from wardenpress.model.project.summary import TableSummary
from wardenpress.model.table import Table


def find_source(
    stub: Table, selection: Selection, library: Library, as_read: Callable[[TableSummary], Table]
) -> Table | tuple[Entry, ...] | Problem:
    """`as_read` gives a table as its own file has it, without rows from elsewhere."""
    catalog, name = library.catalog, selection.source.text

    def fault(code: Code, message: str, hint: str) -> Problem:
        return Problem(code, message, stub.file, selection.source.line, hint)

    if selection.source.label == "pages":
        folder = name.replace("\\", "/").removeprefix("content/")
        for path in (posixpath.join(stub.folder, folder), folder):
            if entries := catalog.page_entries(posixpath.normpath(path).strip("/")):
                return entries
        folders = {posixpath.dirname(page.path) for page in catalog.pages()}
        hint = did_you_mean(folder, sorted(folders), "Name a folder in content/ that has pages.")
        return fault(Code.BROKEN_LINK, f"there are no pages in 'content/{folder}'", hint)
    if not (source := catalog.table(name, stub.folder)):
        ids = [each.id for each in catalog.tables() if each.id != stub.id]
        hint = did_you_mean(name, ids, "A table's id is its path in tables/, without .yaml.")
        return fault(Code.UNKNOWN_TABLE, f"no table is named '{name}'", hint)
    step: TableSummary | None = source
    for _ in range(limits.DERIVED_DEPTH):
        if not (step and step.derives == "from" and (onward := as_read(step).selection)):
            return library.table(source.id)
        step = catalog.table(onward.source.text, step.folder)
    message = f"'from' goes round in a circle, or through over {limits.DERIVED_DEPTH} tables"
    return fault(Code.ENDLESS_LOOP, message, "Name the table that has the rows.")
