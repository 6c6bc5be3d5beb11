"""The tree of pages: by folder, unless a page names its parent."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from wardenpress import limits
from wardenpress.markup.anchors import slug
from wardenpress.model.project.summary import PageSummary
from wardenpress.model.settings import Settings
from wardenpress.model.wording import title_from_name

_FOLDER_PAGES = ("index", "_index", "readme")


class NavEntry(NamedTuple):
    """A place in the tree. Its key is a folder or a page's path; the root's is empty."""

    key: str
    title: str
    url: str
    page: str
    """The page's path; empty for a folder without a page, which the site lists by itself."""
    has_children: bool = False
    is_secret: bool = False


def _stem(path: str) -> str:
    return posixpath.splitext(posixpath.basename(path))[0].lower()


def is_folder_page(path: str) -> bool:
    return _stem(path) in _FOLDER_PAGES


def place_pages(pages: Iterable[PageSummary]) -> dict[str, PageSummary]:
    """Pages by path. A README, or a page whose permalink is `/`, stands in for a missing index."""
    placed = {page.path: page for page in pages}
    urls = {page.url for page in placed.values()}
    homes = [page for page in placed.values() if "index.html" in page.redirects]
    for page in (*homes, *(each for each in placed.values() if is_folder_page(each.path))):
        folder = "" if "index.html" in page.redirects else posixpath.dirname(page.path)
        if (url := posixpath.join(folder, "index.html")) not in urls:
            urls.add(url)
            placed[page.path] = page._replace(url=url, redirects=(page.url, *page.redirects))
    return placed


