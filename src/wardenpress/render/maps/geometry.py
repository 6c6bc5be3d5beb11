"""Where things are in a map's drawing. A hex is 100 units wide."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple
from zlib import crc32

from wardenpress.model.maps.grid import Hex

WIDTH, HEIGHT = 100, 86
COLUMN_STEP = 75
Point = tuple[float, float]
_RIVER_SWAY = 15
_STEPS = 8


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom


def centre(at: Hex) -> tuple[int, int]:
    lower = HEIGHT // 2 if at.column % 2 == 0 else 0
    return WIDTH // 2 + COLUMN_STEP * (at.column - 1), HEIGHT * at.row - HEIGHT // 2 + lower


def around(point: Point, width: float, height: float) -> Box:
    x, y = point
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def enclosing(boxes: Sequence[Box], margin: float = 0) -> Box:
    """Its edges are whole numbers."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    near = (floor(min(edges) - margin) for edges in (lefts, tops))
    return Box(*near, *(ceil(max(edges) + margin) for edges in (rights, bottoms)))


def bounds(hexes: Sequence[Hex], margin: float = 0) -> Box:
    xs, ys = zip(*map(centre, hexes), strict=True)
    across, down = WIDTH / 2 + margin, HEIGHT / 2 + margin
    return Box(min(xs) - across, min(ys) - down, max(xs) + across, max(ys) + down)


def outline(at: Hex) -> str:
    x, y = centre(at)
    return f"M{x - 50} {y}l25-43h50l25 43-25 43h-50z"


def road_points(hexes: Sequence[Hex]) -> list[Point]:
    return [centre(at) for at in hexes]


def river_points(hexes: Sequence[Hex]) -> list[Point]:
    """It sways by an amount that depends only on where it is, so that rivers meet as they join."""
    centres = [centre(at) for at in hexes]
    points: list[Point] = [centres[0]]
    for (x, y), (next_x, next_y) in pairwise(centres):
        points += [((x + next_x) / 2, (y + next_y) / 2), (next_x, next_y)]
    return [(x + _sway(x, y), y + _sway(y, x)) for x, y in points]


def _sway(first: float, second: float) -> float:
    return crc32(f"{first:g} {second:g}".encode()) % (2 * _RIVER_SWAY + 1) - _RIVER_SWAY


def curve(points: Sequence[Point]) -> str:
    """A Catmull-Rom spline, which passes through every point."""
    padded = [points[0], *points, points[-1]]
    path = "M{:.0f} {:.0f}".format(*points[0])
    for before, start, end, after in zip(*(padded[skip:] for skip in range(4)), strict=False):
        first = (start[axis] + (end[axis] - before[axis]) / 6 for axis in (0, 1))
        second = (end[axis] - (after[axis] - start[axis]) / 6 for axis in (0, 1))
        path += "C" + " ".join(f"{value:.0f}" for value in (*first, *second, *end))
    return path


def along(points: Sequence[Point]) -> Iterator[Point]:
    """Close-set points on the straight lines between these, which `curve` keeps near."""
    for (x, y), (next_x, next_y) in pairwise(points):
        for step in range(_STEPS):
            yield x + (next_x - x) * step / _STEPS, y + (next_y - y) * step / _STEPS
