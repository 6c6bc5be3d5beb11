"""The parts that hold words: fields, lines, slots, grids, calendars and what is only shown."""

from dataclasses import replace
from math import ceil

from markupsafe import Markup

from wardenpress.model.print.sheet import Month
from wardenpress.render.sheet.parts.ruler import ROW, SMALL_LINE, SMALL_TYPE, WRITTEN_LINE
from wardenpress.render.sheet.parts.shape import Shape, View

GUTTER = 4.0
_ROOMY_ROW = 8.6
_FIELD_TYPE = 4.25
_TEXT_COLUMN, _LONG_TEXT = 55.0, 45.0
_SLOT, _SLOT_NUMBER = 38.0, 6.5
_DAY, _MONTH_NAME, _WEEKDAYS, _UNDER_MONTH = 7.0, 4.4, 3.8, 1.5


class Field(Shape):
    usual_share = 2
    label_size, label_line = 3.0, 3.4

    def body_width(self) -> float:
        return 22 * min(self.part.width, 1)

    def body_height(self, width: float) -> float:
        return max(6, len(self.ruler.wrap(self.value, width)) * WRITTEN_LINE + 1.6)

    def slack(self, width: float) -> float:
        return 2

    def body(self, width: float, height: float) -> View:
        return {"is_large": self.ruler.width(self.value, _FIELD_TYPE) <= width}


class Ruled(Shape):
    """Rows of one height, which share out the room."""

    @property
    def least_rows(self) -> int:
        return self.part.count or max(len(self.values), 2)

    @property
    def ticks(self) -> list[float]:
        """The width of each tick box at the end of a row."""
        return [max(self.ruler.width(each, SMALL_TYPE) + 1.6, 4.4) for each in self.part.boxes]

    @property
    def ticks_width(self) -> float:
        return sum(self.ticks) + 0.9 * len(self.ticks) + 0.2

    def row_height(self, width: float) -> float:
        """Enough for a pencil, and for the longest value at this width."""
        lines = (len(self.ruler.wrap(each, width)) for each in self.values)
        return max(ROW, max(lines, default=0) * WRITTEN_LINE + 0.3)

    def numbered(self, count: int, values: list[str] | None = None) -> list[tuple[int, str]]:
        texts = [*(self.values if values is None else values), *[""] * count]
        return list(enumerate(texts[:count], self.part.first + 1))

    def halves(self) -> list[Shape]:
        part, count = self.part, self.least_rows
        if count < 2:
            return []
        half = ceil(count / 2)
        rest = replace(part, count=count - half, first=part.first + half)
        return [
            replace(self, part=replace(part, count=half), values=self.values[:half]),
            replace(self, part=rest, values=self.values[half:]),
        ]