class Navigation:
    def __init__(self, pages: Iterable[PageSummary], settings: Settings) -> None:
        self._pages = {page.path: page for page in pages}
        self._entries = {"": NavEntry("", settings.root.title, "index.html", "")}
        self._keys: dict[str, str] = {}
        self._parents: dict[str, str] = {}
        self._children: dict[str, list[str]] = defaultdict(list)
        rule_sets = {each.folder: each.title for each in settings.rule_sets}
        for folder in (*rule_sets, *map(posixpath.dirname, self._pages)):
            while folder not in self._entries:
                title = rule_sets.get(folder) or title_from_name(folder)
                self._entries[folder] = NavEntry(folder, title, f"{folder}/index.html", "")
                folder = posixpath.dirname(folder)
        for page in sorted(self._pages.values(), key=lambda each: not _is_index(each)):
            key = self._keys[page.path] = self._key(page)
            title = rule_sets.get(key) or (page.title if key else settings.root.title)
            self._entries[key] = NavEntry(key, title, page.url, page.path, is_secret=page.is_secret)
        self._parents = {key: posixpath.dirname(key) for key in self._entries if key}
        self._menu_places: dict[str, int] = {}
        self._apply_menu()
        self._apply_named_parents()
        self._list_children(rule_sets)

    def entry(self, key: str) -> NavEntry:
        return self._entries[key]._replace(has_children=key in self._children)

    def children(self, key: str) -> tuple[NavEntry, ...]:
        return tuple(map(self.entry, self._children.get(key, ())))

    def trail(self, path: str) -> tuple[NavEntry, ...]:
        """The entries from the root down to a page, or to the nearest folder above the path."""
        key = self._keys.get(path, path.strip("/"))
        while key not in self._entries:
            key = posixpath.dirname(key)
        return tuple(map(self.entry, reversed(self._ancestry(key))))

    def folders(self) -> Iterable[NavEntry]:
        return (entry for key, entry in self._entries.items() if key not in self._pages)

    def _ancestry(self, key: str) -> list[str]:
        """The key, then its parent's, and so on up to the root."""
        keys = [key]
        while keys[-1]:
            keys.append(self._parents[keys[-1]])
        return keys

    def _key(self, page: PageSummary) -> str:
        """A folder's page is its index, or else the page of the same name beside it."""
        beside = posixpath.splitext(page.path)[0]
        folder = self._entries.get(posixpath.dirname(page.url) if _is_index(page) else beside)
        return folder.key if folder and not folder.page else page.path

    def _apply_menu(self) -> None:
        """Follows an old menu. Each entry is moved once, under those before it, so none loops."""
        sections: dict[tuple[str, ...], str] = {(): ""}
        listed = [p for p in self._pages.values() if p.menu_place and self._keys[p.path]]
        listed.sort(key=lambda page: page.menu_place)
        for page in listed:
            titles = page.menu_sections
            for within in (titles[:depth] for depth in range(1, len(titles) + 1)):
                if within not in sections:
                    members = [p for p in listed if p.menu_sections[: len(within)] == within]
                    sections[within] = self._menu_section(within, members)
                    self._place(sections[within], sections[within[:-1]], page.menu_place)
            self._place(self._keys[page.path], sections[titles], page.menu_place)

    def _place(self, key: str, parent: str, place: int) -> None:
        if key not in self._menu_places:
            self._parents[key], self._menu_places[key] = parent, place

    def _menu_section(self, titles: tuple[str, ...], members: list[PageSummary]) -> str:
        """The folder that holds a section's pages, or else a folder that is made for it."""
        key = posixpath.commonpath([posixpath.dirname(page.path) for page in members])
        if not key or key in self._menu_places:
            key = "-".join(filter(None, map(slug, titles)))[:100] or "section"
            while key in self._entries:
                key += "-pages"
        entry = self._entries.get(key) or NavEntry(key, "", f"{key}/index.html", "")
        self._entries[key] = entry._replace(title=titles[-1])
        return key

    def _apply_named_parents(self) -> None:
        """Jekyll's `parent` and `grand_parent` are titles. Of several matches, the nearest wins."""
        titled = defaultdict(list)
        for page in self._pages.values():
            titled[page.title.casefold(), ""].append(page)
            if page.parent:
                titled[page.title.casefold(), page.parent.casefold()].append(page)
        for page in self._pages.values():
            key, title = self._keys[page.path], page.parent.casefold()
            named = titled.get((title, page.grand_parent.casefold())) or titled.get((title, ""), [])
            for parent in sorted(named[:50], key=lambda other: -_shared(other.path, page.path)):
                ancestry = self._ancestry(self._keys[parent.path])
                if key not in ancestry and len(ancestry) < limits.NAVIGATION_DEPTH:
                    self._parents[key] = ancestry[0]
                    break

    def _list_children(self, rule_sets: dict[str, str]) -> None:
        """Leaves out hidden pages, and folders whose pages have all found other parents."""
        shown = {self._keys[path] for path, page in self._pages.items() if page.listed}
        hidden = set(self._keys.values()) - shown
        kept = {key for each in (*self._keys.values(), *rule_sets) for key in self._ancestry(each)}
        listed = {key for each in (*shown, *rule_sets) for key in self._ancestry(each)}
        self._entries = {key: each for key, each in self._entries.items() if key in kept or not key}
        # A folder that only holds hidden pages is still on their trail, so it must be reachable.
        for key in sorted((listed | (kept - hidden)) - {""}, key=self._order):
            self._children[self._parents[key]].append(key)

    def _order(self, key: str) -> tuple[int, float, list[str | int], str]:
        if key in self._menu_places:
            return -1, self._menu_places[key], [], key
        page = self._pages.get(self._entries[key].page)
        order = page.order if page else ""
        is_number = bool(re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]+)?", order))
        name = order if order and not is_number else posixpath.splitext(posixpath.basename(key))[0]
        parts = re.split("([0-9]{1,15})", name.casefold())
        natural = [int(part) if index % 2 else part for index, part in enumerate(parts)]
        return 0 if is_number else 1 if order else 2, float(order) if is_number else 0, natural, key


def _is_index(page: PageSummary) -> bool:
    return posixpath.basename(page.url) == "index.html"


def _shared(path: str, other: str) -> int:
    return len(posixpath.commonprefix([path, other]))
