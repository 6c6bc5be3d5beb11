"""Arranges rows of parts to fill their pages, by arithmetic alone. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from markupsafe import Markup

from wardenpress.model.print.sheet import Part
from wardenpress.render.sheet.parts.counters import Framed
from wardenpress.render.sheet.parts.shape import Shape, View
from wardenpress.render.sheet.parts.writing import GUTTER

Row = Sequence[Shape]

_GAP, _LEAST_GAP = 3.6, 2.2
_ROOM_FOR_NOTES = 24


@dataclass
class Group(Shape):
    rows: Sequence[Row] = ()

    label_size, label_line = 4.3, 6.4

    @property
    def share(self) -> float:
        widest = max((sum(each.share for each in row) for row in self.rows), default=1)
        return min(widest, 4) * self.part.width

    @property
    def stretch(self) -> float:
        return sum(map(_stretch, self.rows))

    def body_width(self) -> float:
        """Room for its widest row, unless that is long enough to be better on two lines."""
        rows = (min(_least_width(row), 80) for row in self.rows)
        return max([*rows, *(each.least_width() for row in self.rows for each in row)], default=0)

    def body_height(self, width: float) -> float:
        return _height(_lines(self.rows, width), _LEAST_GAP)

    def slack(self, width: float) -> float:
        lines = _lines(self.rows, width)
        return sum(line.slack for line in lines) + (_GAP - _LEAST_GAP) * (len(lines) - 1)

    def body(self, width: float, height: float) -> View:
        return {"rows": _filled(_lines(self.rows, width), height)}

    def halves(self) -> list[Shape]:
        rows = self.rows if len(self.rows) > 1 else [[each] for row in self.rows for each in row]
        if len(rows) == 1:
            rows = [[each] for each in rows[0][0].halves()]
        half = (len(rows) + 1) // 2
        return [replace(self, rows=each) for each in (rows[:half], rows[half:]) if each]


class _Line:
    """Parts side by side, each with its width."""

    def __init__(self, shapes: Row, width: float) -> None:
        self.placed = list(zip(shapes, _widths(shapes, width), strict=True))
        heights = [(shape.least_height(wide), shape.slack(wide)) for shape, wide in self.placed]
        self.least = max(least for least, _ in heights)
        self.slack = max(map(sum, heights)) - self.least
        self.stretch = _stretch(shapes)


def _stretch(row: Row) -> float:
    """A row grows less if something in it has no use for the height."""
    claims = [each.stretch for each in row]
    return max(claims) / (1 if all(claims) else 5)


def _least_width(row: Row) -> float:
    return sum(each.least_width() for each in row) + GUTTER * (len(row) - 1)


def _widths(shapes: Row, width: float) -> list[float]:
    """In proportion to their shares, but none is narrower than it needs."""
    room, widths = width - GUTTER * (len(shapes) - 1), [0.0] * len(shapes)
    shares = sum(each.share for each in shapes)
    neediest = sorted(enumerate(shapes), key=lambda pair: -pair[1].least_width() / pair[1].share)
    for index, shape in neediest:
        widths[index] = min(max(shape.least_width(), room * shape.share / shares), room)
        room, shares = room - widths[index], shares - shape.share
    return widths


def _lines(rows: Sequence[Row], width: float) -> list[_Line]:
    return [_stacked(each, width) for row in rows for each in _wrapped(row, width)]


def _stacked(row: Row, width: float) -> _Line:
    """Frames that would be left mostly empty by a tall neighbour go one above another."""
    line = _Line(row, width)
    shapes: list[Shape] = []
    for is_framed, run in groupby(line.placed, lambda pair: isinstance(pair[0], Framed)):
        placed = list(run)
        own = [shape for shape, _ in placed]
        height = sum(shape.least_height(wide) + _LEAST_GAP for shape, wide in placed)
        if is_framed and len(own) > 1 and height <= line.least:
            rows = [[each] for each in own]
            own = [Group(Part("group"), own[0].ruler, Markup(), Markup(), (), rows)]
        shapes += own
    stacked = line if len(shapes) == len(row) else _Line(shapes, width)
    return stacked if stacked.least <= line.least else line


def _wrapped(row: Row, width: float) -> list[Row]:
    """A row that is too wide takes as few lines as it can, and they are as even as can be."""

    def packed(limit: float) -> list[Row]:
        lines: list[list[Shape]] = [[]]
        for shape in row:
            if lines[-1] and _least_width([*lines[-1], shape]) > limit:
                lines.append([])
            lines[-1].append(shape)
        return [*lines]

    fewest = packed(width)
    narrower = (packed(width * tenths / 10) for tenths in range(5, 10) if len(fewest) > 1)
    return next((each for each in narrower if len(each) == len(fewest)), fewest)


def _height(lines: Sequence[_Line], gap: float) -> float:
    return sum(line.least for line in lines) + gap * max(len(lines) - 1, 0)


def _filled(lines: Sequence[_Line], height: float) -> list[View]:
    """The gaps are widened first. Then parts grow to a comfortable size, and those that can use
    any amount of room take the rest.
    """
    spare = max(height - _height(lines, _LEAST_GAP), 0)
    gap = min(_LEAST_GAP + spare / 2 / max(len(lines) - 1, 1), _GAP)
    spare = max(height - _height(lines, gap), 0)
    slack, stretch = sum(each.slack for each in lines), sum(each.stretch for each in lines)
    comfort = min(slack, spare * (0.55 if stretch else 1))
    weights = [each.stretch if stretch else each.slack + 0.01 for each in lines]
    views: list[View] = []
    for line, weight in zip(lines, weights, strict=True):
        tall = line.least + comfort * line.slack / (slack or 1)
        tall += (spare - comfort) * weight / sum(weights)
        parts = [shape.view(wide, tall) for shape, wide in line.placed]
        views.append({"parts": parts, "height": tall, "above": gap if views else 0})
    return views


class TooTall(Exception):
    def __init__(self, shape: Shape, height: float) -> None:
        self.part, self.height = shape.part, height


def arrange(rows: Sequence[Row], width: float, height: float, notes: Shape) -> list[list[View]]:
    """The rows of each page. `notes` are added to a page that would otherwise end in a gap."""
    pages: list[list[_Line]] = [[]]
    for line in _within(_lines(rows, width), width, height):
        if _height([*pages[-1], line], _LEAST_GAP) > height:
            pages.append([])
        pages[-1].append(line)
    for page in pages:
        spare = height - _height(page, _GAP) - sum(line.slack for line in page)
        has_use = any(shape.stretch for line in page for shape, _ in line.placed)
        if spare >= _ROOM_FOR_NOTES and not has_use:
            page.append(_Line([notes], width))
    return [_filled(page, height) for page in pages]


def _within(lines: Sequence[_Line], width: float, height: float) -> Iterator[_Line]:
    """Divides each line that is taller than a page."""
    for line in lines:
        shapes = [shape for shape, _ in line.placed]
        if line.least <= height:
            yield line
        elif pieces := shapes if len(shapes) > 1 else shapes[0].halves():
            yield from _within(_lines([[each] for each in pieces], width), width, height)
        else:
            raise TooTall(shapes[0], line.least)


def compact(rows: Sequence[Row], width: float) -> list[View]:
    """The rows at their least height, for a page that has more on it."""
    return _filled(_lines(rows, width), 0)


def unpaged(rows: Sequence[Row], width: float) -> list[View]:
    """The rows as the author wrote them, for a browser to lay out."""
    return [{"parts": [_roomy(shape, width) for shape in row]} for row in rows]


def _roomy(shape: Shape, width: float) -> View:
    view = shape.view(width, shape.least_height(width) + 15 * bool(shape.stretch))
    sizes = {"share": shape.share, "least": shape.least_width(), "stretch": shape.stretch}
    inner = {"rows": unpaged(shape.rows, width)} if isinstance(shape, Group) else {}
    return view | sizes | inner