class Lines(Ruled):
    @property
    def stretch(self) -> float:
        return 1 if self.part.count else 3

    def body_height(self, width: float) -> float:
        return ROW * max(self.least_rows, len(self.ruler.wrap(self.value, width)))

    def body(self, width: float, height: float) -> View:
        count = max(round(self.body_height(width) / ROW), int(height // 7.5))
        written = self.ruler.wrap(self.value, width)
        return {"rows": self.numbered(count, written), "row": height / count}


class Slots(Ruled):
    def body_width(self) -> float:
        return _SLOT + self.ticks_width

    def body_height(self, width: float) -> float:
        return min(self._height(width, across) for across in self._choices(width))

    def slack(self, width: float) -> float:
        return ceil(self.part.count / self._choices(width)[-1]) * 3.0

    def body(self, width: float, height: float) -> View:
        count = self.part.count
        fitting = [n for n in self._choices(width) if self._height(width, n) <= height + 0.01]
        across = min(fitting, key=lambda n: abs(height / ceil(count / n) - _ROOMY_ROW))
        down, rows = ceil(count / across), self.numbered(count)
        return {
            "columns": [rows[start : start + down] for start in range(0, count, down)],
            "column": column_width(width, across),
            "row": height / down,
            "ticks": self.ticks,
            "ticks_width": self.ticks_width,
        }

    def _choices(self, width: float) -> list[int]:
        """The numbers of columns that leave none of them much shorter than the others."""
        count, most = self.part.count, (width + GUTTER) // (self.body_width() + GUTTER)
        wider = range(2, min(int(most), count // 2) + 1)
        return [1, *(n for n in wider if -count % n <= (n == 2 or count > 12))]

    def _height(self, width: float, across: int) -> float:
        writing = column_width(width, across) - _SLOT_NUMBER - self.ticks_width
        return ceil(self.part.count / across) * self.row_height(writing)


class Grid(Ruled):
    @property
    def stretch(self) -> float:
        return 0 if self.part.count else 2

    def body_width(self) -> float:
        return sum(self._least_columns()) + self.ticks_width

    def body_height(self, width: float) -> float:
        return self._heads(width) + self.least_rows * self.row_height(self._columns(width)[0] - 2.4)

    def slack(self, width: float) -> float:
        return self.part.count * 2.0

    def body(self, width: float, height: float) -> View:
        columns, heads = self._columns(width), self._heads(width)
        fitting = (height - heads) // max(self.row_height(columns[0] - 2.4), 7.4)
        count = self.part.count or max(int(fitting), self.least_rows)
        return {
            "columns": columns,
            "heads": heads,
            "rows": self.numbered(count),
            "row": (height - heads) / count,
            "ticks": self.ticks,
            "ticks_width": self.ticks_width,
        }

    def _least_columns(self) -> list[float]:
        words = (self.ruler.longest_word(each, SMALL_TYPE) for each in self.part.columns)
        return [max(word + 2.4, 12) for word in words]

    def _columns(self, width: float) -> list[float]:
        """A longer heading asks for a wider column, so an author can steer them."""
        least, room = self._least_columns(), width - self.ticks_width
        if sum(least) >= room:
            return [each * room / sum(least) for each in least]
        claims = [8 + self.ruler.width(each, SMALL_TYPE) for each in self.part.columns]
        spare = (room - sum(least)) / sum(claims)
        return [each + claim * spare for each, claim in zip(least, claims, strict=True)]

    def _heads(self, width: float) -> float:
        pairs = zip(self.part.columns, self._columns(width), strict=True)
        lines = (len(self.ruler.wrap(head, wide - 2.3, SMALL_TYPE)) for head, wide in pairs)
        return max(*lines, 1) * SMALL_LINE + 1.4


class Calendar(Shape):
    def body_width(self) -> float:
        return len(self.part.columns) * _DAY

    def body_height(self, width: float) -> float:
        bands = self._bands(width)
        return len(bands) * self._above() + self._weeks(bands) * ROW + self._key_height(width)

    def slack(self, width: float) -> float:
        return self._weeks(self._bands(width)) * 4.0

    def body(self, width: float, height: float) -> View:
        bands = self._bands(width)
        for_days = height - len(bands) * self._above() - self._key_height(width)
        return {
            "bands": bands,
            "column": column_width(width, len(bands[0])),
            "row": for_days / self._weeks(bands),
            "weekdays": self._weekdays(width),
            "key": self._key(width),
        }

    def halves(self) -> list[Shape]:
        months, half = self.part.months, ceil(len(self.part.months) / 2)
        both = (months[:half], months[half:]) if len(months) > 1 else ()
        return [replace(self, part=replace(self.part, months=each)) for each in both]

    def _bands(self, width: float) -> list[tuple[Month, ...]]:
        """The months that stand side by side."""
        months = self.part.months
        most = max((width + GUTTER) // (self.body_width() + GUTTER), 1)
        across = ceil(len(months) / ceil(len(months) / most))
        return [months[start : start + across] for start in range(0, len(months), across)]

    def _weeks(self, bands: list[tuple[Month, ...]]) -> int:
        week = len(self.part.columns)
        return sum(max(ceil((m.offset + m.days) / week) for m in band) for band in bands)

    def _above(self) -> float:
        is_named = any(month.name for month in self.part.months)
        return _MONTH_NAME * is_named + _WEEKDAYS * any(self.part.columns) + _UNDER_MONTH

    def _weekdays(self, width: float) -> tuple[str, ...]:
        """The names, all cut to the length at which they fit over their days."""
        names = self.part.columns
        room = column_width(width, len(self._bands(width)[0])) / len(names)
        for length in (max(map(len, names)), 3, 2):
            if all(self.ruler.width(name[:length], SMALL_TYPE) <= room for name in names):
                return tuple(name[:length] for name in names)
        return tuple(name[:1] for name in names)

    def _key(self, width: float) -> str:
        """The whole names, if they were cut."""
        return " · ".join(self.part.columns) * (self._weekdays(width) != self.part.columns)

    def _key_height(self, width: float) -> float:
        return len(self.ruler.wrap(self._key(width), width, SMALL_TYPE)) * SMALL_LINE


class Frame(Shape):
    usual_share = 2
    inset = 1.8

    @property
    def stretch(self) -> float:
        return 2

    def body_width(self) -> float:
        return 22

    def body_height(self, width: float) -> float:
        return max(22, len(self.ruler.wrap(self.value, width)) * WRITTEN_LINE + 1)


class Picture(Shape):
    usual_share = 2

    @property
    def stretch(self) -> float:
        return 1

    def body_width(self) -> float:
        return 20

    def body_height(self, width: float) -> float:
        return 20


class Printed(Shape):
    """A line of text, a table or a section, which is as high as the press finds it."""

    def body_width(self) -> float:
        tables = self.content.split("<table")[1:]
        heads = (each.partition("</tr>")[0].count("</t") for each in tables)
        return max(40, 18 * max(heads, default=0))

    def body_height(self, width: float) -> float:
        return self.ruler.height_of(self._set(width), width) + 0.2

    def body(self, width: float, height: float) -> View:
        return {"content": self._set(width)}

    def _set(self, width: float) -> Markup:
        """A long table or section is set in columns, where there is room for them."""
        across = int((width + GUTTER) // (max(self.body_width(), _TEXT_COLUMN) + GUTTER))
        if across < 2 or self.ruler.height_of(self.content, width) < _LONG_TEXT:
            return self.content
        columns = Markup('<div style="columns: {}; column-gap: {}mm">{}</div>')
        return columns.format(across, GUTTER, self.content)


def column_width(width: float, across: int) -> float:
    return (width - GUTTER * (across - 1)) / across - 0.02
