"""Decides where each panel ends, at one size of type. The screen's packer arranges each panel."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby
from math import ceil, inf
from typing import NamedTuple

from wardenpress.press.handout.blocks import Block
from wardenpress.press.handout.heights import HandoutHeights, Measured, Size
from wardenpress.press.screen.heights import Piece
from wardenpress.press.screen.packing import HALVES, ONE_COLUMN, Packer, Placed, SideBySide, Stack

_MOST_CUTS_IN_COLUMNS = 30
"""Packing columns takes time that grows with the square of the number of pieces."""
_MOST_PARTS_KEPT = 8
"""An author's columns stay on one panel, unless they hold more paragraphs or rows than this."""
_CUTS_TRIED = 8
_SURELY_TOO_TALL = 1.2
_CUT_SECTION, _CUT_BLOCK, _UNTIDY = 0.12, 0.2, 1.5
"""What it costs to end a panel within a section, a block or a box, where a blank panel costs 1."""
_NOTES = 0.65
"""A panel that is ruled for notes is better than one that is nearly blank."""


class Excess(NamedTuple):
    """What is left over when the panels are full."""

    pieces: Sequence[Piece]
    height: float
    """In ems, across one panel."""
    panel: int
    """The number of the last panel that they could have gone on."""
    is_too_large: bool
    """Whether it is one piece that no panel could hold."""


def smallest_pieces(blocks: Sequence[Measured], anywhere: bool, in_columns: bool) -> list[Piece]:
    cuts = [each.block.cuts(True) if anywhere else each.cuts for each in blocks]
    step = ceil(sum(map(len, cuts)) / _MOST_CUTS_IN_COLUMNS) or 1 if in_columns else 1
    pieces = []
    for index, (each, every) in enumerate(zip(blocks, cuts, strict=True)):
        block = each.block
        is_short = not anywhere and len(each.text.parts) <= _MOST_PARTS_KEPT
        is_whole = (block.in_columns and is_short) or (block.is_wrapped and in_columns)
        some = [] if is_whole else every[step - 1 :: step]
        spans = map(range, [0, *some], [*some, len(each.text.parts)])
        pieces += [Piece(index, span, titled=not span.start) for span in spans]
    return pieces


