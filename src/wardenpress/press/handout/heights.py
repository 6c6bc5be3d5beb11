"""Adds pictures and an author's columns to the screen's estimates of height."""

from bisect import bisect_left
from collections.abc import Sequence
from math import inf
from typing import NamedTuple
from xml.etree.ElementTree import Element

from wardenpress.press.handout.blocks import Block
from wardenpress.press.screen.heights import TEXT_GAP, Estimate, HeightEstimator, Piece
from wardenpress.press.screen.measure import MeasuredBlock
from wardenpress.press.screen.parts import parts_of

_LONGEST_LINE = 46
_BESIDE_PICTURE = 1.1
_UNEVEN_COLUMNS = 1.9
"""WeasyPrint may put a line more in the first column than it needs to."""


class Size(NamedTuple):
    """In points."""

    width: float
    height: float


class Measured(NamedTuple):
    block: Block
    text: MeasuredBlock
    picture: Sequence[Size]
    """Across the whole panel, and then in one column if the panel has two."""
    cuts: Sequence[int]
    """The parts before which it is tidy to start a new column."""


def with_shrinking_pictures(measured: MeasuredBlock, block: Element) -> MeasuredBlock:
    """A picture within the text shrinks to a column of any width, so it asks for none."""
    parts = [
        part._replace(cells=(tuple(run._replace(least=0) for run in part.cells[0]),))
        if element.tag != "tr" and any(True for _ in element.iter("img"))
        else part
        for part, element in zip(measured.parts, parts_of(block), strict=True)
    ]
    return measured._replace(parts=parts)


class HandoutHeights(HeightEstimator):
    """For one size of type, since a picture does not grow with the text. Lengths are in ems."""

    def __init__(self, blocks: Sequence[Measured], panel_width: float, size: float) -> None:
        super().__init__([each.text for each in blocks])
        self._blocks, self._size, self.width = blocks, size, panel_width / size

    def _estimate(self, piece: Piece, width: float) -> Estimate:
        block, _, sizes, _ = self._blocks[piece.block]
        is_in_column = width < 0.75 * self.width
        if block.is_wide and is_in_column:
            return Estimate(inf)
        if block.in_columns:
            return self._in_columns(piece, width)
        text = super()._estimate(piece, width)
        if width > _LONGEST_LINE and text.text_columns == 1:
            text = text._replace(penalty=text.penalty + text.height)
        if not (sizes and piece.titled):
            return text
        picture = Size(*(length / self._size for length in sizes[is_in_column]))
        if not block.is_wrapped:
            return text._replace(height=text.height + picture.height)
        beside, height = width - picture.width - _BESIDE_PICTURE, 0.0
        for part in piece.parts:
            room = beside if height < picture.height else width
            height += self._text(piece, range(part, part + 1), room).height
        return Estimate(self._title(piece, width) + max(height, picture.height))

    def _in_columns(self, piece: Piece, width: float) -> Estimate:
        """The columns are no taller than they would be if they were divided between two parts."""
        half, parts = (width - TEXT_GAP) / 2, piece.parts
        cuts = [at for at in self._blocks[piece.block].cuts if at in parts[1:]]

        def left(at: int) -> float:
            return self._text(piece, range(parts.start, at), half).height

        def right(at: int) -> float:
            return self._text(piece, range(at, parts.stop), half).height

        whole = self._text(piece, parts, half)
        middle = bisect_left(cuts, True, key=lambda at: left(at) > right(at))
        heights = [max(left(at), right(at)) for at in cuts[max(middle - 1, 0) : middle + 1]]
        height = min(heights, default=whole.height)
        # The columns may also divide a paragraph that lies across the middle.
        edges = [parts.start, *cuts, parts.stop]
        last = self.measures[piece.block].parts[edges[middle + 1] - 1]
        if len(last.cells) == 1 and any(run.lines(half) >= 4 for run in last.cells[0]):
            height = min(height, whole.height / 2)
        height += _UNEVEN_COLUMNS
        return Estimate(self._title(piece, width) + height, 0, whole.tables, text_columns=2)

    def _title(self, piece: Piece, width: float) -> float:
        return super()._estimate(piece._replace(parts=range(0)), width).height

    def _text(self, piece: Piece, parts: range, width: float) -> Estimate:
        return super()._estimate(Piece(piece.block, parts, titled=False), width)
