"""Chooses each panel's pieces, type size and columns."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from wardenpress.press.screen import packing
from wardenpress.press.screen.packing import Divisions, Packer, Stack
from wardenpress.press.screen.shapes import Piece, Shaper

LARGEST_TYPE, LARGEST_FOR_PLAYERS = 16.0, 32.0
_STEP = 0.25
_LEGIBLE = 9.0
_NEARLY_THE_SAME = 1.08
_WIDEST_SINGLE_COLUMN = 44


class Room(NamedTuple):
    """Below a panel's heading, in points."""

    width: float
    height: float


class Fitted(NamedTuple):
    size: float
    stack: Stack


class Fitter:
    def __init__(self, shaper: Shaper, floor: float) -> None:
        self.shaper, self.floor = shaper, floor

    def named(
        self, panels: Sequence[Sequence[Piece]], rooms: Sequence[Room], for_players: Sequence[bool]
    ) -> list[Fitted] | None:
        sizes = []
        for pieces, room, players in zip(panels, rooms, for_players, strict=True):
            size = self.largest_size(pieces, room, LARGEST_FOR_PLAYERS if players else LARGEST_TYPE)
            if size is None:
                return None
            sizes.append(size)
        wardens = [size for size, players in zip(sizes, for_players, strict=True) if not players]
        most = min(wardens, default=inf) * _NEARLY_THE_SAME
        return [
            self._arrange(
                pieces,
                room,
                size if players else self.largest_size(pieces, room, min(size, most)) or size,
            )
            for pieces, room, players, size in zip(panels, rooms, for_players, sizes, strict=True)
        ]

    def spread(self, count: int, room: Room) -> list[Fitted] | None:
        """Shares all blocks among some panels. There may be fewer results than `count`."""
        blocks = range(len(self.shaper.measures))
        # A block is cut only if no panel can hold it, or if a panel would stay empty.
        cuttable = [
            block
            for block in blocks
            if len(blocks) < count or not self.fits([self.shaper.whole(block)], room, self.floor)
        ]

        def enough(size: float) -> bool:
            pieces = self.pieces(blocks, cuttable, room, size)
            return len(self.fill(pieces, room, size)) <= count and self._each_fits(
                pieces, room, size
            )

        size = self._largest(enough, LARGEST_TYPE)
        if size is None:
            return None
        panels = self._balance(self.pieces(blocks, cuttable, room, size), count, room, size)
        return self.named(panels, [room] * len(panels), [False] * len(panels))

    def fits(self, pieces: Sequence[Piece], room: Room, size: float) -> bool:
        packer = self._packer(pieces, room, size)
        return all(packer.height(0, n + 1) <= room.height / size for n in range(len(pieces)))

    def largest_size(self, pieces: Sequence[Piece], room: Room, most: float) -> float | None:
        return self._largest(lambda size: self.fits(pieces, room, size), most)

    def pieces(
        self, blocks: Sequence[int], cuttable: Sequence[int], room: Room, size: float
    ) -> list[Piece]:
        """Cut into as few as will each fit a panel. One part that fits none is a piece too."""
        pieces = []
        for block in blocks:
            parts = self.shaper.whole(block).parts
            while block in cuttable and len(parts) > 1:
                count = max(1, self.parts_that_fit(Piece(block, parts), room, size))
                if count == len(parts):
                    break
                pieces.append(Piece(block, parts[:count]))
                parts = parts[count:]
            pieces.append(Piece(block, parts))
        return pieces

    def parts_that_fit(self, piece: Piece, room: Room, size: float) -> int:
        def too_tall(count: int) -> bool:
            return not self.fits([piece._replace(parts=piece.parts[:count])], room, size)

        if not too_tall(len(piece.parts)):
            return len(piece.parts)
        return bisect_left(range(1, len(piece.parts)), True, key=too_tall)

    def fill(self, pieces: Sequence[Piece], room: Room, size: float) -> list[Sequence[Piece]]:
        """As few panels as will hold the pieces, the first ones full."""
        packer, start, panels = self._packer(pieces, room, size), 0, []
        for stop in range(2, len(pieces) + 1):
            if packer.height(start, stop) > room.height / size:
                panels.append(pieces[start : stop - 1])
                start = stop - 1
        return [*panels, pieces[start:]]

    def _packer(
        self, pieces: Sequence[Piece], room: Room, size: float, grid: Divisions = packing.ANY
    ) -> Packer:
        # Small type is worse than an untidy panel, so tidiness counts only once type is legible.
        care = min(max(size - max(self.floor, _LEGIBLE), 0), 1)
        return Packer(self.shaper, pieces, room.width / size, care, grid)

    def _each_fits(self, pieces: Sequence[Piece], room: Room, size: float) -> bool:
        return all(self.fits([piece], room, size) for piece in pieces)

    def _largest(self, works: Callable[[float], bool], most: float) -> float | None:
        steps = range(1, int((most - self.floor) / _STEP + 1e-6) + 1)
        larger = bisect_left(steps, True, key=lambda step: not works(self.floor + step * _STEP))
        return self.floor + larger * _STEP if larger or works(self.floor) else None

    def _balance(
        self, pieces: Sequence[Piece], count: int, room: Room, size: float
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

    def _arrange(self, pieces: Sequence[Piece], room: Room, size: float) -> Fitted:
        """On the plainest grid that holds them."""
        width, height = room.width / size, room.height / size
        grids = [packing.HALVES, packing.THIRDS, packing.UNEQUAL, packing.ANY]
        for divisions in [packing.ONE_COLUMN] * (width < _WIDEST_SINGLE_COLUMN) + grids:
            packer = self._packer(pieces, room, size, divisions)
            if packer.height(0, len(pieces)) <= height:
                break
        return Fitted(size, packer.arrange(0, len(pieces)).stretched(height))
