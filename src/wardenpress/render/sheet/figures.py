"""The geometry of a sheet's two drawings, in millimetres."""

from math import cos, radians, sin, sqrt
from typing import Any

from wardenpress.model.journey.procedure import Watch
from wardenpress.render.sheet.parts.counters import clock_sectors

_HEX_SIDE = 10.0
_LEAST_KEY = 22
_MOST_ACROSS = 30
"""On very large paper the hexes grow instead."""


def hex_grid(width: float, height: float) -> dict[str, Any]:
    """Flat-topped hexes, numbered by column and then row, filling the width."""
    wanted = min(_HEX_SIDE, max(height, _LEAST_KEY) / 10)
    columns = min(round((width / wanted - 0.5) / 1.5), _MOST_ACROSS)
    side = width / (1.5 * columns + 0.5)
    tall = side * sqrt(3)
    rows = min(max(int((height - _LEAST_KEY) / tall - 0.5), 1), 99)
    hexes = []
    for column in range(columns):
        for row in range(rows):
            x, y = side * (1 + 1.5 * column), tall * (row + 0.5 + column % 2 / 2)
            corners = [
                (x + side * cos(a), y + side * sin(a)) for a in map(radians, range(0, 360, 60))
            ]
            number = f"{column + 1:02}{row + 1:02}"
            hexes.append((number, round(x, 2), round(y - tall / 2, 2), _points(corners)))
    used = round(tall * (rows + 0.5), 2)
    return {"width": width, "height": used, "below": max(height - used, 12), "hexes": hexes}


def clock_face(watches: tuple[Watch, ...]) -> list[dict[str, Any]]:
    """A sector for each Watch."""
    sectors = zip(clock_sectors(len(watches)), watches, strict=True)
    return [sector | {"title": watch.title, "night": watch.night} for sector, watch in sectors]


def _points(points: list[tuple[float, float]]) -> str:
    return " ".join(f"{x:.3f},{y:.3f}" for x, y in points)
