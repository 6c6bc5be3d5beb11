"""Cells, tables and prose as one web page shows them."""

import posixpath
from functools import lru_cache
from html import escape
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from wardenpress.dice import Dice
from wardenpress.model.entries.entry import Entry, entry_anchor
from wardenpress.model.project.catalog import Target
from wardenpress.model.project.library import Library
from wardenpress.model.project.links import Destination
from wardenpress.model.rolls.nodes import Node, Unreadable, walk
from wardenpress.model.table import Table, table_anchor
from wardenpress.render.renderer import Renderer
from wardenpress.render.table_view import short_form_view
from wardenpress.render.theme import Theme
from wardenpress.web.data.entries import blocks_path
from wardenpress.web.data.rolls import node_data
from wardenpress.web.data.tables import is_played, script_json


class SiteRenderer(Renderer):
    """The HTML is complete without scripts; they turn its `data-` marks into rollers."""

    def __init__(self, library: Library, theme: Theme, url: str) -> None:
        super().__init__(library, theme)
        self.url = url
        self.shown: dict[str, Table] = {}
        """The tables on the page so far, by id."""
        self.has_entries = False
        """Whether the page shows an entry or links to one."""
        self.folder = posixpath.dirname(url)

    def href(self, url: str, anchor: str = "") -> str:
        """The way from this page to another file of the site."""
        if not anchor:
            return relative(self.folder, url)
        return f"{'' if url == self.url else relative(self.folder, url)}#{quote(anchor)}"

    def table_href(self, table_id: str) -> str:
        home = self.url if table_id in self.shown else self.catalog.home(table_id).url
        return self.href(home, table_anchor(table_id))

    def link(self, destination: Destination) -> tuple[str, str]:
        marks = ""
        if place := destination.entry:
            self.has_entries = True
            anchor, file = (
                entry_anchor(place.table, place.name),
                blocks_path(place.table, place.row),
            )
            marks = f' class="entry-link" data-entry="{escape(anchor)}" data-file="{escape(file)}"'
        return f'<a href="{escape(self._address(destination))}"{marks}>', "</a>"

    def page_address(self, url: str) -> str | None:
        return self.href(url)

    def image_address(self, destination: Destination) -> str | None:
        return self._address(destination)

    def dice(self, dice: Dice, rolled: bool) -> str:
        return f'<span class="dice">{escape(dice.text)}</span>'

    def reference(self, target: Target, words: str) -> str:
        marks = {
            "roll": target.id,
            "home": self.catalog.home(target.id).url,
            "read": target.column,
            "variant": target.variant,
        }
        data = "".join(
            f' data-{k}="{escape(v)}"' for k, v in marks.items() if v and target.rollable
        )
        return f'<a href="{self.table_href(target.id)}"{data}>{escape(words)}</a>'

    def roll_alone(self, node: Node, html: str) -> str:
        if any(isinstance(each, Unreadable) for each in walk(node)):
            return html
        data = escape(script_json(node_data(node, self.catalog)))
        return f'<span data-node="{data}">{html}</span>'

    def embed(self, table: Table) -> str:
        is_first = table.id not in self.shown
        self.shown[table.id] = table
        if not table.is_collection:
            return self.table(table, controls=_roller(table), anchored=is_first)
        view = short_form_view(table, self)
        rolled = self.theme.macros("table.html").table(view, _roller(table), anchored=False)
        return self.shown_whole(
            table, anchored=is_first, as_table=Markup(rolled), dice=view["dice"]
        )

    def stat_block(self, entry: Entry, **options: Any) -> Markup:
        self.has_entries = True
        page = self.catalog.page(entry.page) if entry.page else None
        return super().stat_block(entry, href=self.href(page.url) if page else "", **options)

    def frame(self, tables: tuple[Table, ...], html: str) -> str:
        self.shown.update((table.id, table) for table in tables)
        if not tables:
            return html
        return f'<div class="table framed">{"".join(map(_roller, tables))}{html}</div>'

    def _address(self, destination: Destination) -> str:
        if destination.kind == "external":
            return destination.url
        if destination.query:
            return f"{self.href(destination.url)}?{destination.query}"
        return self.href(destination.url, destination.anchor)


@lru_cache(maxsize=8192)
def relative(folder: str, url: str) -> str:
    """Percent-encoded, so that it is also safe in an attribute."""
    above = ""
    while folder and not url.startswith(f"{folder}/"):
        folder, above = posixpath.dirname(folder), f"{above}../"
    return above + quote(url[len(folder) :].lstrip("/"))


def _roller(table: Table) -> Markup:
    """The place for a table's controls, kept free so that nothing moves when they appear."""
    if not is_played(table):
        return Markup()
    return Markup(f'<div class="roller" data-roller="{escape(table.id)}"></div>')
