"""The sizes of a handout's panels, and their places on the sheet."""

from collections.abc import Iterator, Sequence
from typing import Any

from wardenpress.model.print.handout import Form
from wardenpress.model.print.paper import Paper
from wardenpress.press.document import PIXEL
from wardenpress.press.finishing.imposing import ImposedPage, Point

_FLAP_NARROWER = 2.5
_TICK = 9
"""In millimetres. A printer leaves the first four or so blank."""
_GREY = 0.62


def panel_sizes(form: Form, paper: Paper) -> list[Point]:
    """In reading order and in millimetres."""
    across, down = (paper.height, paper.width) if form.is_folded else (paper.width, paper.height)
    rows = form.sides[0]
    width = (across + _FLAP_NARROWER * bool(form.flap)) / len(rows[0])
    numbers = range(1, form.panels + 1)
    return [(width - _FLAP_NARROWER * (n in form.flap), down / len(rows)) for n in numbers]


def folded(document: Any, form: Form, right_to_left: bool) -> Any:
    sides = [[row[::-1] if right_to_left else row for row in side] for side in form.sides]
    return document.copy([_Side(document.pages, rows) for rows in sides])


class _UpsideDown:
    """It acts as the page that it turns."""

    def __init__(self, page: Any) -> None:
        self._page = page

    def __getattr__(self, name: str) -> Any:
        return getattr(self._page, name)

    def paint(self, stream: Any) -> None:
        stream.transform(a=-1, d=-1, e=self.width, f=self.height)
        self._page.paint(stream)


class _Side(ImposedPage):
    def __init__(self, pages: Sequence[Any], rows: Sequence[Sequence[int]]) -> None:
        placed, height = {}, pages[0].height
        for down, row in enumerate(rows):
            left, self._folds = 0.0, []
            for number in row:
                page = pages[number - 1]
                placed[number] = (
                    _UpsideDown(page) if down < len(rows) - 1 else page,
                    (left, down * height),
                )
                self._folds += [left] * bool(left)
                left += page.width
        self._has_slit = len(rows) > 1
        # A screen reader follows the order in which the panels are placed.
        super().__init__((left, height * len(rows)), [placed[n] for n in sorted(placed)])

    def _paint_marks(self, stream: Any) -> None:
        stream.set_line_width(0.5)
        stream.stream.append(f"{_GREY} G".encode())
        if self._has_slit:
            middle = self.height / 2
            _stroke(stream, [((self._folds[0], middle), (self._folds[-1], middle))])
            stream.set_dash([0.6, 5], 0)
        _stroke(stream, list(self._creases()))

    def _creases(self) -> Iterator[tuple[Point, Point]]:
        tick, middle = _TICK / PIXEL, self.height / 2
        for x in self._folds:
            if self._has_slit:
                yield (x, 0), (x, self.height)
            else:
                yield from (((x, top), (x, top + tick)) for top in (0, self.height - tick))
        if self._has_slit:
            yield (0, middle), (self._folds[0], middle)
            yield (self._folds[-1], middle), (self.width, middle)


def _stroke(stream: Any, lines: Sequence[tuple[Point, Point]]) -> None:
    for start, end in lines:
        stream.move_to(*start)
        stream.line_to(*end)
    stream.stroke()
