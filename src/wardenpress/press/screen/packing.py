"""Arranges pieces on one panel, in the author's order and in the least height. In ems.

A panel is 24 units wide. Pieces run down one column and then the next, and a piece that
spans columns starts them afresh below it, as a headline does in a newspaper.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from wardenpress.press.screen.heights import Estimate, HeightEstimator, Piece

UNITS = 24
GAP = 1.1
"""Between blocks; `GUTTER` is between columns."""
GUTTER = 1.4
_NARROWEST_COLUMN = 11.0
_BROKEN_COLUMNS = 5.0
_MOST_PADDING, _MOST_GAP = 0.6, 1.3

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
    estimate: Estimate
    padding: float = 0
    """Added to the height of each of its rows."""

    @property
    def height(self) -> float:
        return self.estimate.height

    @property
    def stretch(self) -> float:
        return self.estimate.paddable_rows * _MOST_PADDING


class SideBySide(NamedTuple):
    """Two stacks side by side."""

    left: Stack
    right: Stack

    @property
    def height(self) -> float:
        return max(self.left.height, self.right.height)

    @property
    def stretch(self) -> float:
        return max(self, key=lambda stack: stack.height).stretch


class Stack(NamedTuple):
    width: float
    items: tuple[Placed | SideBySide, ...]
    gap: float = GAP

    @property
    def height(self) -> float:
        return sum(item.height + GAP for item in self.items) - GAP

    @property
    def stretch(self) -> float:
        """How much taller it can be made before it looks loose."""
        return sum(item.stretch + _MOST_GAP for item in self.items) - _MOST_GAP

    def stretched(self, height: float) -> Stack:
        """A copy with spare height shared among rows and gaps, so that columns end level."""
        share = min(1, max(0, height - self.height) / self.stretch) if self.stretch > 0 else 0
        items: list[Placed | SideBySide] = []
        for item in self.items:
            if isinstance(item, Placed):
                items.append(item._replace(padding=share * _MOST_PADDING))
            else:
                last = item is self.items[-1]
                used = self.height + share * self.stretch
                room = item.height + share * item.stretch + (max(0, height - used) if last else 0)
                items.append(SideBySide(item.left.stretched(room), item.right.stretched(room)))
        return Stack(self.width, tuple(items), GAP + share * _MOST_GAP)


class Packer:
    """Finds the arrangement of least height for the pieces from `start` to `stop`.

    Heights inside this class include one gap below. `penalty_weight` is how much awkward widths and
    interrupted columns count as extra height.
    """

    def __init__(
        self,
        estimator: HeightEstimator,
        pieces: Sequence[Piece],
        width: float,
        penalty_weight: float,
        divisions: Divisions = ANY,
    ) -> None:
        self._estimator, self._pieces, self._penalty_weight = estimator, pieces, penalty_weight
        self._widths = [(width + GUTTER) * units / UNITS - GUTTER for units in range(UNITS + 1)]
        self._divisions = {
            units: [a for a in firsts if self._widths[min(a, units - a)] >= _NARROWEST_COLUMN]
            for units, firsts in divisions.items()
        }
        self._one = cache(self._one_piece)
        self._stack = cache(self._lowest_stack)
        self._pair = cache(self._lowest_pair)

    def height(self, start: int, stop: int) -> float:
        return self._stack(start, stop, UNITS, True)[0] - GAP

    def arrange(self, start: int, stop: int, units: int = UNITS) -> Stack:
        items: list[Placed | SideBySide] = []
        while start < stop:
            spanning = self._stack(start, stop, units, not items)[1]
            if spanning > start:
                items.append(self._level_pair(start, spanning, units))
            if spanning < stop:
                piece = self._pieces[spanning]
                items.append(Placed(piece, self._estimator.estimate(piece, self._widths[units])))
            start = spanning + 1
        return Stack(self._widths[units], tuple(items))

    def _level_pair(self, start: int, stop: int, units: int) -> SideBySide:
        """Penalties take no room, so a piece changes sides if the columns then end more level."""
        _, middle, first = self._pair(start, stop, units)
        pairs = (
            SideBySide(self.arrange(start, at, first), self.arrange(at, stop, units - first))
            for at in (middle, middle + 1, middle - 1)
            if start < at < stop
        )
        return min(pairs, key=lambda pair: pair.height)

    def _one_piece(self, index: int, units: int) -> float:
        estimate = self._estimator.estimate(self._pieces[index], self._widths[units])
        return estimate.height + self._penalty_weight * estimate.penalty + GAP

    def _lowest_stack(self, start: int, stop: int, units: int, at_top: bool) -> tuple[float, int]:
        """The height, and the first piece that takes the whole width."""
        if start >= stop:
            return 0, stop
        best = self._one(start, units) + self._stack(start + 1, stop, units, False)[0], start
        for spanning in range(start + 2, stop + 1) if self._divisions.get(units) else ():
            height = self._pair(start, spanning, units)[0]
            if spanning < stop or not at_top:
                height += self._penalty_weight * _BROKEN_COLUMNS
            if spanning < stop and height < best[0]:
                below = self._stack(spanning + 1, stop, units, False)[0]
                height += self._one(spanning, units) + below
            if height < best[0]:
                best = height, spanning
        return best

    def _lowest_pair(self, start: int, stop: int, units: int) -> tuple[float, int, int]:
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
