"""Tables and pages to HTML."""

from dataclasses import replace
from typing import Any

from markupsafe import Markup

from wardenpress.markup.cells import plain
from wardenpress.model.entries.entry import Entry, EntryPlace
from wardenpress.model.entries.inheritance import inherited
from wardenpress.model.page import Page
from wardenpress.model.table import Table
from wardenpress.render.entry_view import entry_view
from wardenpress.render.prose import render_prose
from wardenpress.render.recipe_view import recipe_view
from wardenpress.render.table_view import table_view
from wardenpress.render.text import TextRenderer


class Renderer(TextRenderer):
    _is_in_entry = False

    def prose(self, page: Page, anchor: str = "") -> Markup:
        """A page, or only the section under one heading, without that heading."""
        return Markup(render_prose(self, page, anchor))

    def table(self, table: Table, **options: Any) -> Markup:
        """A table through the one macro for it, `table` in templates/table.html."""
        return Markup(self.theme.macros("table.html").table(self.view(table), **options))

    def shown_whole(self, table: Table, **options: Any) -> Markup:
        """What ![[id]] shows: a collection's stat blocks, or else the table."""
        if not table.is_collection:
            return self.table(table, **options)
        anchored = options.get("anchored", True)
        blocks = [self.stat_block(each, anchored=anchored) for each in table.entries]
        view = {"id": table.id, "anchor": table.anchor, "title": table.title}
        view["note"] = self.inline(table.note, table.origin)
        return Markup(self.theme.macros("entry.html").collection(view, blocks, **options))

    def stat_block(self, entry: Entry, **options: Any) -> Markup:
        """An entry through the one macro for it, `stat_block` in templates/entry.html."""
        view = self.entry_view(entry, options.get("named", True))
        return Markup(self.theme.macros("entry.html").stat_block(view, **options))

    def entry_view(self, entry: Entry, with_prose: bool = True) -> dict[str, Any]:
        prose = ""
        # Pages may embed each other, so a stat block within another goes without its prose.
        if entry.page and with_prose and not self._is_in_entry:
            self._is_in_entry = True
            prose = self._entry_prose(self._parent(entry)) + self._entry_prose(entry)
            self._is_in_entry = False
        return entry_view(entry, self.library.table(entry.collection), self, prose)

    def own_stats(self, path: str) -> Markup:
        """The fields of a page that is an entry, which its front matter would otherwise hide."""
        place, page = self.catalog.entry_at(path), self.catalog.page(path)
        if not (place and page) or place.name in page.embeds:
            return Markup()
        entry = self.library.table(place.table).entries[place.row]
        if entry.parent and entry.on_page:
            return Markup()  # Its own fence draws the fields that it takes from the other entry.
        entry = entry.without(entry.on_page)
        is_empty = not (entry.fields or entry.picture or entry.text)
        return Markup() if is_empty else self.stat_block(entry, named=False)

    def fenced_entry(self, entry: Entry, prose: str) -> str:
        if parent := self._parent(entry):
            entry = inherited(entry, lambda _: parent._replace(parent=""))
            if not self._is_in_entry:
                self._is_in_entry = True
                prose = str(self._entry_prose(parent)) + prose
                self._is_in_entry = False
        entry = entry._replace(name=entry.name or plain(entry.parent))
        view = entry_view(entry, None, self, prose)
        macros = self.theme.macros("entry.html")
        return str(macros.stat_block(view, anchored=False, named=bool(entry.name)))

    def _parent(self, entry: Entry) -> Entry | None:
        places = (
            self.catalog.entries_named(plain(entry.parent), entry.origin) if entry.parent else ()
        )
        found = self.library.table(places[0].table).entries[places[0].row] if places else None
        return None if found and entry.page and found.page == entry.page else found

    def _entry_prose(self, entry: Entry | None) -> Markup:
        """What its page says besides its stats."""
        if not (entry and entry.page):
            return Markup()
        page = self.library.page(entry.page)
        return self.prose(
            page if page.entry_text is None else replace(page, tokens=page.entry_text)
        )

    def embed_entry(self, place: EntryPlace) -> str:
        return self.stat_block(self.library.table(place.table).entries[place.row], anchored=False)

    def view(self, table: Table) -> dict[str, Any]:
        if table.kind == "generator":
            return recipe_view(table, self)
        return table_view(table, self)
