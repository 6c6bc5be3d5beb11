"""Text for paper, where nothing can be clicked: a reference says where to look."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any

from markdown_it.token import Token
from markupsafe import Markup

from wardenpress.dice import Dice
from wardenpress.model.entries.entry import Entry, EntryPlace
from wardenpress.model.maps.contents import EmbeddedMap
from wardenpress.model.page import Page
from wardenpress.model.project.catalog import Target
from wardenpress.model.project.library import Library
from wardenpress.model.project.links import Destination
from wardenpress.model.rolls.scope import Scope
from wardenpress.model.settings import RuleSet
from wardenpress.model.table import Table
from wardenpress.press.crossed import as_crossed
from wardenpress.press.fetcher import address_of
from wardenpress.press.origins import Origins
from wardenpress.render.printed import printed_dice, printed_reference
from wardenpress.render.renderer import Renderer
from wardenpress.render.secret_marks import secret_tag
from wardenpress.render.table_view import short_form_view
from wardenpress.render.theme import Theme

Around = tuple[str, str]
"""The HTML that goes before and after some text."""
Pointer = Callable[[str, str], Around | None]
"""Takes a page's path and an anchor, a table's id and `TABLE`, or a sheet's id and `SHEET`. Gives
the HTML that goes around a reference to it, or None if it is not in this PDF.
"""
TABLE, SHEET = "#", "#sheet"
IN_SHORT = Markup('<span class="in-short">')


class PrintRenderer(Renderer):
    def __init__(self, library: Library, theme: Theme, origins: Origins) -> None:
        super().__init__(library, theme)
        self.origins = origins
        self.breaks_pages = False
        self.is_secret = False
        """Whether the whole PDF is, which the foot of each page then says."""
        self.point_to: Pointer = lambda key, anchor: None
        self.point_to_entry: Callable[[Entry], Around | None] = lambda entry: self.point_to(
            entry.collection, TABLE
        )
        self.shown_otherwise: Callable[[Table], Markup | None] = lambda table: None
        self.has_stat_blocks = True
        """If not, a collection is a table of short forms."""
        self.rolled_on: set[str] = set()
        """The tables that the text so far says to roll."""
        self._is_in_short = False
        self.as_embedded: Callable[[Table], Table] = lambda table: table
        self.explain_map: Callable[[EmbeddedMap], str] = lambda embedded: ""

    def link(self, destination: Destination) -> Around:
        if destination.kind == "external":
            address = escape(destination.url)
            return (f'<a href="{address}">', "</a>") if ":" in address else ("", "")
        if not destination.entry:
            anchor = SHEET if destination.kind == "sheet" else destination.anchor
            return self.point_to(destination.key, anchor) or ("", "")
        before, after = self._way_to(destination) or ("", "")
        return f"{before}<b>", f"</b>{after}"

    def parts(self, tokens: Iterable[Token], origin: str, scope: Scope | None = None) -> list[str]:
        """An entry that this PDF lacks has its short form after the text that links to it."""
        tokens = list(tokens)
        html = super().parts(tokens, origin, scope)
        links = (str(each.attrs["href"]) for each in tokens if each.type == "link_open")
        found = (self.catalog.link(href, origin) for href in links if self.catalog.has_entries())
        named = {each.entry: each for each in found if each and each.entry}
        for place, destination in {} if self._is_in_short else named.items():
            if not self._way_to(destination):
                html[-1] += str(self.in_short(self._entry(place), is_named=len(named) > 1))
        return html

    def in_short(self, entry: Entry, is_named: bool) -> Markup:
        if not entry.short_form:
            return Markup()
        self.origins.tables[entry.collection] = self.library.table(entry.collection)
        self._is_in_short = True
        line = self.inline(entry.short_form, entry.origin)
        self._is_in_short = False
        name = Markup("<b>{}:</b> ").format(entry.name) * is_named
        return IN_SHORT + Markup("{}{}</span>").format(name, line)

    def _entry(self, place: EntryPlace) -> Entry:
        return self.library.table(place.table).entries[place.row]

    def _way_to(self, destination: Destination) -> Around | None:
        """To an entry's own page if this PDF has that, or else to its stat block."""
        assert destination.entry
        own = destination.kind == "page" and self.point_to(destination.key, destination.anchor)
        return own or self.point_to_entry(self._entry(destination.entry))

    def image_address(self, destination: Destination) -> str | None:
        # The fetcher refuses an external address, and so it is reported.
        return address_of(destination.key) if destination.kind == "asset" else destination.url

    def page_break(self) -> str:
        return '<div class="page-break"></div>' if self.breaks_pages else ""

    def under_map(self, embedded: EmbeddedMap) -> str:
        return self.explain_map(embedded)

    def dice(self, dice: Dice, rolled: bool) -> str:
        return printed_dice(dice, self.theme, rolled)

    def reference(self, target: Target, words: str) -> str:
        self.rolled_on.add(target.id)
        before, after = self.point_to(target.id, TABLE) or ("", "")
        return before + printed_reference(words) + after

    def embed(self, table: Table) -> str:
        self.origins.tables[table.id] = table
        return self.shown_whole(self.as_embedded(table))

    def table(self, table: Table, **options: Any) -> Markup:
        self.origins.tables[table.id] = table
        return super().table(table, **options)

    def view(self, table: Table) -> dict[str, Any]:
        if table.is_collection:
            return self._in_short_forms(table)
        return as_crossed(super().view(table), table, self)

    def _in_short_forms(self, table: Table) -> dict[str, Any]:
        # Its names would otherwise point to the table that they are in.
        usual, self.point_to_entry = self.point_to_entry, lambda entry: ("", "")
        view = short_form_view(table, self)
        view["note"] = self.inline(table.note, table.origin)
        self.point_to_entry = usual
        mark = Markup('<span id="{}"></span>')

        view["rows"] = [
            (index, labels, [mark.format(entry.anchor) + Markup(cells[0]), *cells[1:]])
            for entry, (index, labels, cells) in zip(table.entries, view["rows"], strict=True)
        ]
        return view

    def shown_whole(self, table: Table, **options: Any) -> Markup:
        self.origins.tables[table.id] = table
        show = super().shown_whole if self.has_stat_blocks else self.table
        return self.shown_otherwise(table) or show(table, **options)

    def prose(self, page: Page, anchor: str = "") -> Markup:
        self.origins.pages[page.path] = page
        is_marked = self.catalog.is_secret(page.url) and not self.is_secret
        mark = Markup("<p>{}</p>").format(secret_tag(self.theme)) if is_marked else Markup()
        stats = Markup() if anchor or self._is_in_entry else self.own_stats(page.path)
        return mark + stats + super().prose(page, anchor)

    def credit(self, rule_set: RuleSet) -> Markup:
        return secret_tag(self.theme) * self.is_secret + super().credit(rule_set)
