"""Text for paper, where nothing can be clicked: a reference says where to look."""

from collections.abc import Callable
from html import escape
from typing import Any

from markupsafe import Markup

from wardenpress.dice import Dice
from wardenpress.model.hexmap.contents import EmbeddedMap
from wardenpress.model.page import Page
from wardenpress.model.project.catalog import Target
from wardenpress.model.project.library import Library
from wardenpress.model.project.links import Destination
from wardenpress.model.settings import RuleSet
from wardenpress.model.table import Table
from wardenpress.press.crossed import as_crossed
from wardenpress.press.fetcher import address_of
from wardenpress.press.origins import Origins
from wardenpress.render.printed import printed_dice, printed_reference
from wardenpress.render.renderer import Renderer
from wardenpress.render.secret_marks import secret_tag
from wardenpress.render.theme import Theme

Around = tuple[str, str]
"""The HTML that goes before and after some text."""
Pointer = Callable[[str, str], Around | None]
"""Takes a page's path and an anchor, or a table's id and `TABLE`. Gives the HTML that goes around a
reference to it, or None if it is not in this PDF.
"""
TABLE = "#"


class PrintRenderer(Renderer):
    def __init__(self, library: Library, theme: Theme, origins: Origins) -> None:
        super().__init__(library, theme)
        self.origins = origins
        self.breaks_pages = False
        self.is_secret = False
        """Whether the whole PDF is, which the foot of each page then says."""
        self.point_to: Pointer = lambda key, anchor: None
        self.explain_map: Callable[[EmbeddedMap], str] = lambda embedded: ""

    def link(self, destination: Destination) -> Around:
        if destination.kind == "external":
            address = escape(destination.url)
            return (f'<a href="{address}">', "</a>") if ":" in address else ("", "")
        anchor = TABLE if destination.kind == "entry" else destination.anchor
        return self.point_to(destination.key, anchor) or ("", "")

    def image_address(self, destination: Destination) -> str | None:
        # The fetcher refuses an external address, and so it is reported.
        return address_of(destination.key) if destination.kind == "asset" else destination.url

    def page_break(self) -> str:
        return '<div class="page-break"></div>' if self.breaks_pages else ""

    def under_map(self, embedded: EmbeddedMap) -> str:
        return self.explain_map(embedded)

    def dice(self, dice: Dice, rolled: bool) -> str:
        return printed_dice(dice)

    def reference(self, target: Target) -> str:
        before, after = self.point_to(target.id, TABLE) or ("", "")
        return before + printed_reference(target, self.library) + after

    def embed(self, table: Table) -> str:
        self.origins.tables[table.id] = table
        return self.shown_whole(table)

    def table(self, table: Table, **options: Any) -> Markup:
        self.origins.tables[table.id] = table
        return super().table(table, **options)

    def view(self, table: Table) -> dict[str, Any]:
        return as_crossed(super().view(table), table, self)

    def prose(self, page: Page, anchor: str = "") -> Markup:
        self.origins.pages[page.path] = page
        is_marked = self.catalog.is_secret(page.url) and not self.is_secret
        mark = Markup("<p>{}</p>").format(secret_tag(self.theme)) if is_marked else Markup()
        return mark + super().prose(page, anchor)

    def credit(self, rule_set: RuleSet) -> Markup:
        return secret_tag(self.theme) * self.is_secret + super().credit(rule_set)
