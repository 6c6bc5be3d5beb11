"""Shares a map out among as few sheets as keep it legible."""

from math import ceil
from typing import Generic, NamedTuple, TypeVar

from wardenpress.model.maps.grid import Hex
from wardenpress.model.maps.region import HexMap
from wardenpress.render.maps.geometry import COLUMN_STEP, HEIGHT, WIDTH, Box
from wardenpress.render.maps.point_drawing import PointDrawing

SMALLEST_HEX, LARGEST_HEX = 16, 42
"""In millimetres across. At the smallest, a hex's number is just over 5 points."""
SMALLEST_SCALE = 0.14
"""For a map of points, whose names are then about 8 points."""
_SPARE = 16
"""The drawing's own margins, in its units."""


_OVERLAP = 220
"""Sheets of a map of points share this many units, so that every label is whole on one."""
T = TypeVar("T")


class Tiling(NamedTuple, Generic[T]):
    tiles: list[T]
    """Neighbouring tiles share a strip, to be overlapped."""
    scale: float
    """Millimetres for each unit of the drawing."""


def tile_points(drawing: PointDrawing, width: float, height: float) -> Tiling[Box]:
    """A plan is never divided. Sheets that would have no point on them are left out."""
    frame, least = drawing.frame, 0 if drawing.plan else SMALLEST_SCALE
    across = _spans(frame.left, frame.width, width, least)
    down = _spans(frame.top, frame.height, height, least)
    tiles = [Box(left, top, right, bottom) for top, bottom in down for left, right in across]
    scale = min(width / tiles[0].width, height / tiles[0].height, LARGEST_HEX / WIDTH)
    used = [each for each in tiles if any(each.meets(pin.box) for pin in drawing.pins)]
    return Tiling(used or tiles, scale)


def _spans(start: float, length: float, room: float, least: float) -> list[tuple[float, float]]:
    if length * least <= room:
        return [(start, start + length)]
    count = ceil((length - _OVERLAP) / max(room / least - _OVERLAP, _OVERLAP))
    step = ceil((length - _OVERLAP) / count)
    return [(start + n * step, start + (n + 1) * step + _OVERLAP) for n in range(count)]


def tile_hexes(region: HexMap, width: float, height: float) -> Tiling[list[Hex]]:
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
