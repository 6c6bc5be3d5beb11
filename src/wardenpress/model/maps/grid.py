"""Flat-topped hexes in columns. Even columns sit half a hex lower."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple


class Hex(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{self.column:02}{self.row:02}"

    @property
    def cube(self) -> tuple[int, int, int]:
        """Returns three coordinates that add up to 0, which make straight lines easy to draw."""
        down = self.row - (self.column + 1) // 2
        return self.column, down, -self.column - down


def parse_hex(text: str) -> Hex | None:
    """Reads a hex's number: `0302`, `03.02`, or `302` as a spreadsheet leaves it."""
    match = re.fullmatch(r"([0-9]{1,2})\.?([0-9]{2})", text.strip())
    return Hex(int(match[1]), int(match[2])) if match else None


def through(stops: Sequence[Hex]) -> tuple[Hex, ...]:
    """Returns the stops, with a straight line of hexes between any two that do not touch."""
    return (*stops[:1], *(each for pair in pairwise(stops) for each in _line(*pair)))


def _line(start: Hex, end: Hex) -> Iterator[Hex]:
    pairs = list(zip(start.cube, end.cube, strict=True))
    steps = max(abs(a - b) for a, b in pairs)
    for step in range(1, steps + 1):
        # The nudge picks the same side each time a line runs along an edge.
        nudged = zip(pairs, (1e-6, 2e-6, -3e-6), strict=True)
        exact = [a + (b - a) * step / steps + nudge for (a, b), nudge in nudged]
        cube = [round(each) for each in exact]
        cube[max(range(3), key=lambda axis: abs(cube[axis] - exact[axis]))] -= sum(cube)
        yield Hex(cube[0], cube[1] + (cube[0] + 1) // 2)
