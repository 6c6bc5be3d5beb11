"""Finds the entry that a link names."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable

from wardenpress.model.entries.entry import EntryPlace
from wardenpress.model.project.summary import TableSummary
from wardenpress.model.table import folded


def name_key(name: str) -> str:
    return " ".join(folded(name).replace("’", "'").split())


class EntryIndex:
    """A table with `from` only repeats entries, so links never lead to it."""

    def __init__(self, tables: Iterable[TableSummary]) -> None:
        self.places: dict[str, list[EntryPlace]] = defaultdict(list)
        self.at_page: dict[str, EntryPlace] = {}
        self.pages: dict[EntryPlace, str] = {}
        for table in (each for each in tables if each.derives != "from"):
            for row, (name, page) in enumerate(table.entries):
                place = EntryPlace(table.id, row, name)
                if page:
                    self.pages[place] = page
                if not page or self.at_page.setdefault(page, place) is place:
                    self.places[name_key(name)].append(place)

    def named(self, name: str, origin: str) -> tuple[EntryPlace, ...]:
        """The nearest entries for `Ghoul` or `bestiary/Ghoul`. Several mean that it is unclear."""
        found = self.places.get(name_key(name), [])
        for cut in () if found else (n for n, mark in enumerate(name) if mark in "/#"):
            ending = f"/{folded(name[:cut]).strip(' /')}"
            named = self.places.get(name_key(name[cut + 1 :]), ())
            within = [each for each in named if f"/{folded(each.table)}".endswith(ending)]
            exact = [each for each in within if f"/{folded(each.table)}" == ending]
            found = found or exact or within

        def nearness(place: EntryPlace) -> tuple[bool, int, bool]:
            folder = posixpath.dirname(place.table) + "/"
            shared = posixpath.commonprefix([folder, origin]).count("/")
            return place.table == origin, shared, origin.startswith(folder.lstrip("/"))

        best = max(map(nearness, found), default=None)
        return tuple(each for each in found if nearness(each) == best)
