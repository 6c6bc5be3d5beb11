"""What a NAME.map.yaml says."""

import posixpath
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, replace
from typing import ClassVar, NamedTuple, Self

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


NO_TERRAIN = Terrain("", 0, "", None)
"""A point need not say what its terrain is."""


class MapPlace(NamedTuple):
    line: int
    name: str = ""
    icon: Symbol | None = None
    text: str = ""
    """Inline Markdown, with rolls."""
    hidden: bool = False


class Location(NamedTuple):
    """A hex or a point: something that has a number, and may have an entry in the key."""

    at: Hex | str
    """A point is known by its id."""
    number: str
    terrain: Terrain
    place: MapPlace | None
    takes_stock: bool


class KeyEntry(NamedTuple):
    """What is in a hex or at a point, once it is stocked."""

    at: Hex | str
    number: str
    terrain: str
    name: str
    text: str
    """Inline Markdown, with no rolls left in it."""
    hidden: bool


@dataclass(frozen=True, slots=True)
class Map(ABC):
    noun: ClassVar[str]
    """What one of its locations is called in addresses and in the names of interface strings."""

    id: str
    title: str
    file: str
    _: KW_ONLY
    stock: Mention | None = None
    encounters: tuple[Mention, ...] = ()
    seed: str = ""
    journey: Mention | None = None
    scale: str = ""
    has_key: bool = True
    """False in the players' edition of a map with secrets, where places have only names."""

    @abstractmethod
    def locations(self) -> Iterator[Location]:
        """Yields them in the order of their numbers."""

    @abstractmethod
    def without_key(self) -> Self:
        """Returns the map with nothing hidden on it, and no more of a place than its name."""

    @property
    def has_hidden(self) -> bool:
        return any(each.place and each.place.hidden for each in self.locations())

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.id)

    @property
    def terrains(self) -> list[Terrain]:
        """Returns the terrains that some location has, in the order in which they were named."""
        used = dict.fromkeys(each.terrain for each in self.locations())
        return sorted(used, key=lambda terrain: terrain.line)

    def anchor(self, at: Hex | str) -> str:
        """Returns the id of a location's entry in the key."""
        return f"{self.noun}-{at}"


@dataclass(frozen=True, slots=True)
class HexMap(Map):
    noun: ClassVar[str] = "hex"

    hexes: dict[Hex, Terrain]
    """The hexes are in the order of their numbers."""
    places: dict[Hex, MapPlace]
    roads: tuple[tuple[Hex, ...], ...] = ()
    """Each hex of a road or a river touches the next. Either may end just off the map."""
    rivers: tuple[tuple[Hex, ...], ...] = ()

    def locations(self) -> Iterator[Location]:
        for at, terrain in self.hexes.items():
            yield Location(at, str(at), terrain, self.places.get(at), at not in self.places)

    def without_key(self) -> Self:
        places = {
            at: place._replace(text="")
            for at, place in self.places.items()
            if not place.hidden and (place.name or place.icon)
        }
        return replace(self, places=places, stock=None, seed="", has_key=False)

    @property
    def corner(self) -> Hex:
        """The last column and the last row."""
        return Hex(*(max(axis) for axis in zip(Hex(1, 1), *self.hexes, strict=True)))
