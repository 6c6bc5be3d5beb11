"""Puts finished pages side by side on larger sheets, keeping their text, fonts and tags."""

from collections.abc import Sequence
from typing import Any

from wardenpress.model.print.paper import Paper
from wardenpress.press import geometry

_MM = 96 / 25.4
"""In CSS pixels, like every length here that is not a paper's."""
_MARK, _MARK_GAP = 5 * _MM, 1 * _MM

Point = tuple[float, float]


class ImposedPage:
    """One side of a sheet of paper, with pages placed on it. It acts as a WeasyPrint page."""

    def __init__(self, size: Point, placed: Sequence[tuple[Any, Point]]) -> None:
        self.width, self.height = size
        self.bleed = dict.fromkeys(("top", "right", "bottom", "left"), 0)
        self.bookmarks = [
            (level, label, (left + x, top + y), state)
            for page, (left, top) in placed
            for level, label, (x, y), state in page.bookmarks
        ]
        self.links: list[Any] = []
        self.anchors: dict[str, Any] = {}
        self.forms: dict[None, list[Any]] = {None: []}
        self._placed = placed
        geometry.adopt_pages(self, [page for page, _ in placed])

    def paint(self, stream: Any, scale: float = 1) -> None:
        with stream.stacked():
            stream.transform(a=scale, d=scale)
            for page, (left, top) in self._placed:
                with stream.stacked():
                    stream.transform(e=left, f=top)
                    page.paint(stream)
            with stream.artifact():
                self._paint_marks(stream)

    def _paint_marks(self, stream: Any) -> None:
        """Draws cut marks outside the panels, at both ends of every cut."""
        xs = sorted({x + side for page, (x, _) in self._placed for side in (0, page.width)})
        ys = sorted({y + side for page, (_, y) in self._placed for side in (0, page.height)})
        stream.set_line_width(0.5)
        for way, x_edge, y_edge in ((-1, xs[0], ys[0]), (1, xs[-1], ys[-1])):
            for x in xs:
                stream.move_to(x, y_edge + way * _MARK_GAP)
                stream.line_to(x, y_edge + way * (_MARK_GAP + _MARK))
            for y in ys:
                stream.move_to(x_edge + way * _MARK_GAP, y)
                stream.line_to(x_edge + way * (_MARK_GAP + _MARK), y)
        # Where panels reach the paper's edge, those marks are off it; these ticks are not.
        for x in xs:
            for y in ys:
                for across, down in ((2 * _MM, 0), (0, 2 * _MM)):
                    stream.move_to(x - across, y - down)
                    stream.line_to(x + across, y + down)
        stream.stroke()


def places_on(panel: Point, paper: Paper) -> tuple[Point, list[Point]] | None:
    """The paper's size, turned to hold the most panels, and each one's corner, in millimetres."""
    options = []
    for width, height in ((paper.width, paper.height), (paper.height, paper.width)):
        across, down = int((width + 0.1) // panel[0]), int((height + 0.1) // panel[1])
        left, top = (width - across * panel[0]) / 2, (height - down * panel[1]) / 2
        corners = [
            (left + x * panel[0], top + y * panel[1]) for y in range(down) for x in range(across)
        ]
        options.append((len(corners), min(left, top), (width, height), corners))
    count, _, size, corners = max(options)
    return (size, corners) if count else None


def tile_on_paper(document: Any, paper: Paper) -> Any:
    """Puts as many pages as will fit on each sheet of larger paper, with cut marks."""
    pages = document.pages
    found = places_on((pages[0].width / _MM, pages[0].height / _MM), paper)
    assert found
    size, *corners = [(x * _MM, y * _MM) for x, y in (found[0], *found[1])]
    starts = range(0, len(pages), len(corners))
    placed = [list(zip(pages[start:], corners, strict=False)) for start in starts]
    return document.copy([ImposedPage(size, each) for each in placed])


def saddle_order(pages: int) -> list[tuple[int, int]]:
    """Left and right page indexes for each side of each sheet. `pages` is a multiple of four."""
    pairs = [(pages - 1 - side, side) for side in range(pages // 2)]
    return [(a, b) if side % 2 == 0 else (b, a) for side, (a, b) in enumerate(pairs)]
