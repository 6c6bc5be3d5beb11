"""The patches of colour and the symbols that show the terrain around points and along paths."""

from collections.abc import Sequence
from itertools import product
from math import dist
from zlib import crc32

from wardenpress.render.maps.geometry import Box, Point, around

PATCH_RADIUS = 36
"""Neighbouring patches overlap, so together they make one shape with a scalloped edge."""
_ACROSS, _DOWN = 44, 38
_REACH = 110
_SYMBOL = 34, 28

Cell = tuple[int, int]


def share_out(lines: Sequence[tuple[bool, Sequence[Point]]]) -> list[list[Point]]:
    """Gives each line the patches of a loose lattice that are nearer to it than to another.

    A line that is marked as hidden gets only those that no other wants, so it leaves no hole.
    """
    claims: dict[Cell, tuple[bool, float, int]] = {}
    centres: dict[Cell, Point] = {}
    for index, (hidden, points) in enumerate(lines):
        for point in points:
            for cell in _cells_near(point):
                centre = centres.get(cell) or centres.setdefault(cell, _centre(*cell))
                if (away := dist(point, centre)) < _REACH:
                    claim = hidden, away, index
                    claims[cell] = min(claim, claims.get(cell, claim))
    _fill_holes(claims)
    shares: list[list[Point]] = [[] for _ in lines]
    for cell, (_, _, index) in claims.items():
        shares[index].append(_centre(*cell))
    return shares


def _fill_holes(claims: dict[Cell, tuple[bool, float, int]]) -> None:
    """A gap of a patch or two between terrains would look like a misprint."""
    shown = {cell: claim for cell, claim in claims.items() if not claim[0]}
    for (column, row), claim in shown.items():
        gap = next((n for n in (1, 2, 3) if (column + n, row) in shown), 0)
        claims |= {(column + n, row): claim for n in range(1, gap)}


def outline(patches: Sequence[Point]) -> str:
    radius = PATCH_RADIUS
    return "".join(f"M{x - radius} {y}a{radius} {radius} 0 1 1 0 .1z" for x, y in patches)


def symbol_box(patch: Point) -> Box | None:
    """A third of the patches are left bare, so that the lattice does not show."""
    return around(patch, *_SYMBOL) if _jitter(*patch, 1) else None


def _cells_near(point: Point) -> "product[Cell]":
    left, top, right, bottom = around(point, 2 * _REACH, 2 * _REACH)
    columns = range(int(left // _ACROSS), int(right // _ACROSS) + 1)
    return product(columns, range(int(top // _DOWN), int(bottom // _DOWN) + 1))


def _centre(column: int, row: int) -> Point:
    x = column * _ACROSS + row % 2 * _ACROSS // 2
    return x + _jitter(column, row, 5), row * _DOWN + _jitter(row, column, 5)


def _jitter(first: float, second: float, most: int) -> int:
    return crc32(f"{first} {second}".encode()) % (2 * most + 1) - most
