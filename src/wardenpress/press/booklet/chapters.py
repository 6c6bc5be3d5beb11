"""What goes into a booklet, and how one part of it points to another."""

import posixpath
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple
from xml.etree.ElementTree import Element

from wardenpress.model.entries.entry import Entry
from wardenpress.model.project.library import Library
from wardenpress.model.project.navigation import NavEntry
from wardenpress.model.table import Table, table_anchor
from wardenpress.press.elements import SVG
from wardenpress.press.renderer import SHEET, TABLE, Around
from wardenpress.press.rolled_tables import tables_for_recipe
from wardenpress.render.theme import Theme

LOOSE = ""
"""The path used for the last chapter, which has the tables that no page shows."""


class Chapter(NamedTuple):
    path: str
    depth: int
    title: str = ""
    """Only for a folder with no page of its own, which is a heading over its chapters."""


class Contents:
    def __init__(self, library: Library, theme: Theme, folder: str, chosen: Sequence[str]) -> None:
        """`chosen` has the pages and folders that the author listed, if any."""
        catalog = library.catalog
        self._library, self._catalog, self._theme = library, catalog, theme
        self._is_chosen = bool(chosen)
        # One folder is the whole book, and each of several is a part of it.
        depth = int(len(chosen) > 1)
        listed = (chapter for path in chosen or [folder] for chapter in self._listed(path, depth))
        first: dict[str, Chapter] = {}
        for chapter in listed:
            first.setdefault(chapter.path, chapter)
        self.chapters = list(first.values())
        self._paths = {chapter.path for chapter in self.chapters}
        self._names: dict[tuple[str, str], str] = {}
        inside = [
            f for f in catalog.table_folders() if f"{f}/".startswith(f"{folder}/".lstrip("/"))
        ]
        own = [table for each in inside for table in catalog.tables_in(each)]
        self.homes = {t.id: t.page for t in own if t.page in self._paths}
        """The chapter that shows each table."""
        self._anchors: dict[str, set[str]] = {}
        embedded: dict[str, str] = {}
        for chapter in self.chapters:
            page = catalog.page(chapter.path)
            anchors = self._anchors[chapter.path] = set(page.anchors if page else ())
            for name in page.embeds if page else ():
                if table := catalog.table(name, posixpath.dirname(chapter.path)):
                    anchors.add(table_anchor(table.id))
                    embedded.setdefault(table.id, chapter.path)
                    home = catalog.home(table.id).page
                    self.homes.setdefault(table.id, home if home in self._paths else chapter.path)
        self.beside: dict[str, list[Table]] = {}
        """For each generator, the tables that it rolls and no page shows. They follow it."""
        for name, path in embedded.items():
            needed = tables_for_recipe(library.table(name), library)
            self.beside[name] = [each for each in needed if each.id not in self.homes]
            self.homes |= {each.id: path for each in self.beside[name]}
        self.loose: list[str] = []
        """The tables of the last chapter. A helper table joins it when text refers to it."""
        self._is_closed = False
        self.sheets: dict[str, str] = {}
        """The name of each sheet at the back, by its id."""
        for shown in list(self.homes):
            self._include(library.table(shown))
        unshown = [library.table(each.id) for each in own if not (each.page or chosen)]
        unshown = [each for each in unshown if not each.helper]
        # A table that a generator rolls waits to follow that generator.
        rolled = {each.id for table in unshown for each in tables_for_recipe(table, library)}
        for each in sorted(unshown, key=lambda table: table.id in rolled):
            self._include(each)

    def loose_tables(self) -> Iterator[Table]:
        """Render each before asking for the next, since its text may add to them."""
        yield from map(self._library.table, self.loose)
        self._is_closed = True

    def name(self, path: str, anchor: str = "") -> str:
        """An id for the whole booklet; a page's own are unique only within it."""
        return self._names.setdefault((path, anchor), f"at-{len(self._names)}")

    def name_of_table(self, table_id: str) -> str:
        return self.name(self.homes[table_id], table_anchor(table_id))

    def point_to(self, key: str, anchor: str) -> Around | None:
        if anchor == TABLE:
            if not (self._is_closed or key in self.homes):
                table = self._library.table(key)
                if table.helper or (self._is_chosen and not table.page):
                    self._include(table)
            name = key in self.homes and self.name_of_table(key)
        elif anchor == SHEET:
            name = self.sheets.get(key, "")
        else:
            is_known = anchor in self._anchors.get(key, ())
            name = key in self._paths and self.name(key, anchor if is_known else "")
        return self._pointer(name, anchor != TABLE) if name else None

    def point_to_entry(self, entry: Entry) -> Around | None:
        if not self.point_to(entry.collection, TABLE):
            return None
        return self._pointer(self.name_of_entry(entry), is_styled=False)

    def name_of_entry(self, entry: Entry) -> str:
        """That of its chapter if it is one, or else of its stat block."""
        if entry.page in self._paths:
            return self.name(entry.page)
        return self.name(self.homes[entry.collection], entry.anchor)

    def has_chapters_for(self, table: Table) -> bool:
        return all(entry.page in self._paths for entry in table.entries)

    def _pointer(self, name: str, is_styled: bool) -> Around:
        number = f'<a class="folio" href="#{name}"></a>'
        where = escape(self._theme.say("print.on_page")).replace("{number}", number)
        style = ' class="reference"' * is_styled
        return f'<a href="#{name}"{style}>', f'</a> <span class="where">{where}</span>'

    def rename_ids(self, text: Element, path: str) -> None:
        own = {each.attrib["id"] for each in text.iterfind(".//*[@id]")}
        for each in text.iter():
            # A drawing's ids are its own, and its parts refer to one another by them.
            if "id" in each.attrib and not each.tag.startswith(SVG):
                each.set("id", self.name(path, each.attrib["id"]))
            if (href := each.get("href", "")).startswith("#fn") and href[1:] in own:
                each.set("href", f"#{self.name(path, href[1:])}")

    def _include(self, table: Table) -> None:
        for each in (table, *tables_for_recipe(table, self._library)):
            if each.id not in self.homes:
                self.homes[each.id] = LOOSE
                self.loose.append(each.id)

    def _listed(self, path: str, depth: int) -> Iterator[Chapter]:
        if self._catalog.page(path):
            yield Chapter(path, 1)
            return
        # For a draft, or a folder with nothing published, the trail ends at a folder above it.
        for chapter in self._under(self._catalog.trail(path)[-1], depth):
            if not self._is_chosen or f"{chapter.path}/".startswith(f"{path}/"):
                yield chapter

    def _under(self, entry: NavEntry, depth: int) -> Iterator[Chapter]:
        children = self._catalog.children(entry.key)
        if entry.page:
            yield Chapter(entry.page, max(depth, 1))
        elif depth and children:
            yield Chapter(entry.key, depth, entry.title)
        for child in children:
            # A book that is all in one folder has no parts.
            is_whole = not (depth or entry.page) and len(children) == 1
            yield from self._under(child, 0 if is_whole else depth + 1)
