"""A table that only names other tables is printed as words that say where to roll."""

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


def in_words(table: Table, renderer: TextRenderer) -> Markup:
    """One column makes a sentence, and several make numbered steps."""
    steps = [_where_to_roll(table, at, renderer) for at in range(len(table.rows[0].cells))]
    when, note = (renderer.inline(text, table.origin) for text in (table.when, table.note))
    title = Markup("{} ({})").format(table.title, when) if when else table.title
    if len(steps) == 1:
        return Markup('<p id="{}"><b>{}.</b> {} {}</p>').format(table.anchor, title, *steps, note)
    items = Markup().join(map(Markup("<li><b>{}.</b> {}</li>").format, table.columns, steps))
    html = Markup('<h3 id="{}">{}</h3><ol>{}</ol>').format(table.anchor, title, items)
    return html + Markup("<p>{}</p>").format(note) if note else html


def _where_to_roll(table: Table, column: int, renderer: TextRenderer) -> Markup:
    def say(key: str, **html: str) -> Markup:
        return Markup.escape(renderer.theme.strings[f"print.{key}"]).format(**html)

    rows = defaultdict(list)
    for row in table.rows:
        rows[row.cells[column]].append(plain(row.label))
    named = [(renderer.inline(cell, table.origin), ", ".join(each)) for cell, each in rows.items()]
    ways = [html for html, _ in named]
    # Titles such as "Swamp Creatures" need no more said.
    if len(rows) > 1 and any(n.casefold() not in h.striptags().casefold() for h, n in named):
        ways = [say("table_for", table=html, rows=labels) for html, labels in named]
    return say("one_table" if len(ways) > 1 else "the_table", tables=Markup("; ").join(ways))
