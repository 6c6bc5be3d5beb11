"""Tables and pages to HTML."""

from typing import Any

from markupsafe import Markup

from wardenpress.model.page import Page
from wardenpress.model.table import Table
from wardenpress.render.prose import render_prose
from wardenpress.render.recipe_view import recipe_view
from wardenpress.render.table_view import table_view
from wardenpress.render.text import TextRenderer


class Renderer(TextRenderer):
    def prose(self, page: Page, anchor: str = "") -> Markup:
        """A page, or only the section under one heading, without that heading."""
        return Markup(render_prose(self, page, anchor))

    def table(self, table: Table, **options: Any) -> Markup:
        """A table through the one macro for it, `table` in templates/table.html."""
        return Markup(self.theme.macros("table.html").table(self.view(table), **options))

    def view(self, table: Table) -> dict[str, Any]:
        if table.kind == "generator":
            return recipe_view(table, self)
        return table_view(table, self)
