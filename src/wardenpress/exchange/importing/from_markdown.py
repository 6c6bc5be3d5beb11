"""The dice tables of a Markdown file, as a page of the site would have them."""

from dataclasses import replace

from wardenpress.codes import Code
from wardenpress.exchange.importing.problems import FileWarnings
from wardenpress.exchange.importing.recognised import importable_tables, with_leftovers
from wardenpress.exchange.importing.spreadsheet.worksheet import SourceRow, Worksheet
from wardenpress.exchange.table_data import RowData, TableData
from wardenpress.markup.cells import plain_tokens
from wardenpress.read.page.file import read_page
from wardenpress.read.page.grids import grid_blocks
from wardenpress.read.page.outline import first_line


def read_markdown(
    text: str, stem: str, warnings: FileWarnings
) -> tuple[list[TableData], list[Worksheet], list[SourceRow]]:
    """Its dice tables, its other pipe tables, and all the text that the page would show."""
    file = f"content/{stem.replace('/', ' ') or 'pasted'}.md"
    source = read_page(file, text)
    if source.summary.is_draft:
        hint = "Delete those that are not ready, before you build."
        warnings.warn(Code.GUESSED, "this is a draft, but imported tables are published", 1, hint)
        source = read_page(file, text, even_if_draft=True)
    assert source.page
    for problem in source.summary.problems:
        # A bad range goes into the YAML, and is reported there.
        if problem.code != Code.BAD_RANGE:
            warnings.warn(problem.code, problem.message, problem.line, problem.hint)
    tables = {table.id: table for table in source.tables if not table.helper}
    blocks = {id(each.token): each.name for each in grid_blocks(source.page.tokens, "", "", [])}
    block_of: dict[str, str] = {}
    others, shown, lists = [], [], []
    for token in source.page.tokens:
        if token.type in ("comment", "directive"):
            continue
        if token.type != "pipe_table":
            text = plain_tokens(token.children) if token.children is not None else token.content
            shown.append(SourceRow(first_line(token), [text]))
            continue
        grid, places = token.meta["table"], token.meta.get("places", {})
        lines = [SourceRow(n, list(cells)) for n, cells in zip(grid.lines, grid.rows, strict=True)]
        shown += (SourceRow(number, list(cells)) for number, cells in lines)
        if not places:
            if blocks[id(token)] and len(lines) > 2:
                lists.append(_listed(lines, blocks[id(token)]))
            else:
                others.append(Worksheet("", lines))
            continue
        for row, column in grid.marked:
            lines[row].cells[column] = grid.text(row, column).strip()
        ids = dict.fromkeys(place.table.id for place in places.values())
        block_of[next(iter(ids))] = blocks[id(token)]
        # A pipe table's first row is always its header, so it is never left-over text.
        lines[0].cells.clear()
        for table in with_leftovers([tables[each] for each in ids], lines, places, warnings):
            tables[table.id] = table
    found = [
        replace(data, block=block_of.get(table.id, ""))
        for table in tables.values()
        for data in importable_tables(table)
    ]
    if source.summary.secret or source.summary.secrets:
        # A cell's own marks are lost on the way, so more is kept back rather than less.
        for data in (*found, *lists):
            data.keys["secret"] = True
        message = "this page has secrets, so its tables are imported as secret"
        warnings.warn(
            Code.GUESSED, message, 1, "Remove secret: true from those that players may see."
        )
    return found + lists, others, shown


def _listed(lines: list[SourceRow], block: str) -> TableData:
    """Obsidian's Dice Roller picks a row from any table that has a block id."""
    head, *body = (line.cells for line in lines)
    rows = [RowData(None, tuple(cells)) for cells in body]
    return TableData(block.lstrip("^"), {}, rows, block).with_columns(head)
