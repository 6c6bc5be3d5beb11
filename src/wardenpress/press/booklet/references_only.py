"""A table that only names other tables is printed as a sentence that says where to roll."""

from collections import defaultdict

from markupsafe import Markup

from wardenpress.markup.cells import plain
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.rolls.nodes import TableRoll
from wardenpress.model.rolls.rows import resolve_row, sole_node
from wardenpress.model.table import Table
from wardenpress.render.text import TextRenderer


def is_only_references(table: Table, catalog: Catalog) -> bool:
    """A table with dice of its own is not, since those decide something."""
    if table.kind != "lookup" or table.is_secret or table.secret_columns or table.legend:
        return False
    cells = (cell for row in table.row_indexes for cell in resolve_row(table, row, catalog))
    return all(isinstance(sole_node(cell), TableRoll) for cell in cells)


def as_sentence(table: Table, renderer: TextRenderer) -> Markup:
    def inline(text: str) -> Markup:
        return renderer.inline(text, table.origin)

    def say(key: str, **html: str) -> Markup:
        return Markup.escape(renderer.theme.strings[f"print.{key}"]).format(**html)

    steps = []
    for column in range(len(table.rows[0].cells)):
        rows = defaultdict(list)
        for row in table.rows:
            rows[row.cells[column]].append(plain(row.label))
        named = [(inline(cell), ", ".join(labels)) for cell, labels in rows.items()]
        ways = [html for html, _ in named]
        # Titles such as "Swamp Creatures" need no more said.
        if len(rows) > 1 and any(n.casefold() not in h.striptags().casefold() for h, n in named):
            ways = [say("table_for", table=html, rows=labels) for html, labels in named]
        steps.append(
            say("one_table" if len(ways) > 1 else "the_table", tables=Markup("; ").join(ways))
        )
    title = Markup("{} ({})").format(table.title, inline(table.when)) if table.when else table.title
    words = Markup(" ").join([*steps, inline(table.note)])
    return Markup('<p id="{}"><b>{}.</b> {}</p>').format(table.anchor, title, words)
