"""What a NAME.map.yaml says."""

import posixpath
from dataclasses import dataclass
from typing import NamedTuple

from wardenpress.model.maps.grid import Hex
from wardenpress.model.maps.symbols import Symbol
from wardenpress.model.mention import Mention

TERRAIN = "terrain"
"""The choice that a hex's terrain makes for the tables that are rolled in it."""


class Terrain(NamedTuple):
    name: str
    line: int
    colour: str
    symbol: Symbol | None


class MapPlace(NamedTuple):
    line: int
    name: str = ""
    icon: Symbol | None = None
    text: str = ""
    """Inline Markdown, with rolls."""
    hidden: bool = False


class KeyEntry(NamedTuple):
    """What is in a hex, once it is stocked."""

    at: Hex
    terrain: str
    name: str
    text: str
    """Inline Markdown, with no rolls left in it."""
    hidden: bool


@dataclass(frozen=True, slots=True)
class HexMap:
    id: str
    title: str
    file: str
    hexes: dict[Hex, Terrain]
    """The hexes are in the order of their numbers."""
    places: dict[Hex, MapPlace]
    roads: tuple[tuple[Hex, ...], ...] = ()
    """Each hex of a road or a river touches the next. Either may end just off the map."""
    rivers: tuple[tuple[Hex, ...], ...] = ()
    stock: Mention | None = None
    encounters: tuple[Mention, ...] = ()
    seed: str = ""
    journey: Mention | None = None
    scale: str = ""
    has_key: bool = True
    """False in the players' edition of a map with secrets, where places have only names."""

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.id)

    @property
    def terrains(self) -> list[Terrain]:
        """Returns the terrains that some hex has, in the legend's order."""
        return sorted(dict.fromkeys(self.hexes.values()), key=lambda terrain: terrain.line)

    @property
    def corner(self) -> Hex:
        """The last column and the last row."""
        return Hex(*(max(axis) for axis in zip(Hex(1, 1), *self.hexes, strict=True)))
