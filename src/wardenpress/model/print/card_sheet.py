"""Where cards lie on a sheet of paper. Lengths are in millimetres."""

from math import ceil, dist
from typing import NamedTuple

from wardenpress.model.print.cards import CardSize
from wardenpress.model.print.paper import Paper

SMALLEST_TYPE = 6.0
"""In points."""
_EDGE = 6.4
"""Home printers leave up to a quarter of an inch unprinted."""
_MARKS = 4.0
_CREDIT_LETTER, _CREDIT_LINE = 1.1, 2.7


class CardSheet(NamedTuple):
    """The arrangement of cards on one sheet.

    The cards touch, so that one cut separates two. They are centred from side to side, so that the
    backs line up with the fronts.
    """

    width: float
    height: float
    card: CardSize
    across: int
    down: int
    top: float
    credit_at: str
    """`foot`, `side`, or `card` if the card is the whole sheet."""

    @property
    def holds(self) -> int:
        return self.across * self.down

    @property
    def left(self) -> float:
        return (self.width - self.across * self.card.width) / 2

    def place(self, index: int, is_back: bool) -> tuple[float, float]:
        """Returns a card's top left corner. Backs are mirrored, as the sheet turns like a page."""
        row, column = divmod(index, self.across)
        column = self.across - 1 - column if is_back else column
        return self.left + column * self.card.width, self.top + row * self.card.height


def largest_type(card: CardSize) -> float:
    """Returns the largest type for a card: 12 points for poker size, and more for larger."""
    return max(round(12 * (card.width * card.height / 5544) ** 0.27), SMALLEST_TYPE + 1)


def arrange(card: CardSize, paper: Paper, credit: str) -> CardSheet | None:
    """Returns the arrangement that holds the most cards, or None if not even one fits.

    An upright sheet wins a tie.
    """
    if dist(sorted(card), (paper.width, paper.height)) < 1:
        return CardSheet(*card, card, 1, 1, 0, "card")
    ways = [
        _arranged(card, width, height, credit, credit_at)
        for width, height in ((paper.width, paper.height), (paper.height, paper.width))
        for credit_at in ("foot", "side")
    ]
    return max((way for way in ways if way.holds), key=lambda way: way.holds, default=None)


def _arranged(
    card: CardSize, width: float, height: float, credit: str, credit_at: str
) -> CardSheet:
    length = (width if credit_at == "foot" else height) - 3 * _EDGE
    lines = ceil(len(credit) * _CREDIT_LETTER / length)
    band = _EDGE + (lines and _MARKS + lines * _CREDIT_LINE)
    side, foot = (_EDGE, band) if credit_at == "foot" else (band, _EDGE)
    across = max(int((width - 2 * side) // card.width), 0)
    down = max(int((height - _EDGE - foot) // card.height), 0)
    spare = height - down * card.height
    return CardSheet(width, height, card, across, down, min(spare / 2, spare - foot), credit_at)
