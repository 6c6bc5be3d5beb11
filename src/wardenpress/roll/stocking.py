"""A map's key. Each hex or point has its own seed, so that editing one leaves the others alone."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from wardenpress.dice import SeededRandom
from wardenpress.model.maps.contents import place_generator
from wardenpress.model.maps.region import TERRAIN, KeyEntry, Map
from wardenpress.model.project.catalog import Target
from wardenpress.model.project.library import Library
from wardenpress.model.rolls.rows import tables_reached
from wardenpress.model.table import Table
from wardenpress.roll.draw import Draw, RowDrawer
from wardenpress.roll.entries import entries_in_text
from wardenpress.roll.roller import Roller

_MARKS = re.compile(r"[*_`\[\]\\&<~]|\((?=\()")


def map_key(region: Map, library: Library, strings: Mapping[str, str]) -> list[KeyEntry]:
    """An entry for every location, of a map that has passed the check."""
    roller = _MapRoller(library, strings)
    stock = region.stock and library.catalog.target(region.stock.name, region.folder)
    is_unique = stock and any(table.unique for table in tables_reached([stock.id], library))
    entries = []
    for at, number, terrain, place, takes_stock in region.locations():
        seed = f"{region.seed} {at}"
        text = place.text if place else ""
        if stock and (is_unique or takes_stock):
            # A place's hex is stocked too, unseen, so that adding a place moves no other rows.
            roller.enter_hex(seed, terrain.name)
            stocked = roller.stock(stock)
            if takes_stock:
                text = stocked
            elif text != stocked:
                roller.leave_rows_spare()
        if place and "((" in place.text:
            roller.enter_hex(seed, terrain.name)
            parts = roller.roll(place_generator(region, at, place)).parts
            text = "".join(p if isinstance(p, str) else _as_markdown(p.text) for p in parts)
        name, hidden = (place.name, place.hidden) if place else ("", False)
        entries.append(KeyEntry(at, number, terrain.name, name, text, hidden))
    return entries


@dataclass
class _Pile:
    """The rows of a unique table, or of one of its columns, that no hex shows yet."""

    unused: set[int]
    spare: set[int] = field(default_factory=set)
    """These fell to hexes that have a place instead. They are used last."""
    blank: set[int] = field(default_factory=set)
    """These leave a hex empty, which any number of hexes may be."""


class _MapRoller(Roller):
    """Repeats no row of a unique table on the map until all have come up.

    A hex throws as it would alone. Only if that row is taken does it draw another, from numbers
    of its own, so its other rolls stay as they were.
    """

    def __init__(self, library: Library, strings: Mapping[str, str]) -> None:
        super().__init__(library, SeededRandom(), strings)
        self._piles: dict[tuple[str, int | None], _Pile] = {}
        self._seed = ""
        self._taken: list[tuple[_Pile, int]] = []

    def enter_hex(self, seed: str, terrain: str) -> None:
        self.restart(SeededRandom(seed), {TERRAIN: terrain} if terrain else {})
        self._seed, self._taken = seed, []

    def stock(self, target: Target) -> str:
        """The result as Markdown, in which each entry is still a link."""
        result = self.roll(self.library.table(target.id), target.column, target.variant)
        if result.status == "ignored":
            return ""
        text, written, after = result.text, "", 0
        for start, end, entry in entries_in_text(result, self.library):
            link = f"[[{entry.collection}/{entry.name}|{text[start:end]}]]"
            written, after = written + _as_markdown(text[after:start]) + link, end
        return written + _as_markdown(text[after:])

    def leave_rows_spare(self) -> None:
        for pile, row in self._taken:
            pile.spare.add(row)

    def draw_row(
        self, table: Table, column: int | None, drawer: RowDrawer, modifier: int, out: set[int]
    ) -> Draw | None:
        draw = super().draw_row(table, column, drawer, modifier, out)
        if not (table.unique and draw and draw.row is not None):
            return draw
        pile = self._pile(table, None if table.read == "across" else column)
        if draw.row not in pile.unused and draw.row not in pile.blank:
            for rows in filter(None, (pile.unused, pile.spare)):
                random = SeededRandom(f"{self._seed} {len(self._taken)}")
                if other := drawer.draw_among(random, modifier, rows - out):
                    draw = other
                    break
        for rows in (pile.unused, pile.spare):
            if draw.row is not None and draw.row in rows:
                rows.remove(draw.row)
                self._taken.append((pile, draw.row))
        return draw

    def _pile(self, table: Table, column: int | None) -> _Pile:
        if (table.id, column) not in self._piles:
            cells = slice(None) if column is None else slice(column, column + 1)
            blank = {index for index, row in enumerate(table.rows) if not any(row.cells[cells])}
            unused = set(range(len(table.rows))) - blank
            self._piles[table.id, column] = _Pile(unused, blank=blank)
        return self._piles[table.id, column]


def _as_markdown(text: str) -> str:
    return _MARKS.sub(r"\\\g<0>", text)
