"""The dice tables of a Markdown file, as a page of the site would have them."""

from wardenpress.codes import Code
from wardenpress.exchange.draft import Draft
from wardenpress.exchange.importing.recognised import drafts_of, with_leftovers
from wardenpress.exchange.importing.refusal import Remarks
from wardenpress.exchange.importing.spreadsheet.worksheet import Line, Sheet
from wardenpress.read.page.file import read_page


def read_markdown(text: str, stem: str, remarks: Remarks) -> tuple[list[Draft], list[Sheet]]:
    """Its dice tables, and its other pipe tables."""
    source = read_page(f"content/{stem.replace('/', ' ') or 'pasted'}.md", text)
    assert source.page
    for problem in source.summary.problems:
        # A bad range goes into the YAML, and is reported there.
        if problem.code != Code.BAD_RANGE:
            remarks.warn(problem.code, problem.message, problem.line, problem.hint)
    tables = {table.id: table for table in source.tables}
    others = []
    for token in source.page.tokens:
        if token.type != "pipe_table":
            continue
        grid, places = token.meta["table"], token.meta.get("places", {})
        lines = [Line(n, list(cells)) for n, cells in zip(grid.lines, grid.rows, strict=True)]
        if not places:
            others.append(Sheet("", lines))
            continue
        for row, column in grid.marked:
            lines[row].cells[column] = grid.text(row, column).strip()
        ids = dict.fromkeys(place.table.id for place in places.values())
        # The header of a pipe table is one, whatever it says.
        lines[0].cells.clear()
        for table in with_leftovers([tables[each] for each in ids], lines, places, remarks):
            tables[table.id] = table
    return [draft for table in tables.values() for draft in drafts_of(table)], others
