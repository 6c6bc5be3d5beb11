"""Shares a map's hexes out among as few sheets as keep them legible."""

from math import ceil
from typing import NamedTuple

from wardenpress.model.maps.grid import Hex
from wardenpress.model.maps.region import HexMap
from wardenpress.render.maps.geometry import COLUMN_STEP, HEIGHT, WIDTH

SMALLEST_HEX, LARGEST_HEX = 16, 42
"""In millimetres across. At the smallest, a hex's number is just over 5 points."""
_SPARE = 16
"""The drawing's own margins, in its units."""


class Tiling(NamedTuple):
    tiles: list[list[Hex]]
    """Neighbouring tiles share a column or a row, to be overlapped."""
    scale: float
    """Millimetres for each unit of the drawing."""


def tile(region: HexMap, width: float, height: float) -> Tiling:
    """`width` and `height` are the room on a sheet, in millimetres."""
    columns, rows = region.corner
    least = SMALLEST_HEX / WIDTH
    across = _runs(columns, int((width / least - _SPARE - WIDTH) / COLUMN_STEP) + 1)
    down = _runs(rows, int((height / least - _SPARE - HEIGHT / 2) / HEIGHT))
    wide = (len(across[0]) - 1) * COLUMN_STEP + WIDTH + _SPARE
    high = (len(down[0]) + 0.5) * HEIGHT + _SPARE
    tiles = (
        [at for column in in_columns for row in in_rows if (at := Hex(column, row)) in region.hexes]
        for in_rows in down
        for in_columns in across
    )
    return Tiling(list(filter(None, tiles)), min(width / wide, height / high, LARGEST_HEX / WIDTH))


def _runs(count: int, most: int) -> list[range]:
    """Runs of about one length, each of which starts where the last ended."""
    if count <= max(most, 2):
        return [range(1, count + 1)]
    step = ceil((count - 1) / ceil((count - 1) / max(most - 1, 1)))
    return [range(first, min(first + step, count) + 1) for first in range(1, count, step)]
