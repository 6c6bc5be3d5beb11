"""A generator as a recipe: numbered steps that can be followed with dice."""

from typing import Any

from markupsafe import Markup, escape

from wardenpress.model.table import Table
from wardenpress.render.secret_marks import secret_tag
from wardenpress.render.table_view import table_view
from wardenpress.render.text import TextRenderer

_STEP = Markup('<span class="step">{}.</span> {}')


def recipe_view(generator: Table, renderer: TextRenderer) -> dict[str, Any]:
    """It has the shape of a table's view, so that any table.html can show it."""
    view, say = table_view(generator, renderer), renderer.theme.say
    names = [row.label or say("table.recipe_text") for row in generator.rows]
    tag = secret_tag(renderer.theme)
    names = [escape(name) + tag if name in generator.secret_columns else name for name in names]
    return view | {
        "is_recipe": True,
        "heads": [say("table.recipe_step")],
        "columns": [say("table.recipe_roll")],
        "rows": [
            (index, (_STEP.format(index + 1, names[index]),), cells)
            for index, _, cells in view["rows"]
        ],
    }
