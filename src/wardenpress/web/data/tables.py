"""Tables as plain data for the browser. templates/scripts/core/table.js has the types."""

from collections.abc import Iterable, Sequence

import msgspec

from wardenpress.markup.cells import plain
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library
from wardenpress.model.rolls.row_index import RowIndex
from wardenpress.model.rolls.rows import (
    resolve_cell,
    resolve_row,
    row_scope,
    tables_reached,
)
from wardenpress.model.row_odds import spread_of
from wardenpress.model.table import Table, Variant
from wardenpress.render.theme import Theme
from wardenpress.web.data.entries import entries_data
from wardenpress.web.data.flowers import flower_data
from wardenpress.web.data.rolls import Data, cell_data, dice_data
from wardenpress.web.search.wording import Wording

_SCRIPT_SAFE = {ord("<"): "\\u003c", 0x2028: "\\u2028", 0x2029: "\\u2029"}


def script_json(value: object) -> str:
    """JSON that is also safe inside a <script> element."""
    text = msgspec.json.encode(value).decode()
    for code, escaped in _SCRIPT_SAFE.items():
        text = text.replace(chr(code), escaped)
    return text


def is_played(table: Table) -> bool:
    """Whether it has controls on its page. A plain lookup table is only read."""
    return bool(table.dice or table.choice or table.ladder or table.kind != "lookup")


def script_path(home: str) -> str:
    """Where the tables of the page at `home` are kept."""
    return f"wardenpress/tables/{home}.js"


def home_script(
    library: Library, theme: Theme, home: str, table_ids: Iterable[str]
) -> dict[str, str]:
    """The file that holds a page's own tables, if it has any.

    Plain lookup tables are in it too, since a roll such as `((bonus at str))` reads them.
    """
    wording, own = Wording(library, theme, is_for_search=False), map(library.table, table_ids)
    tables = [
        _with_entries(each, library) | _printed(each, wording) | _secrets(each, theme)
        for each in own
    ]
    script = f"wardenpress.bundles.site.addTables({script_json(tables)});\n"
    if any("entries" in each or "links" in each for each in tables):
        script += 'wardenpress.bundles.entries||wardenpress.bundles.site.withBundle("entries");\n'
    return {script_path(home): script} if tables else {}


def _secrets(table: Table, theme: Theme) -> Data:
    """Only the Warden's edition has secret columns."""
    columns = table.secret_columns
    return {"secret": {"tag": theme.say("secret.tag"), "columns": columns}} if columns else {}


def _printed(table: Table, wording: Wording) -> Data:
    """The cells with rolls in them, by row and column, for cards that the browser prints."""
    rows = (n for n in table.marked_rows if "((" in "".join(table.rows[n].cells))
    printed = {
        f"{row} {column}": words
        for row in (rows if table.kind != "generator" else ())
        for column, words in enumerate(wording.cells(table, row))
        if words != plain(table.rows[row].cells[column])
    }
    return {"printed": printed} if printed else {}


def reachable_data(library: Library, table_ids: Iterable[str]) -> list[Data]:
    return [_with_entries(table, library) for table in tables_reached(table_ids, library)]


def _with_entries(table: Table, library: Library) -> Data:
    data = table_data(table, library.catalog)
    return data | entries_data(table, library) if library.catalog.has_entries() else data


def table_data(table: Table, catalog: Catalog) -> Data:
    is_generator = table.kind == "generator"

    typed = [row.cells for row in table.rows]
    if is_generator:
        typed = [tuple(cells[0] for cells in typed)]
    rows: list[Sequence[str | list[str | Data]]] = [*typed]
    for index in [0] if is_generator else table.marked_rows:
        if "((" in "".join(typed[index]):
            resolved = zip(resolve_row(table, index, catalog), typed[index], strict=True)
            rows[index] = [cell_data(cell, text, catalog) for cell, text in resolved]
        else:
            rows[index] = list(map(plain, typed[index]))

    streak = table.streak and table.streak._asdict()
    if table.streak and streak:
        becomes = resolve_cell(table.streak.becomes, row_scope(table, catalog))
        streak |= {"becomes": cell_data(becomes, table.streak.becomes, catalog)}
    optional = {
        "choice": table.choice,
        "options": table.options if table.dice else [plain(each) for each in table.options],
        "modifier": any(table.modifier) and table.modifier,
        "unique": table.unique,
        "sparse": (table.is_sparse or table.entries)
        and [
            [(at, table.prefix(row, at)) for at in table.shown_columns(row)]
            for row in range(len(table.rows))
        ],
        "streak": streak,
        "flower": flower_data(table),
        "fields": is_generator
        and [[r.label, bool(catalog.options_of(r.label))] for r in table.rows],
        "spans": table.kind == "lookup" and RowIndex(table).spans,
        "legend": [(plain(name), plain(meaning)) for name, meaning in table.legend],
        "ladder": table.ladder,
    }
    return {
        "id": table.id,
        "title": table.title,
        "home": catalog.home(table.id).url,
        "anchor": table.anchor,
        "spreads": [_spread(table, each) for each in (None, *table.variants) if table.dice],
        "columns": table.column_names,
        "read": table.read,
        "rows": rows,
        **{key: value for key, value in optional.items() if value},
    }


def _spread(table: Table, variant: Variant | None) -> Data:
    spread = spread_of(table, variant)
    # Beside roll columns that have names of their own, the plain one is known by its heading.
    is_named = any(each.ranges for each in table.variants)
    return {
        "name": variant.name if variant else "",
        "title": variant.title if variant else table.label if is_named else "",
        "dice": dice_data(spread.dice),
        "spans": spread.in_order(),
    }
