"""Puts the names of points and the captions of paths where none of them covers another."""

import textwrap
from collections.abc import Iterable, Iterator
from itertools import chain
from math import atan2, ceil, cos, degrees, radians, sin
from typing import NamedTuple

from wardenpress.render.maps.geometry import Box, Point, around
from wardenpress.render.maps.labels import Occupied, text_size
from wardenpress.render.maps.point_layout import Curve

_NAME_SIZES = ((20, 16), (20, 10), (16, 12))
"""Type sizes to try, each with the number of letters to a line."""
_CAPTION_SIZES = ((16, 22), (16, 11), (13, 9))
_ALONG = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74)
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
_MOST_LINES = 4
_LINE_WIDTH = 10
_PIECE = 24


class Text(NamedTuple):
    lines: list[str]
    size: int
    box: Box
    """Before it is turned about its centre."""
    angle: float = 0
    """In degrees, clockwise."""
    is_on_line: bool = False

    def cover(self) -> list[Box]:
        """Returns upright boxes that between them cover it."""
        if not self.angle:
            return [self.box]
        (x, y), width, height = self.box.centre, self.box.width, self.box.height
        across, down = cos(radians(self.angle)), sin(radians(self.angle))
        count = ceil(width / _PIECE)
        piece = width / count
        sides = piece * abs(across) + height * abs(down), piece * abs(down) + height * abs(across)
        offsets = ((n + 0.5) * piece - width / 2 for n in range(count))
        return [around((x + each * across, y + each * down), *sides) for each in offsets]


class Lettering:
    """Text may lie across a line where it must, but never on a point or on other text."""

    def __init__(self, points: Iterable[Box], curves: Iterable[Curve]) -> None:
        self._taken, self._lines = Occupied(), Occupied()
        self._pieces = {
            curve: {around(point, _LINE_WIDTH, _LINE_WIDTH) for point in curve.points()}
            for curve in curves
        }
        for box in points:
            self._taken.add(box)
        for box in chain.from_iterable(self._pieces.values()):
            self._lines.add(box)

    def name(self, name: str, point: Box) -> Text | None:
        """A name with no room is left to the key, which has the point's number."""
        tried = list(_around_point(name, point))
        return self._clear(tried, set()) or self._across_lines(tried)

    def caption(self, name: str, caption: str, curve: Curve) -> Text | None:
        """It runs beside its path if it can, and otherwise stands on it."""
        sized = list(_wrapped([name, caption], _CAPTION_SIZES))
        beside = (each for text in sized for each in _beside(text, curve))
        upon = (_moved(text, curve.at(share)) for text in sized for share in _ALONG)
        return self._clear(beside, self._pieces[curve]) or self._across_lines(upon)

    def is_free(self, box: Box) -> bool:
        return not (self._taken.meets(box) or self._lines.meets(box))

    def _clear(self, tried: Iterable[Text], own: set[Box]) -> Text | None:
        def is_clear(text: Text) -> bool:
            return all(own.issuperset(self._lines.met_by(box)) for box in text.cover())

        return self._claim(filter(is_clear, tried))

    def _across_lines(self, tried: Iterable[Text]) -> Text | None:
        return self._claim(each._replace(is_on_line=True) for each in tried)

    def _claim(self, tried: Iterable[Text]) -> Text | None:
        for text in tried:
            if not any(map(self._taken.meets, cover := text.cover())):
                for box in cover:
                    self._taken.add(box)
                return text
        return None


def _wrapped(texts: list[str], sizes: Iterable[tuple[int, int]]) -> Iterator[Text]:
    for size, letters in sizes:
        lines = [line for t in texts for line in textwrap.wrap(t, letters, break_long_words=False)]
        if 0 < len(lines) <= _MOST_LINES and max(map(len, lines)) <= 3 * letters:
            yield Text(lines, size, around((0, 0), *text_size(lines, size)))


def _moved(text: Text, centre: Point) -> Text:
    return text._replace(box=around(centre, text.box.width, text.box.height))


def _around_point(name: str, point: Box) -> Iterator[Text]:
    x, y = point.centre
    for text in _wrapped([name], _NAME_SIZES):
        across = (point.width + text.box.width) / 2 + 1
        down = (point.height + text.box.height) / 2 + 1
        for dx, dy in _SIDES:
            # At a corner, a name is drawn in toward its round point.
            inward = point.width * 0.4 if dx and dy else 0
            yield _moved(text, (x + dx * (across - inward), y + dy * down))


def _beside(text: Text, curve: Curve) -> Iterator[Text]:
    """It is turned to follow the path, but never upside down."""
    for share in _ALONG[:5]:
        (x, y), (next_x, next_y) = curve.at(share), curve.at(share + 0.01)
        angle = round((degrees(atan2(next_y - y, next_x - x)) + 90) % 180 - 90)
        dx, dy = sin(radians(angle)), -cos(radians(angle))
        for away in (side * (text.box.height / 2 + _LINE_WIDTH * 0.7) for side in (1, -1)):
            yield _moved(text, (x + dx * away, y + dy * away))._replace(angle=angle)
