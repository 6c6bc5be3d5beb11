"""A map of named points and the paths between them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from wardenpress.model.maps.region import Location, Map, MapPlace, Terrain
from wardenpress.model.maps.symbols import TerrainStyle, line_styles, terrain_styles
from wardenpress.model.mention import Mention

_LENGTH_KEYS, _KIND_KEYS = ("distance", "length"), ("path", "kind")


class MapPoint(NamedTuple):
    place: MapPlace
    x: float
    y: float
    terrain: Terrain


class Detail(NamedTuple):
    """One of the author's own keys on a path, such as `distance: long`."""

    name: str
    value: str
    line: int

    @property
    def words(self) -> str:
        """Returns what a reader is told: `ascending: yes` reads "ascending", and no is silent."""
        name, value = self.name.replace("_", " "), self.value.replace("_", " ")
        if value in ("yes", "no"):
            return name if value == "yes" else ""
        needs_name = value[:1].isdigit() and self.name not in _LENGTH_KEYS
        return f"{name} {value}" if needs_name else value


class MapPath(NamedTuple):
    line: int
    start: str
    end: str
    details: tuple[Detail, ...] = ()
    back: tuple[Detail, ...] = ()
    """These take the place of details with the same names, from the end to the start."""
    name: str = ""
    text: str = ""
    hidden: bool = False

    def details_from(self, point: str) -> list[Detail]:
        changed = self.back if point == self.end else ()
        return list({each.name: each for each in (*self.details, *changed)}.values())

    def words_from(self, point: str) -> str:
        """Returns its name and all its details, for a party that leaves from that point."""
        words = (self.name, *(each.words for each in self.details_from(point)))
        return ", ".join(filter(None, words))

    @property
    def kind(self) -> str:
        """Returns the words for what sort of way it is, which decide how its line is drawn."""
        named = (each.words for each in self.details if each.name in _KIND_KEYS)
        drawn = (each.words for each in self.details if each.words.casefold() in line_styles())
        return next(named, "") or next(drawn, "")

    @property
    def caption(self) -> str:
        """Returns its length and its kind, or its first other details in place of either."""
        lengths = [each.words for each in self.details if each.name in _LENGTH_KEYS]
        words = [*lengths, self.kind, *(each.words for each in self.details)]
        return ", ".join(list(dict.fromkeys(filter(None, words)))[:2])

    @property
    def ground(self) -> TerrainStyle | None:
        """Returns the terrain that one of its details names, if any does."""
        styles = (terrain_styles().get(each.value.casefold()) for each in self.details)
        return next(filter(None, styles), None)


@dataclass(frozen=True, slots=True)
class PointMap(Map):
    noun: ClassVar[str] = "place"

    points: dict[str, MapPoint]
    """They are under their ids, in the order of their numbers."""
    paths: tuple[MapPath, ...] = ()
    picture: Mention | None = None
    """The address of the author's plan. With it, positions are in per cent of its size."""

    def locations(self) -> Iterator[Location]:
        for number, (at, point) in enumerate(self.points.items(), 1):
            yield Location(at, str(number), point.terrain, point.place, not point.place.text)

    @property
    def has_hidden(self) -> bool:
        return any(map(self.hides, self.paths)) or any(p.place.hidden for p in self.points.values())

    def hides(self, path: MapPath) -> bool:
        """Says whether the path is hidden itself, or leads to a hidden point."""
        return path.hidden or any(self.points[at].place.hidden for at in (path.start, path.end))

    def without_hidden(self) -> Self:
        """The picture goes too, since it would show what is hidden."""
        if not self.has_hidden:
            return self
        points = {at: point for at, point in self.points.items() if not point.place.hidden}
        paths = tuple(path for path in self.paths if not self.hides(path))
        return replace(self, points=points, paths=paths, picture=None)

    def without_key(self) -> Self:
        known = self.without_hidden()
        points = {at: p._replace(place=p.place._replace(text="")) for at, p in known.points.items()}
        paths = tuple(path._replace(text="") for path in known.paths)
        return replace(known, points=points, paths=paths, stock=None, seed="", has_key=False)

    def exits(self) -> dict[str, list[tuple[str, MapPath]]]:
        """Returns the paths that leave each point, each with the point that it leads to."""
        found: dict[str, list[tuple[str, MapPath]]] = defaultdict(list)
        for path in self.paths:
            found[path.start].append((path.end, path))
            found[path.end].append((path.start, path))
        return found


def point_id(name: str) -> str:
    """Addresses and stored journeys use it, so it does not change when points are added."""
    return re.sub(r"[\W_]+", "_", name.casefold().replace("'", "").replace("’", "")).strip("_")
