"""Chooses each panel's pieces, type size and columns."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Sequence
from functools import cache, partial
from math import inf
from typing import NamedTuple

from wardenpress.press.screen import packing
from wardenpress.press.screen.heights import HeightEstimator, Piece
from wardenpress.press.screen.packing import Divisions, Packer, Stack

LARGEST_TYPE, LARGEST_FOR_PLAYERS = 15.0, 32.0
_STEP = 0.25
_LEGIBLE = 9.0
_MOST_PENALTY_WEIGHT = 2.0
_NEARLY_THE_SAME = 1.08
_WIDEST_SINGLE_COLUMN = 44
_GRIDS = (packing.HALVES, packing.THIRDS, packing.UNEQUAL, packing.ANY)
"""The simplest comes first."""


class PanelSpace(NamedTuple):
    """Below a panel's heading, in points."""

    width: float
    height: float


class FittedPanel(NamedTuple):
    size: float
    stack: Stack


class Fitter:
    def __init__(self, estimator: HeightEstimator, min_size: float) -> None:
        self.estimator, self.min_size = estimator, min_size

    def named(
        self,
        panels: Sequence[Sequence[Piece]],
        rooms: Sequence[PanelSpace],
        players: Collection[int] = (),
        largest: float = LARGEST_TYPE,
    ) -> list[FittedPanel] | None:
        """Fits panels whose pieces are already decided, or gives None if one does not fit.

        The Warden's panels get nearly the same type size. `players` has the indexes of the others.
        """
        sizes = {}
        for index, (pieces, room) in enumerate(zip(panels, rooms, strict=True)):
            most = LARGEST_FOR_PLAYERS if index in players else largest
            if not (size := self._largest(partial(self.fits, pieces, room), most)):
                return None
            sizes[index] = size
        wardens = [index for index in sizes if index not in players]
        most = min((sizes[index] for index in wardens), default=0) * _NEARLY_THE_SAME
        for index in wardens:
            if sizes[index] > most:
                fits = partial(self.fits, panels[index], rooms[index])
                sizes[index] = self._largest(fits, most) or sizes[index]
        return list(map(self._arrange, panels, rooms, sizes.values()))

    def alike(
        self, panels: Sequence[Sequence[Piece]], rooms: Sequence[PanelSpace]
    ) -> list[FittedPanel] | None:
        """Fits panels that replace each other, so that a block is in the same place on each.

        They get one type size, and the simplest columns that cost little of that size.
        """

        def all_fit(grid: Divisions, size: float) -> bool:
            each = zip(panels, rooms, strict=True)
            return all(self.fits(pieces, room, size, grid) for pieces, room in each)

        if not (best := self._largest(partial(all_fit, packing.ANY), LARGEST_TYPE)):
            return None
        for grid in _GRIDS:
            size = self._largest(partial(all_fit, grid), best) or 0
            if size * _NEARLY_THE_SAME >= best:
                break
        return [self._arrange(*each, size, [grid]) for each in zip(panels, rooms, strict=True)]

    def spread(
        self, pieces: Sequence[Piece], count: int, room: PanelSpace
    ) -> list[FittedPanel] | None:
        """Shares the pieces among some panels. There may be fewer results than `count`."""
        # A piece is cut only if no panel can hold it, or if a panel would otherwise stay empty.
        kept = [p for p in pieces if len(pieces) >= count and self.fits([p], room, self.min_size)]

        def enough(size: float) -> bool:
            cut = self.cut(pieces, room, size, kept)
            each_fits = all(self.fits([piece], room, size) for piece in cut)
            return each_fits and len(self.fill(cut, room, size)) <= count

        if not (size := self._largest(enough, LARGEST_TYPE)):
            return None
        panels = self._balance(self.cut(pieces, room, size, kept), count, room, size)
        return self.named(
            panels, [room] * len(panels), largest=min(size * _NEARLY_THE_SAME, LARGEST_TYPE)
        )

    def fits(
        self, pieces: Sequence[Piece], room: PanelSpace, size: float, grid: Divisions = packing.ANY
    ) -> bool:
        packer = self._packer(pieces, room, size, grid)
        # Adding one piece at a time stops early when there are far too many.
        return all(packer.height(0, n + 1) <= room.height / size for n in range(len(pieces)))

    def cut(
        self, pieces: Sequence[Piece], room: PanelSpace, size: float, kept: Collection[Piece] = ()
    ) -> list[Piece]:
        """Cuts pieces into as few as will each fit a panel, stopping at a part that fits none."""
        cut = []
        for piece in pieces:
            while piece not in kept and (count := self._parts_that_fit(piece, room, size)):
                cut.append(piece._replace(parts=piece.parts[:count]))
                piece = Piece(piece.block, piece.parts[count:])
            cut.append(piece)
        return cut

    def _parts_that_fit(self, piece: Piece, room: PanelSpace, size: float) -> int:
        """How many of a piece's first parts fit a panel, or 0 if the whole piece does."""

        def too_tall(count: int) -> bool:
            return not self.fits([piece._replace(parts=piece.parts[:count])], room, size)

        counts = range(1, len(piece.parts))
        return bisect_left(counts, True, key=too_tall) if too_tall(len(piece.parts)) else 0

    def fill(self, pieces: Sequence[Piece], room: PanelSpace, size: float) -> list[Sequence[Piece]]:
        """As few panels as will hold the pieces, the first ones full."""
        packer, start, panels = self._packer(pieces, room, size), 0, []
        for stop in range(2, len(pieces) + 1):
            if packer.height(start, stop) > room.height / size:
                panels.append(pieces[start : stop - 1])
                start = stop - 1
        return [*panels, pieces[start:]]

    def _packer(
        self, pieces: Sequence[Piece], room: PanelSpace, size: float, grid: Divisions = packing.ANY
    ) -> Packer:
        # Small type is worse than an untidy panel. The larger it is, the more tidiness counts.
        spare = max(size - max(self.min_size, _LEGIBLE), 0)
        penalty_weight = min(spare, 0.5 + spare / 2, _MOST_PENALTY_WEIGHT)
        return Packer(self.estimator, pieces, room.width / size, penalty_weight, grid)

    def _largest(self, works: Callable[[float], bool], most: float) -> float | None:
        """The largest type size, up to `most`, for which `works` is true."""
        steps = range(1, int((most - self.min_size) / _STEP + 1e-6) + 1)
        larger = bisect_left(steps, True, key=lambda step: not works(self.min_size + step * _STEP))
        return self.min_size + larger * _STEP if larger or works(self.min_size) else None

    def _balance(
        self, pieces: Sequence[Piece], count: int, room: PanelSpace, size: float
    ) -> list[Sequence[Piece]]:
        """Panels as equally full as the order allows."""
        packer = self._packer(pieces, room, size)

        @cache
        def best(start: int, panels: int) -> tuple[float, tuple[int, ...]]:
            if not panels or start == len(pieces):
                return (inf if panels or start < len(pieces) else 0), ()
            options: list[tuple[float, tuple[int, ...]]] = [(inf, ())]
            for stop in range(start + 1, len(pieces) - panels + 2):
                if (height := packer.height(start, stop)) > room.height / size:
                    break
                rest, stops = best(stop, panels - 1)
                options.append((height**3 + rest, (stop, *stops)))
            return min(options)

        stops = best(0, min(count, len(pieces)))[1]
        panels = [pieces[start:stop] for start, stop in zip((0, *stops), stops, strict=False)]
        return panels or self.fill(pieces, room, size)

    def _arrange(
        self,
        pieces: Sequence[Piece],
        room: PanelSpace,
        size: float,
        grids: Sequence[Divisions] = _GRIDS,
    ) -> FittedPanel:
        """Arranges pieces in the simplest division into columns that holds them."""
        width, height = room.width / size, room.height / size
        if not pieces:
            return FittedPanel(size, Stack(width, ()))
        for divisions in [packing.ONE_COLUMN] * (width < _WIDEST_SINGLE_COLUMN) + [*grids]:
            packer = self._packer(pieces, room, size, divisions)
            if packer.height(0, len(pieces)) <= height:
                break
        return FittedPanel(size, packer.arrange(0, len(pieces)).stretched(height))
