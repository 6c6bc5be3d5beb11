"""A map as the macros of templates/map.html see it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from zlib import crc32

from markupsafe import Markup

from wardenpress.model.maps.grid import Hex
from wardenpress.model.maps.region import HexMap, Terrain
from wardenpress.model.maps.symbols import Symbol
from wardenpress.model.settings import Settings
from wardenpress.render.fonts import family_list
from wardenpress.render.maps import geometry
from wardenpress.render.maps.geometry import Box, Point, around, centre
from wardenpress.render.maps.labels import LINE_HEIGHT, Occupied, place_labels
from wardenpress.render.print_styles import font_stacks
from wardenpress.render.theme import Theme

_MARGIN = 8
_PATH_WIDTH = 7
_NUMBER_OFFSET, _NUMBER_WIDTH, _NUMBER_HEIGHT = 33, 26, 10


class MapDrawing:
    """For the `players`, hidden places are not in the drawing at all."""

    def __init__(
        self, region: HexMap, theme: Theme, settings: Settings, players: bool = False
    ) -> None:
        self.frame = geometry.bounds(list(region.hexes), _MARGIN)
        self._region = region
        self._font = family_list(font_stacks(settings.rule_set(region.id).look.fonts).table)
        self._macros = theme.macros("map.html")
        self._places = {at: p for at, p in region.places.items() if not (players and p.hidden)}
        self._labels = place_labels(region, self.frame, players)
        self._covered, self._covered_openly = Occupied(), Occupied()
        for label in self._labels:
            self._covered.add(label.box)
            if not self._places[label.at].hidden:
                self._covered_openly.add(label.box)

    def svg(self, hexes: Sequence[Hex] | None = None, scale: float = 0) -> Markup:
        """The whole map, or one sheet's hexes. A `scale` is in millimetres for each unit."""
        region = self._region
        shown = dict.fromkeys(region.hexes if hexes is None else hexes)
        frame = geometry.bounds(list(shown), _MARGIN)
        terrains: dict[Terrain, list[Hex]] = defaultdict(list)
        for at in shown:
            terrains[region.hexes[at]].append(at)
        places = {at: place for at, place in self._places.items() if at in shown and place.icon}
        # A hex with a hidden place keeps its terrain's symbol, for the players' view to show.
        bare = {at for at, place in places.items() if not place.hidden}
        rivers = [geometry.river_points(path) for path in _within(region.rivers, frame)]
        roads = [geometry.road_points(path) for path in _within(region.roads, frame)]
        numbers = {at: box for at in shown if (box := self._number_box(at))}
        view = {
            "title": region.title,
            "name": _id(region.id, frame),
            "frame": frame,
            "font": self._font,
            "symbols": _with_ids(
                [*(t.symbol for t in terrains), *(p.icon for p in places.values())]
            ),
            "terrains": [
                {
                    "name": terrain.name,
                    "colour": terrain.colour,
                    "outline": "".join(map(geometry.outline, inside)),
                    "symbol": terrain.symbol and _id(terrain.symbol),
                    "centres": [
                        (*centre(at), at in places and str(at)) for at in inside if at not in bare
                    ],
                }
                for terrain, inside in terrains.items()
            ],
            "rivers": "".join(map(geometry.curve, rivers)),
            "roads": "".join(map(geometry.curve, roads)),
            "numbers": [
                (str(at), centre(at)[0], int(box.bottom) - 1, self._covered.meets(box))
                for at, box in numbers.items()
            ],
            "crossed_numbers": _crossed(numbers.values(), [*rivers, *roads]),
            "icons": [(str(at), *centre(at), _id(p.icon), p.hidden) for at, p in places.items()],
            "labels": [
                (str(at), box, size, _baselines(lines, size, box), self._places[at].hidden)
                for at, lines, size, box in self._labels
                if at in shown and frame.holds(box)
            ],
        }
        size = {"width": f"{frame.width * scale:.1f}mm", "height": f"{frame.height * scale:.1f}mm"}
        return Markup(self._macros.drawing(view, size if scale else {}))

    def legend(self) -> Markup:
        return Markup(self._macros.legend(self._legend))

    @property
    def legend_length(self) -> int:
        return sum(
            len(each) if isinstance(each, list) else bool(each) for each in self._legend.values()
        )

    @cached_property
    def _legend(self) -> dict[str, object]:
        region, places = self._region, self._places
        icons: dict[Symbol, list[Hex]] = defaultdict(list)
        for at, place in places.items():
            if place.icon:
                icons[place.icon].append(at)
        return {
            "terrains": region.terrains,
            "icons": [
                (icon, _listed(hexes), all(places[at].hidden for at in hexes))
                for icon, hexes in icons.items()
            ],
            "roads": _listed(at for path in region.roads for at in path if at in region.hexes),
            "rivers": _listed(at for path in region.rivers for at in path if at in region.hexes),
            "hidden": _listed(at for at, place in places.items() if place.hidden and place.icon),
            "scale": region.scale,
        }

    def _number_box(self, at: Hex) -> Box | None:
        """At the hex's top, or at its foot if a name is there."""
        x, y = centre(at)
        for offset in (-_NUMBER_OFFSET, _NUMBER_OFFSET):
            box = around((x, y + offset), _NUMBER_WIDTH, _NUMBER_HEIGHT)
            if not self._covered_openly.meets(box):
                return box
        return None


def _crossed(boxes: Iterable[Box], paths: Iterable[Sequence[Point]]) -> list[Box]:
    drawn = Occupied()
    for path in paths:
        for point in geometry.along(path):
            drawn.add(around(point, _PATH_WIDTH, _PATH_WIDTH))
    return [box for box in boxes if drawn.meets(box)]


def _listed(hexes: Iterable[Hex]) -> str:
    return " ".join(dict.fromkeys(map(str, hexes)))


def _within(paths: Sequence[Sequence[Hex]], frame: Box) -> list[Sequence[Hex]]:
    return [path for path in paths if geometry.bounds(path).meets(frame)]


def _with_ids(symbols: Sequence[Symbol | None]) -> dict[str, Symbol]:
    return {_id(symbol): symbol for symbol in symbols if symbol}


def _id(*content: object) -> str:
    """The same for the same content, so that two maps on one page cannot mix theirs up."""
    return f"map-{crc32(repr(content).encode()):x}"


def _baselines(lines: list[str], size: int, box: Box) -> list[tuple[str, float]]:
    first = box.top + 1 + size * 0.86
    return [(line, round(first + n * size * LINE_HEIGHT, 1)) for n, line in enumerate(lines)]
