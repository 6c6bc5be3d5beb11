"""Arranges pieces on one panel, in the author's order and as low as they will go. In ems.

A panel is 24 units wide. Pieces run down one column and then the next, and a piece that
spans columns starts them afresh below it, as a headline does in a newspaper.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from wardenpress.press.screen.shapes import Piece, Shape, Shaper

UNITS = 24
GAP = 1.1
"""Between blocks; `GUTTER` is between columns."""
GUTTER = 1.4
_NARROWEST_COLUMN = 11.0
_BROKEN_COLUMNS = 5.0
_MOST_AIR, _MOST_GAP = 0.6, 1.3

Divisions = Mapping[int, tuple[int, ...]]
"""For each width in units, the widths that its first column may have."""
ONE_COLUMN: Divisions = {}
HALVES: Divisions = {24: (12,)}
THIRDS: Divisions = {24: (8, 16), 16: (8,)}
UNEQUAL: Divisions = {
    24: (12, 8, 16, 10, 14, 7, 9),
    17: (8, 9, 10),
    16: (8, 7, 9),
    15: (7, 8),
    14: (7,),
}
ANY: Divisions = {**UNEQUAL, 24: (*UNEQUAL[24], 6, 18), 18: (6, 12), 12: (6,)}


class Placed(NamedTuple):
    piece: Piece
    shape: Shape
    air: float = 0
    """Added to the height of each of its rows."""

    @property
    def height(self) -> float:
        return self.shape.height

    @property
    def give(self) -> float:
        return self.shape.airy_rows * _MOST_AIR


class Band(NamedTuple):
    """Two stacks side by side."""

    left: Stack
    right: Stack

    @property
    def height(self) -> float:
        return max(self.left.height, self.right.height)

    @property
    def give(self) -> float:
        return max(self, key=lambda stack: stack.height).give


class Stack(NamedTuple):
    width: float
    items: tuple[Placed | Band, ...]
    gap: float = GAP

    @property
    def height(self) -> float:
        return sum(item.height + GAP for item in self.items) - GAP

    @property
    def give(self) -> float:
        """How much taller it can be made before it looks loose."""
        return sum(item.give + _MOST_GAP for item in self.items) - _MOST_GAP

    def stretched(self, height: float) -> Stack:
        """With spare height shared among rows and gaps, so that columns end level."""
        share = min(1, max(0, height - self.height) / self.give) if self.give > 0 else 0
        items: list[Placed | Band] = []
        for item in self.items:
            if isinstance(item, Placed):
                items.append(item._replace(air=share * _MOST_AIR))
            else:
                last = item is self.items[-1]
                used = self.height + share * self.give
                room = item.height + share * item.give + (max(0, height - used) if last else 0)
                items.append(Band(item.left.stretched(room), item.right.stretched(room)))
        return Stack(self.width, tuple(items), GAP + share * _MOST_GAP)


class Packer:
    """Ranges of pieces are `start` to `stop`, and heights within include one gap below.

    `care` is how far ugly shapes and broken-up columns count as extra height.
    """

    def __init__(
        self,
        shaper: Shaper,
        pieces: Sequence[Piece],
        width: float,
        care: float,
        divisions: Divisions = ANY,
    ) -> None:
        self._shaper, self._pieces, self._care = shaper, pieces, care
        self._widths = [(width + GUTTER) * units / UNITS - GUTTER for units in range(UNITS + 1)]
        self._divisions = {
            units: [a for a in firsts if self._widths[min(a, units - a)] >= _NARROWEST_COLUMN]
            for units, firsts in divisions.items()
        }
        self._one = cache(self._one_piece)
        self._stack = cache(self._lowest_stack)
        self._band = cache(self._lowest_band)

    def height(self, start: int, stop: int) -> float:
        return self._stack(start, stop, UNITS, True)[0] - GAP

    def arrange(self, start: int, stop: int, units: int = UNITS) -> Stack:
        items: list[Placed | Band] = []
        while start < stop:
            spanning = self._stack(start, stop, units, not items)[1]
            if spanning > start:
                _, middle, first = self._band(start, spanning, units)
                left = self.arrange(start, middle, first)
                items.append(Band(left, self.arrange(middle, spanning, units - first)))
            if spanning < stop:
                piece = self._pieces[spanning]
                items.append(Placed(piece, self._shaper.shape(piece, self._widths[units])))
            start = spanning + 1
        return Stack(self._widths[units], tuple(items))

    def _one_piece(self, index: int, units: int) -> float:
        shape = self._shaper.shape(self._pieces[index], self._widths[units])
        return shape.height + self._care * shape.ugliness + GAP

    def _lowest_stack(self, start: int, stop: int, units: int, at_top: bool) -> tuple[float, int]:
        """The height, and the first piece that takes the whole width."""
        if start >= stop:
            return 0, stop
        best = self._one(start, units) + self._stack(start + 1, stop, units, False)[0], start
        for spanning in range(start + 2, stop + 1) if self._divisions.get(units) else ():
            height = self._band(start, spanning, units)[0]
            if spanning < stop or not at_top:
                height += self._care * _BROKEN_COLUMNS
            if spanning < stop and height < best[0]:
                below = self._stack(spanning + 1, stop, units, False)[0]
                height += self._one(spanning, units) + below
            if height < best[0]:
                best = height, spanning
        return best

    def _lowest_band(self, start: int, stop: int, units: int) -> tuple[float, int, int]:
        """The height, the first piece on the right, and the width of the left."""
        best = inf, start + 1, 0
        for first in self._divisions[units]:
            low, high = start + 1, stop - 1
            # The left grows as the right shrinks, so the lowest is where they cross.
            while low <= high:
                middle = (low + high) // 2
                left = self._stack(start, middle, first, True)[0]
                right = self._stack(middle, stop, units - first, True)[0]
                if max(left, right) < best[0]:
                    best = max(left, right), middle, first
                low, high = (middle + 1, high) if left < right else (low, middle - 1)
        return best
