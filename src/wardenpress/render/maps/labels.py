"""Puts the names of places where they cover no icon and no other name."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import east_asian_width

from wardenpress.model.maps.grid import Hex
from wardenpress.model.maps.region import HexMap
from wardenpress.render.maps.geometry import WIDTH, Box, around, centre

ICON_WIDTH, ICON_HEIGHT = 52, 40
_LINE_HEIGHT = 1.1
_SIZES = ((16, 14), (14, 11), (11, 11))
"""Type sizes to try, each with the number of letters to a line."""
_LETTER = 0.54
"""In ems: a little more than the mean of a bold face, since the theme's font is not known here."""
_PADDING = 3


class Label(NamedTuple):
    at: Hex
    lines: list[str]
    size: int
    box: Box


class Occupied:
    """Boxes, filed by area so that a large map takes no longer for each one."""

    def __init__(self) -> None:
        self._boxes: dict[tuple[int, int], list[Box]] = defaultdict(list)

    def add(self, box: Box) -> None:
        for area in _areas(box):
            self._boxes[area].append(box)

    def meets(self, box: Box) -> bool:
        return any(self.met_by(box))

    def met_by(self, box: Box) -> Iterator[Box]:
        return (other for area in _areas(box) for other in self._boxes[area] if box.meets(other))


def place_labels(region: HexMap, frame: Box, players: bool) -> list[Label]:
    """A name with no room is left to the key. Hidden names go last, so they move no others."""
    occupied, labels = Occupied(), []
    for hidden in (False,) if players else (False, True):
        places = {at: place for at, place in region.places.items() if place.hidden == hidden}
        for at in (at for at, place in places.items() if place.icon):
            occupied.add(around(centre(at), ICON_WIDTH, ICON_HEIGHT))
        for at, place in places.items():
            tried = _candidates(at, place.name) if place.name else ()
            fitting = (each for each in tried if frame.holds(each.box))
            if label := next((each for each in fitting if not occupied.meets(each.box)), None):
                occupied.add(label.box)
                labels.append(label)
    return labels


def _candidates(at: Hex, name: str) -> Iterator[Label]:
    x, y = centre(at)
    for size, letters in _SIZES:
        lines = textwrap.wrap(name, letters, break_long_words=False)
        width, height = text_size(lines, size)
        down, across = (ICON_HEIGHT + height) / 2, (ICON_WIDTH + width) / 2
        inward = max(0, (width - WIDTH) / 2)
        shifts = [(dx, dy) for dy in (down, -down) for dx in (0, inward, -inward)]
        for dx, dy in (*shifts, (across, 0), (-across, 0)):
            yield Label(at, lines, size, around((x + dx, y + dy), width, height))


def text_size(lines: list[str], size: int) -> tuple[float, float]:
    return max(map(_ems, lines)) * size + 2 * _PADDING, len(lines) * size * _LINE_HEIGHT + 2


def baselines(lines: list[str], size: int, box: Box) -> list[tuple[str, float]]:
    first = box.top + 1 + size * 0.86
    return [(line, round(first + n * size * _LINE_HEIGHT, 1)) for n, line in enumerate(lines)]


def _ems(text: str) -> float:
    return sum(1 if east_asian_width(c) in "WF" else _LETTER * (1 + c.isupper() / 4) for c in text)


def _areas(box: Box) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = (int(edge // WIDTH) for edge in box)
    return ((x, y) for x in range(left, right + 1) for y in range(top, bottom + 1))