class Flow:
    """Runs pieces through the panels in order. A handout of one panel has two columns."""

    def __init__(
        self,
        blocks: Sequence[Measured],
        pieces: Sequence[Piece],
        rooms: Sequence[Size],
        size: float,
    ) -> None:
        self.size, self._pieces, self._blocks = size, pieces, blocks
        self._heights = HandoutHeights(blocks, rooms[0].width, size)
        self.width = self._heights.width
        self.rooms = [room.height / size for room in rooms]
        """The height of each, in ems."""
        starts = (
            n for n, piece in enumerate(pieces) if _starts_panel(piece, blocks[piece.block].block)
        )
        self._breaks = [*starts, len(pieces)]
        self._packer = Packer(self._heights, pieces, self.width, 1, HALVES)
        self._stack = cache(self._arranged)
        self._furthest = cache(self._furthest_stop)

    def fits(self) -> bool:
        """For two columns, this is far quicker than to find where the room runs out."""
        if len(self.rooms) > 1:
            return self.excess() is None
        widths = ((self.width, 1), (self.width / 2, 2))
        least = sum(
            min(self._heights.estimate(piece, width).height / share for width, share in widths)
            for piece in _joined(self._pieces)
        )
        room = self.rooms[0]
        return least < _SURELY_TOO_TALL * room and self._stack(0, len(self._pieces)).height <= room

    def excess(self) -> Excess | None:
        """Text before a page break must leave a panel for each later break."""
        start = panel = 0
        for index, end in enumerate(self._breaks):
            last = len(self.rooms) - len(self._breaks) + index + 1
            # Nothing runs on from the cover.
            last = last if index else 1
            while start < end and panel < last:
                start, panel = self._furthest(start, panel), panel + 1
            if start < end:
                is_too_large = self._stack(start, start + 1).height > max(self.rooms)
                left = _joined(self._pieces[start : start + 1 if is_too_large else end])
                height = sum(self._heights.estimate(each, self.width).height for each in left)
                return Excess(left, height, panel, is_too_large)
        return None

    def panels(self) -> list[Stack]:
        """They are as evenly full as may be, and end where a block does if that costs little."""
        count = len(self._pieces)
        if len(self.rooms) == 1:
            return [self._stack(0, count)]

        @cache
        def best(start: int, panel: int) -> tuple[float, tuple[int, ...]]:
            if start == count or panel == len(self.rooms):
                return (_NOTES * (len(self.rooms) - panel) if start == count else inf), ()
            furthest = self._furthest(start, panel)
            options: list[tuple[float, tuple[int, ...]]] = [(inf, ())]
            if furthest == start:
                # The piece needs a taller panel than this one.
                options.append((best(start, panel + 1)[0] + 1, (start, *best(start, panel + 1)[1])))
            for stop in range(start + 1, furthest + 1):
                # The cover takes all of its own text. Far from the foot, every third cut will do.
                is_cut = stop < count and not self._pieces[stop].titled
                if (panel == 0 and stop < furthest) or (
                    is_cut and furthest - stop > _CUTS_TRIED and stop % 3
                ):
                    continue
                cost, stops = best(stop, panel + 1)
                if cost < inf:
                    spare = 1 - self._stack(start, stop).height / self.rooms[panel]
                    cost += spare**2 + self._cost_of_ending(stop)
                    options.append((cost, (stop, *stops)))
            return min(options)

        stops = best(0, 0)[1]
        return list(map(self._stack, (0, *stops), stops))

    def _cost_of_ending(self, stop: int) -> float:
        if stop in self._breaks:
            return 0
        piece = self._pieces[stop]
        block, _, _, cuts = self._blocks[piece.block]
        if not piece.titled:
            return _CUT_BLOCK if piece.parts.start in cuts else _UNTIDY
        if self._blocks[piece.block - 1].block.ends_with_heading:
            return _UNTIDY
        return _CUT_SECTION * (block.heading is None)

    def _furthest_stop(self, start: int, panel: int) -> int:
        end = next(each for each in self._breaks if each > start)

        def overflows(stop: int) -> bool:
            return self._stack(start, stop).height > self.rooms[panel]

        # Doubling stops early when there is far too much.
        reach = 8
        while start + reach < end and not overflows(start + reach):
            reach *= 2
        stops = range(start + 1, min(start + reach, end) + 1)
        return (
            start + bisect_left(stops, True, key=overflows) if overflows(stops[-1]) else stops[-1]
        )

    def _arranged(self, start: int, stop: int) -> Stack:
        if len(self.rooms) == 1:
            return self._rejoined(self._packer.arrange(start, stop))
        pieces = _joined(self._pieces[start:stop])
        return Packer(self._heights, pieces, self.width, 0, ONE_COLUMN).arrange(0, len(pieces))

    def _rejoined(self, stack: Stack) -> Stack:
        """The pieces of a block that have landed in one column become one piece again."""
        items: list[Placed | SideBySide] = []
        for is_placed, run in groupby(stack.items, lambda item: isinstance(item, Placed)):
            some = list(run)
            if is_placed:
                pieces = _joined(each.piece for each in some if isinstance(each, Placed))
                items += (Placed(p, self._heights.estimate(p, stack.width)) for p in pieces)
            else:
                pairs = (each for each in some if isinstance(each, SideBySide))
                items += (SideBySide(*map(self._rejoined, pair)) for pair in pairs)
        return stack._replace(items=tuple(items))


def _starts_panel(piece: Piece, block: Block) -> bool:
    return piece.titled and block.starts_panel


def _joined(pieces: Iterable[Piece]) -> list[Piece]:
    runs = (list(run) for _, run in groupby(pieces, lambda piece: piece.block))
    return [run[0]._replace(parts=range(run[0].parts.start, run[-1].parts.stop)) for run in runs]
