"""The tree of pages."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from wardenpress.model.settings import Settings
from wardenpress.model.summary import PageSummary


class Entry(NamedTuple):
    """A place in the tree. The root's key is empty."""

    key: str
    title: str
    url: str
    page: str
    """The page's path; empty for a folder without a page, which the site lists by itself."""
    has_children: bool = False


class Navigation:
    def __init__(self, pages: Iterable[PageSummary], settings: Settings) -> None:
        self._entries = {"": Entry("", settings.root.title, "index.html", "")}
        self._keys: dict[str, str] = {}
        self._children: dict[str, list[str]] = defaultdict(list)
        for page in pages:
            folder, name = posixpath.split(page.path)
            key = self._keys[page.path] = folder if name == "index.md" else page.path
            self._entries[key] = Entry(key, page.title, page.url, page.path)
            while folder not in self._entries:
                title = posixpath.basename(folder)
                self._entries[folder] = Entry(folder, title, f"{folder}/index.html", "")
                folder = posixpath.dirname(folder)
        for key in sorted(filter(None, self._entries)):
            self._children[posixpath.dirname(key)].append(key)

    def entry(self, key: str) -> Entry:
        return self._entries[key]._replace(has_children=key in self._children)

    def children(self, key: str) -> tuple[Entry, ...]:
        return tuple(map(self.entry, self._children.get(key, ())))

    def trail(self, path: str) -> tuple[Entry, ...]:
        key = self._keys.get(path, path)
        above = self.trail(posixpath.dirname(key)) if key else ()
        return (*above, self.entry(key)) if key in self._entries else above
