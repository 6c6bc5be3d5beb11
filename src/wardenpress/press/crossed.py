"""A table that its author wrote with one die down the side and another along the top."""

from typing import Any

from markupsafe import escape

from wardenpress.model.table import Table
from wardenpress.render.table_view import typeset_range
from wardenpress.render.text import TextRenderer


def as_crossed(view: dict[str, Any], table: Table, renderer: TextRenderer) -> dict[str, Any]:
    """The view with its results in the author's rows and columns, if the table is of that kind."""
    if not table.page or len(table.columns) > 1:
        return view
    blocks = (token.meta for token in renderer.library.page(table.page).tokens)
    for block in (each for each in blocks if "table" in each):
        places = block.get("places", {}).items()
        rows = {at: place.row for at, place in places if place.table.id == table.id}
        downs, acrosses = (sorted({at[axis] for at in rows}) for axis in (0, 1))
        # In any other table, a row has a cell for its range as well as one for its result.
        is_crossed = len(rows) == len(table.rows) == len(downs) * len(acrosses)
        if not (len(acrosses) > 1 and is_crossed and downs[0] and acrosses[0]):
            continue
        text, top, side = block["table"].text, downs[0] - 1, acrosses[0] - 1
        results = [cells[0] for _, _, cells in view["rows"]]
        return view | {
            "heads": [text(top, side)],
            "columns": [typeset_range(text(top, across)) for across in acrosses],
            "rows": [
                (
                    index,
                    (escape(typeset_range(text(down, side))),),
                    [results[rows[down, across]] for across in acrosses],
                )
                for index, down in enumerate(downs)
            ],
        }
    return view
