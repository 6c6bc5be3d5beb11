"""A hex map as the macros of templates/map.html see it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from markupsafe import Markup

from wardenpress.model.maps.grid import Hex
from wardenpress.model.maps.region import HexMap, Terrain
from wardenpress.model.maps.symbols import Symbol
from wardenpress.model.settings import RuleSet
from wardenpress.render.maps import geometry
from wardenpress.render.maps.drawing import MapDrawing, content_id, listed, printed_size, with_ids
from wardenpress.render.maps.geometry import Box, Point, around, centre
from wardenpress.render.maps.labels import Occupied, baselines, place_labels
from wardenpress.render.theme import Theme

_MARGIN = 8
_PATH_WIDTH = 7
_NUMBER_OFFSET, _NUMBER_WIDTH, _NUMBER_HEIGHT = 33, 26, 10


class HexDrawing(MapDrawing):
    def __init__(self, region: HexMap, theme: Theme, rule_set: RuleSet, players: bool) -> None:
        super().__init__(theme, rule_set)
        self.frame = geometry.bounds(list(region.hexes), _MARGIN)
        self.region = region
        self._places = {at: p for at, p in region.places.items() if not (players and p.hidden)}
        self._labels = place_labels(region, self.frame, players)
        self._covered, self._covered_openly = Occupied(), Occupied()
        for label in self._labels:
            self._covered.add(label.box)
            if not self._places[label.at].hidden:
                self._covered_openly.add(label.box)

    def svg(self, scale: float = 0, key_address: str | None = None) -> Markup:
        return self.part(list(self.region.hexes), scale)

    def part(self, hexes: Sequence[Hex], scale: float) -> Markup:
        """What one sheet of paper shows."""
        region, shown = self.region, dict.fromkeys(hexes)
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
            "name": content_id(region.id, frame),
            "frame": frame,
            "font": self._font,
            "symbols": with_ids(
                [*(t.symbol for t in terrains), *(p.icon for p in places.values())]
            ),
            "terrains": [
                {
                    "name": terrain.name,
                    "colour": terrain.colour,
                    "outline": "".join(map(geometry.outline, inside)),
                    "symbol": terrain.symbol and content_id(terrain.symbol),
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
            "icons": [
                (str(at), *centre(at), content_id(p.icon), p.hidden) for at, p in places.items()
            ],
            "labels": [
                (str(at), box, size, baselines(lines, size, box), self._places[at].hidden)
                for at, lines, size, box in self._labels
                if at in shown and frame.holds(box)
            ],
        }
        return Markup(self._theme.macros("map.html").drawing(view, printed_size(frame, scale)))

    def _legend_view(self) -> dict[str, object]:
        region, places = self.region, self._places
        icons: dict[Symbol, list[Hex]] = defaultdict(list)
        for at, place in places.items():
            if place.icon:
                icons[place.icon].append(at)
        return {
            "terrains": region.terrains,
            "icons": [
                (icon, listed(hexes), all(places[at].hidden for at in hexes))
                for icon, hexes in icons.items()
            ],
            "roads": listed(at for path in region.roads for at in path if at in region.hexes),
            "rivers": listed(at for path in region.rivers for at in path if at in region.hexes),
            "hidden": listed(at for at, place in places.items() if place.hidden and place.icon),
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


def _within(paths: Sequence[Sequence[Hex]], frame: Box) -> list[Sequence[Hex]]:
    return [path for path in paths if geometry.bounds(path).meets(frame)]
