"""Everything that is known across files, built from their summaries."""

import posixpath
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple

import msgspec

from wardenpress.model.entries.entry import Entry, EntryPlace, entry_anchor
from wardenpress.model.entries.index import EntryIndex
from wardenpress.model.print.printables import Printable, list_printables
from wardenpress.model.project.links import Destination, LinkIndex, Redirect, wikilink_name
from wardenpress.model.project.navigation import NavEntry, Navigation, is_folder_page, place_pages
from wardenpress.model.project.secrecy import Cut
from wardenpress.model.project.summary import PageSummary, PlayAidSummary, Summary, TableSummary
from wardenpress.model.settings import Settings
from wardenpress.model.table import find_name, folded

_MOST_CUTS = 8


class Target(NamedTuple):
    """What ((weather.Winter)) or ((events:camp)) rolls."""

    id: str
    title: str
    column: str = ""
    variant: str = ""
    rollable: bool = True
    """False for a lookup table without a `choice`. A reference to one just shows its title."""


class Home(NamedTuple):
    """The page on which a table is shown; `page` is empty if the site makes one for it."""

    url: str
    page: str


class Catalog:
    """Ask it only through its methods, with plain values, and ask no more than is needed.

    A build records each job's questions, and repeats the job when an answer has changed.
    """

    def __init__(
        self,
        settings: Settings,
        summaries: Sequence[Summary],
        printed: Mapping[str, int] | None = None,
        cuts: Mapping[str, Cut] = {},
    ) -> None:
        self.settings = settings
        self.cuts = cuts
        """For the library: how each file that differs in this edition is to be read."""
        self._summaries = summaries
        self.printed = printed
        """The page count of each PDF that the output will hold, once that is known."""
        self._tables = {folded(t.id): t for each in summaries for t in each.tables}
        self._pages = place_pages(each.page for each in summaries if each.page)
        aids = (each.play_aid for each in summaries if each.play_aid)
        self._play_aids = sorted(aids, key=lambda aid: aid.place)

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        """For worker processes, which need neither the indexes built so far nor the problems.

        Named tuples are slow to pickle, and every worker waits for these.
        """
        summaries = [
            each._replace(problems=(), citations=(), typed_links=()) for each in self._summaries
        ]
        return _received, (
            self.settings,
            msgspec.json.encode(summaries),
            self.printed,
            dict(self.cuts),
        )

    # Tables

    def table(self, name: str, folder: str = "") -> TableSummary | None:
        """Finds a table by its id, in `folder` or else at the root."""
        if not folder and (exact := self._tables.get(folded(name))):
            return exact
        name = name.strip()
        if "#^" in name:
            return self._table_at_block(name, folder)
        near = posixpath.normpath(posixpath.join(folder, name))
        return self._tables.get(folded(near)) or self._tables.get(folded(name.lstrip("/")))

    def _table_at_block(self, name: str, folder: str) -> TableSummary | None:
        """Finds `note#^block` as Obsidian does: the note by its name alone, and the nearest."""
        note, _, block = name.partition("#")
        found = self.link(f"[[{note}]]", posixpath.join(folder, "index.md"))
        return self._at_blocks.get((found.url, block.casefold())) if found else None

    def target(self, reference: str, folder: str = "") -> Target | None:
        """Resolves the text between double brackets: `id`, `id.Column`, `id:variant` or both."""
        for text, variant in _splits(reference, ":"):
            for name, column in _splits(text, "."):
                table = self.table(name, folder)
                if not table:
                    continue
                if (column and find_name(column, table.columns) is None) or (
                    variant and find_name(variant, table.variants) is None
                ):
                    continue
                column = column and table.columns[find_name(column, table.columns) or 0]
                variant = variant and table.variants[find_name(variant, table.variants) or 0]
                rollable = bool(table.roll or table.choice)
                return Target(table.id, table.title, column, variant, rollable)
        return None

    def options_of(self, choice: str) -> tuple[str, ...]:
        """Returns the options of every table that has this choice."""
        return tuple(self._options.get(choice.casefold(), ()))

    def tables(self) -> tuple[TableSummary, ...]:
        return tuple(self._tables.values())

    def has_tables(self) -> bool:
        return bool(self._tables)

    def table_folders(self) -> tuple[str, ...]:
        return tuple(sorted(self._by_folder))

    def tables_in(self, folder: str) -> tuple[TableSummary, ...]:
        """The tables directly in a folder."""
        return tuple(self._by_folder.get(folder, ()))

    def home(self, table_id: str) -> Home:
        page = self._homes.get(table_id)
        return Home(page.url, page.path) if page else Home(f"all-tables/{table_id}.html", "")

    def tables_at(self, page: str) -> tuple[str, ...]:
        """The ids of the tables whose home is this page."""
        return tuple(self._at_home.get(page, ()))

    # Entries

    def entries_named(self, name: str, origin: str) -> tuple[EntryPlace, ...]:
        return self._entries.named(name, origin)

    def entry_names(self) -> tuple[str, ...]:
        return tuple(places[0].name for places in self._entries.places.values())

    def has_entries(self) -> bool:
        return bool(self._entries.places)

    def entry_at(self, page: str) -> EntryPlace | None:
        return self._entries.at_page.get(page)

    def page_entries(self, folder: str) -> tuple[Entry, ...]:
        """The pages in and below a folder, by name, without the folders' own pages."""
        start = folded(f"{folder}/")
        found = (each.entry for each in self._summaries if each.page and each.entry)
        within = (
            e for e in found if folded(e.page).startswith(start) and not is_folder_page(e.page)
        )
        return tuple(sorted(within, key=lambda entry: folded(entry.name)))

    # Pages

    def page(self, path: str) -> PageSummary | None:
        return self._pages.get(path)

    def pages(self) -> tuple[PageSummary, ...]:
        return tuple(self._pages.values())

    def has_page_titled(self, title: str, folder: str) -> bool:
        """Whether a rule set has a page of this name, or goes by it."""
        return (title.casefold(), folder) in self._titles

    def link(self, href: str, origin: str) -> Destination | None:
        """Finds where a link leads. `origin` is the linking page's path, or a table's id."""
        if not self._entries.places:
            return self._links.find(href, origin)
        for place in self._entries.named(wikilink_name(href), origin)[:1]:
            if page := self._entries.pages.get(place):
                return Destination("page", page, self._pages[page].url, entry=place)
            anchor = entry_anchor(place.table, place.name)
            return Destination("entry", place.table, self.home(place.table).url, anchor, place)
        found = self._links.find(href, origin)
        is_whole_page = found and found.kind == "page" and not found.anchor
        return found._replace(entry=self.entry_at(found.key)) if found and is_whole_page else found

    def nearest_file(self, path: str) -> str:
        """The file in content/ that was most likely meant, or nothing."""
        return self._links.nearest(path)

    def draft_named(self, path: str) -> str:
        """The file of a draft with this name, in whatever folder, or nothing."""
        name = folded(PurePosixPath(path).stem)
        drafts = (each.file for each in self._summaries if each.is_draft)
        return next((file for file in drafts if folded(PurePosixPath(file).stem) == name), "")

    def redirects(self) -> tuple[Redirect, ...]:
        return tuple(self._links.redirects())

    def assets(self) -> tuple[str, ...]:
        """The paths in content/ of the files that are copied as they are."""
        return tuple(each.asset for each in self._summaries if each.is_copied)

    def is_authors(self, url: str) -> bool:
        """Whether one of the author's pages, files or redirects is at this address, in any case."""
        return url.casefold() in self._authors_urls

    def folders(self) -> tuple[NavEntry, ...]:
        return tuple(self._navigation.folders())

    def children(self, key: str) -> tuple[NavEntry, ...]:
        """The entries under a navigation entry, in reading order."""
        return self._navigation.children(key)

    def trail(self, path: str) -> tuple[NavEntry, ...]:
        """Returns the navigation from the root down to a page, or to the entry above a path."""
        return self._navigation.trail(path)

    def is_secret(self, name: str) -> bool:
        """Whether the players lack it. `name` is a table's id, an address, or a play aid's file."""
        return name in self._secret_names

    # Play aids and PDFs

    def play_aids(self, kind: str = "") -> tuple[PlayAidSummary, ...]:
        """Returns the play aids of one kind, or all of them grouped by kind."""
        return tuple(aid for aid in self._play_aids if kind in ("", aid.kind))

    def play_aid_files(self, aid_id: str) -> tuple[str, ...]:
        """Returns the files with this id. Play aids of different kinds may share one."""
        return tuple(aid.file for aid in self._play_aids if aid.id == aid_id)

    def printables(self) -> tuple[Printable, ...]:
        """The PDFs that the output will hold."""
        return self._printables

    def page_count(self, url: str) -> int:
        """Of a PDF, or 0 if it has not been made."""
        return (self.printed or {}).get(url, 0)

    def print_page(self, folder: str) -> str:
        """The address of the page that lists a rule set's PDFs, if it has any."""
        url = posixpath.join(folder, "to-print.html")
        return url if folder in self._printing_folders and not self.is_authors(url) else ""

    @cached_property
    def _printing_folders(self) -> set[str]:
        listed = list_printables(self.settings, self._play_aids, self._pages.values())
        return {self.settings.rule_set(each.source).folder for each in listed}

    @cached_property
    def _printables(self) -> tuple[Printable, ...]:
        listed = list_printables(self.settings, self._play_aids, self._pages.values())
        return tuple(each for each in listed if self.printed is None or each.url in self.printed)

    @cached_property
    def _titles(self) -> set[tuple[str, str]]:
        named = [(page.title, page.path) for page in self._pages.values()]
        named += ((each.title, each.folder) for each in self.settings.rule_sets)
        return {(title.casefold(), self.settings.rule_set(path).folder) for title, path in named}

    @cached_property
    def _secret_names(self) -> set[str]:
        urls = {each.url for each in self._pages.values() if each.is_secret}
        aids = {name for aid in self._play_aids if aid.is_secret for name in (aid.url, aid.file)}
        return urls | aids | {table.id for table in self._tables.values() if table.is_secret}

    @cached_property
    def _authors_urls(self) -> set[str]:
        made = [page.url for page in self._pages.values()] + [aid.url for aid in self._play_aids]
        moved = (old for old, _, _ in self.redirects())
        return {url.casefold() for url in (*made, *self.assets(), *moved)}

    @cached_property
    def _entries(self) -> EntryIndex:
        return EntryIndex(self._tables.values())

    @cached_property
    def _links(self) -> LinkIndex:
        return LinkIndex(self._summaries, self._pages, self._navigation.folders())

    @cached_property
    def _navigation(self) -> Navigation:
        return Navigation(self._pages.values(), self.settings)

    @cached_property
    def _options(self) -> dict[str, dict[str, None]]:
        options: dict[str, dict[str, None]] = defaultdict(dict)
        for table in self._tables.values():
            if table.choice:
                options[table.choice.casefold()] |= dict.fromkeys(table.options)
        return options

    @cached_property
    def _at_blocks(self) -> dict[tuple[str, str], TableSummary]:
        named = (table for table in reversed(self._tables.values()) if table.block)
        return {(self._pages[table.page].url, table.block.casefold()): table for table in named}

    @cached_property
    def _by_folder(self) -> dict[str, list[TableSummary]]:
        folders = defaultdict(list)
        for table in self._tables.values():
            folders[table.folder].append(table)
        return folders

    @cached_property
    def _homes(self) -> dict[str, PageSummary]:
        homes = {t.id: self._pages[t.page] for t in self._tables.values() if t.page}
        for page in self._pages.values():
            folder = posixpath.dirname(page.path)
            for name in page.embeds:
                if table := self.table(name, folder):
                    homes.setdefault(table.id, page)
        return homes

    @cached_property
    def _at_home(self) -> dict[str, list[str]]:
        pages = defaultdict(list)
        for table_id, page in self._homes.items():
            pages[page.path].append(table_id)
        return pages


def _received(
    settings: Settings, summaries: bytes, printed: Mapping[str, int] | None, cuts: Mapping[str, Cut]
) -> Catalog:
    return Catalog(settings, msgspec.json.decode(summaries, type=list[Summary]), printed, cuts)


def _splits(text: str, mark: str) -> list[tuple[str, str]]:
    """Returns the whole text, and then each way to cut it at the mark.

    Every cut must be tried, because a name may itself contain the mark.
    """
    cuts = [index for index, character in enumerate(text) if character == mark][:_MOST_CUTS]
    return [(text, ""), *((text[:cut], text[cut + 1 :]) for cut in reversed(cuts))]
