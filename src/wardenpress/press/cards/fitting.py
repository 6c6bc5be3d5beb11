"""Finds the largest type at which each card holds its text, by laying the cards out."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from wardenpress.model.print.card_sheet import SMALLEST_TYPE
from wardenpress.press import geometry
from wardenpress.press.document import PIXEL, PdfBuilder

_STEP = 0.25
"""In points."""
_SMALLEST_TITLE = 0.7


class Fit(NamedTuple):
    size: float
    """In points."""
    spare: float = 0
    """The height left over, in millimetres."""
    breaks_words: bool = False
    title: float = 1
    """The title's share of its usual size. A long word there need not shrink the rest."""


def fit_cards(
    pdf: PdfBuilder, cards: Sequence[Callable[[Fit], str]], largest: float, css: str
) -> list[Fit | None]:
    """Each of `cards` gives its HTML for a fit. None stands for a card that nothing fits."""
    fits: list[Fit | None] = [None] * len(cards)
    trying = dict.fromkeys(range(len(cards)), Fit(largest))
    # One page, long enough for all the cards.
    css += "@page { size: 1300mm 10000000pt }"
    while trying:
        html = pdf.parse("".join(cards[index](fit) for index, fit in trying.items()), css)
        extents = geometry.extents(pdf.lay_out(html).document.pages[0])
        rooms = html.etree_element.iterfind(".//*[@data-room]")
        for (index, fit), room in zip(list(trying.items()), rooms, strict=True):
            spare, tall, wide = _measure(room, extents)
            title = max((_width(each, extents) for each in room.iter("h2")), default=0)
            if tall <= 1 and (wide <= 1 or fit.breaks_words):
                fits[index] = trying.pop(index)._replace(spare=spare)
            elif title > 1 and fit.title > _SMALLEST_TITLE:
                share = max(0.97 * fit.title / title, _SMALLEST_TITLE)
                trying[index] = fit._replace(title=share)
            elif fit.size > SMALLEST_TYPE:
                # Text takes room by the square of its size. Erring large costs only a trial.
                guess = fit.size / max(tall**0.45, sqrt(wide))
                size = min(guess // _STEP * _STEP, fit.size - _STEP)
                trying[index] = fit._replace(size=max(size, SMALLEST_TYPE))
            elif wide > 1 and not fit.breaks_words:
                trying[index] = fit._replace(breaks_words=True)
            else:
                del trying[index]
    return fits


def _measure(room: Element, extents: dict[Element, Any]) -> tuple[float, float, float]:
    """The height to spare, and the shares of the height and of the width that the text takes."""
    whole, inside = extents[room], [extents[each] for each in room[0].iter() if each in extents]
    height, used = whole.bottom - whole.top, max(each.bottom for each in inside) - whole.top
    return (height - used) * PIXEL, used / height, _width(room, extents)


def _width(holder: Element, extents: dict[Element, Any]) -> float:
    lines = (line for each in holder.iter() if each in extents for line in extents[each].lines)
    return max((line.width / (line.room + 0.5) for line in lines), default=0)
