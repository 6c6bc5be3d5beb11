"""Where a map's points stand in its drawing, and how its paths bend between them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count
from math import cos, dist, sin, sqrt
from statistics import median
from typing import NamedTuple
from zlib import crc32

from wardenpress.model.maps.points import MapPath, PointMap
from wardenpress.render.maps.geometry import Box, Point, around
from wardenpress.render.maps.labels import Occupied

ICON_RADIUS, PIN_RADIUS = 29, 16
_SPACING = 240
"""The usual distance from a point to its nearest neighbour, which leaves room for their labels."""
_LEAST_APART = 100
_LEAST_PLAN, _PLAN_PER_PIN = 720, 110
_BENDS = (0.07, -0.07, 0.22, -0.22, 0.4, -0.4, 0.62, -0.62)
"""How far a path's control point is tried to one side, as a share of the path's length."""
_STEP = 14
_GOLDEN_ANGLE = 2.39996


class Curve(NamedTuple):
    """A quadratic Bézier curve."""

    start: Point
    control: Point
    end: Point

    def at(self, share: float) -> Point:
        (ax, ay), (bx, by), (cx, cy) = self
        a, b, c = (1 - share) ** 2, 2 * share * (1 - share), share**2
        return a * ax + b * bx + c * cx, a * ay + b * by + c * cy

    def points(self, step: float = _STEP) -> list[Point]:
        steps = int(dist(self.start, self.end) / step) + 1
        return [self.at(n / steps) for n in range(steps + 1)]

    def __str__(self) -> str:
        return "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*sum(self, ()))


def drawn_centres(region: PointMap) -> dict[str, Point]:
    """The author's positions have no unit, so they are scaled until the labels have room."""
    given = [(point.x, point.y) for point in region.points.values()]
    if not given:
        return {}
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*given, strict=True))
    distinct = set(given)
    gaps = [min((dist(a, b) for b in distinct if b != a), default=1) for a in distinct]
    # One point far from the rest must not make a drawing that no one can print.
    widest = 3 * _SPACING * sqrt(len(given)) / (max(right - left, bottom - top) or 1)
    scale = min(_SPACING / median(gaps), widest)
    wanted = [((x - left) * scale, (y - top) * scale) for x, y in given]
    return dict(zip(region.points, _spread(wanted, _LEAST_APART), strict=True))


def plan_box(region: PointMap, ratio: float) -> Box:
    """Pins are all one size, so a plan with many of them is drawn larger."""
    side = max(_LEAST_PLAN, _PLAN_PER_PIN * sqrt(len(region.points)))
    return Box(0, 0, round(side * min(ratio, 1)) or 1, round(side / max(ratio, 1)) or 1)


def pinned_centres(region: PointMap, plan: Box) -> dict[str, tuple[Point, Point]]:
    """Gives each point's spot on the plan, and its pin's, which moves if pins would overlap."""
    spots = [(p.x * plan.width / 100, p.y * plan.height / 100) for p in region.points.values()]
    pins = zip(spots, _spread(spots, 2 * PIN_RADIUS + 2), strict=True)
    return dict(zip(region.points, pins, strict=True))


def _spread(wanted: Sequence[Point], apart: float) -> Iterator[Point]:
    """A point that is too near an earlier one moves outward along a spiral until it has room."""
    taken, tries = Occupied(), Counter[Point]()
    for x, y in wanted:
        # Points that crowd one spot go on from where the last of them found room.
        spot = x // apart, y // apart
        for turn in chain([0], count(tries[spot] + 1)):
            radius, angle = apart * sqrt(turn) / 3, turn * _GOLDEN_ANGLE
            centre = round(x + radius * cos(angle)), round(y + radius * sin(angle))
            if not taken.meets(around(centre, apart, apart)):
                break
        tries[spot] = max(turn, tries[spot])
        taken.add(around(centre, apart, apart))
        yield centre


def path_curves(paths: Sequence[MapPath], centres: Mapping[str, Point]) -> list[Curve]:
    """A path bends just enough to miss the points that it does not join, and any twin."""
    clearance = 2 * ICON_RADIUS + 24
    boxes = {at: around(centre, clearance, clearance) for at, centre in centres.items()}
    points, curves = Occupied(), []
    for box in boxes.values():
        points.add(box)
    twins = Counter(frozenset((path.start, path.end)) for path in paths)
    used: set[tuple[str, str, float]] = set()
    for path in paths:
        first, last = sorted((path.start, path.end))
        side = 1 if crc32(f"{first} {last}".encode()) % 2 else -1
        usable = _BENDS[2:] if twins[frozenset((first, last))] > 1 else _BENDS
        bends = [bend for bend in usable if (first, last, bend) not in used] or _BENDS
        tried = {bend: _bent(centres[first], centres[last], bend * side) for bend in bends}
        ends = {boxes[first], boxes[last]}
        bend = next((b for b in bends if _is_clear(tried[b], points, ends)), bends[0])
        used.add((first, last, bend))
        curves.append(tried[bend])
    return curves


def _is_clear(curve: Curve, points: Occupied, ends: set[Box]) -> bool:
    met = (points.met_by(around(each, 1, 1)) for each in curve.points(2 * _STEP))
    return all(box in ends for boxes in met for box in boxes)


def _bent(start: Point, end: Point, bend: float) -> Curve:
    across, down = end[0] - start[0], end[1] - start[1]
    control = start[0] + across / 2 - down * bend, start[1] + down / 2 + across * bend
    return Curve(start, control, end)
