"""Rebuilds rows and cells from text that was copied out of a PDF."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import count, pairwise

from wardenpress.codes import Code
from wardenpress.exchange.importing.pasted.row_starts import (
    RowStart,
    possible_starts,
    row_starts,
    start_with_capitals,
)
from wardenpress.exchange.importing.problems import FileWarnings
from wardenpress.exchange.importing.spreadsheet.headed_lists import looks_like_heading
from wardenpress.exchange.importing.spreadsheet.worksheet import SourceRow, Worksheet

_LIGATURE = re.compile("[\ufb00-\ufb06]")
_HEADER = re.compile(
    r"(?i)\s*(\d*[dwkк] ?(?:\d+|%)\S*|roll(?!.*\.$| (?:an?|two|three|twice) | \S+ and ))(?:\s+|$)"
)
_BULLET = re.compile(r"\s*[-*•●▪◦–]\s+")
_RUN_IN = re.compile(r"(?<=[^\d\s])(?: ?[/;|])? (?=\d{1,3}(?:[-–]\d{1,3}|\+)?[.):]? \S)")
_CHUNK = re.compile(r"\S+(?: \S+)*")


def read_pasted(text: str, warnings: FileWarnings) -> list[Worksheet]:
    text = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    text = re.sub("[\xa0\f]", " ", text)
    if len(starts := possible_starts(text.split("\n"))) == 1 and starts[0].low == 1:
        # Some viewers copy a whole table as one line.
        text = _RUN_IN.sub("\n", text)
    return _Pasted(text.split("\n"), warnings).sheets()


class _Pasted:
    def __init__(self, lines: list[str], warnings: FileWarnings) -> None:
        self.lines = [line.rstrip() for line in lines]
        self.warnings = warnings

    def sheets(self) -> list[Worksheet]:
        possible = possible_starts(self.lines)
        starts = row_starts(possible)
        ranged = any(not start.label.isdecimal() for start in starts) and len(starts) > 1
        if not (ranged or any(a.leads_to(b) for a, b in pairwise(starts))):
            return [Worksheet("", list(self._plain_list()))]
        for start in sorted(set(possible) - set(starts)):
            if start.line > starts[0].line and not (
                start.initial.islower() and start_with_capitals(starts)
            ):
                message = f"{start.label} is out of order, so this line goes on from the one above"
                self.warnings.warn(Code.GUESSED, message, start.line + 1)
        tables = list(_restarts(starts))
        tops = [0, *(self._top(a[-1].line + 1, b[0].line) for a, b in pairwise(tables))]
        bottoms = [*tops[1:], len(self.lines)]
        return list(map(self._sheet, tables, tops, bottoms))

    def _top(self, after: int, first_row: int) -> int:
        """Where a later table's title and header begin: at a gap, a header or a capital."""
        between = range(after, first_row)
        gaps = (index for index in between if not self.lines[index])
        headers = (index for index in between if _HEADER.match(self.lines[index]))
        if (top := next(gaps, next(headers, None))) is not None:
            return top
        if not (between and (last := self.lines[first_row - 1].strip())[0].isupper()):
            return first_row
        message = f"'{last[:40]}' is read as the next table's title"
        self.warnings.warn(Code.GUESSED, message, first_row, "If it ends the row above, join them.")
        return first_row - 1

    def _sheet(self, starts: list[RowStart], top: int, bottom: int) -> Worksheet:
        above = [
            SourceRow(i + 1, [self.lines[i]]) for i in range(top, starts[0].line) if self.lines[i]
        ]
        header = _HEADER.match(above[-1].cells[0]) if above else None
        names = _CHUNK.findall(header.string, header.end()) if header else []
        end = self._last_row_end(starts[-1].line, bottom)
        ends = [*(start.line for start in starts[1:]), end]
        aligned = all(len(_CHUNK.findall(self.lines[s.line], s.end)) == len(names) for s in starts)
        if not (aligned and names):
            names = [" ".join(names)]
        if header:
            above[-1] = SourceRow(above[-1].number, [header[1], *names])
        rows = [self._row(start, end, len(names)) for start, end in zip(starts, ends, strict=True)]
        if len(names) == 1 and (unfolded := _unfolded(rows, starts)):
            rows = unfolded
            if header:
                above[-1].cells[1] = " ".join(dict.fromkeys(names[0].split(f" {header[1]} ")))
        below = [SourceRow(i + 1, [self.lines[i]]) for i in range(end, bottom) if self.lines[i]]
        return Worksheet("", [*above, *rows, *below])

    def _last_row_end(self, index: int, bottom: int) -> int:
        """A new sentence after an empty line is a note, and no part of the last row."""
        for later in range(index + 2, bottom):
            if self.lines[later] and not (self.lines[later - 1] or self.lines[later][0].islower()):
                return later
        return bottom

    def _row(self, start: RowStart, end: int, width: int) -> SourceRow:
        first = list(_CHUNK.finditer(self.lines[start.line], start.end))
        edges = [chunk.start() for chunk in first][:width] or [0]
        cells: list[list[tuple[int, str]]] = [[] for _ in range(width)]
        for index in range(start.line, end):
            for chunk in first if index == start.line else _CHUNK.finditer(self.lines[index]):
                distances = [abs(edge - chunk.start()) for edge in edges]
                cells[distances.index(min(distances))].append((index, chunk[0]))
        return SourceRow(start.line + 1, [start.label, *map(self._unwrapped, cells)])

    def _unwrapped(self, chunks: list[tuple[int, str]]) -> str:
        parts = [text for _, text in chunks]
        for place, ((index, text), (later, following)) in enumerate(pairwise(chunks)):
            broken = later > index and text.endswith("-") and text[-2:-1].isalnum()
            if broken and text[-2].isalpha() and following[0].islower():
                parts[place] = text[:-1]
                word = text.split()[-1][:-1] + following.split()[0]
                hint = "If the hyphen belongs to the word, put it back."
                self.warnings.warn(Code.GUESSED, f"a word is joined here: {word}", index + 1, hint)
            elif not (broken or text.endswith("\xad")):
                parts[place] += " "
        return "".join(parts).replace("\xad", "")

    def _plain_list(self) -> Iterator[SourceRow]:
        """Each line is a row, with cells if every line is parted alike."""
        if sum(bool(_BULLET.match(line)) for line in self.lines) > 1:
            return self._bulleted_list()
        rows = [SourceRow(n, _CHUNK.findall(line)) for n, line in enumerate(self.lines, 1) if line]
        if len(rows) > 1 and len({len(row.cells) for row in rows}) == 1:
            return iter(rows)
        return (SourceRow(number, [" ".join(cells)]) for number, cells in rows)

    def _bulleted_list(self) -> Iterator[SourceRow]:
        """A line without a bullet continues the row above, unless it heads a list."""
        items: list[tuple[bool, list[tuple[int, str]]]] = []
        for index, line in enumerate(self.lines):
            bullet = _BULLET.match(line)
            if not (text := " ".join(line[bullet.end() if bullet else 0 :].split())):
                continue
            if bullet or not (items and items[-1][0]) or looks_like_heading(text):
                items.append((bool(bullet), []))
            items[-1][1].append((index, text))
        # Numbers show that the first bullet is a row. Several lists have headings to show it.
        is_one_list = all(after or not before for (before, _), (after, _) in pairwise(items))
        numbers = count(1)
        for is_row, chunks in items:
            label = [str(next(numbers))] if is_row and is_one_list else []
            yield SourceRow(chunks[0][0] + 1, [*label, self._unwrapped(chunks)])


def _restarts(starts: list[RowStart]) -> Iterator[list[RowStart]]:
    """Cuts where the numbers begin again."""
    first = 0
    for index in range(2, len(starts) - 1):
        start = starts[index]
        again = start.low <= 3 and start.low < starts[index - 1].low and index - first > 1
        if again and start.leads_to(starts[index + 1]) and not starts[index - 1].leads_to(start):
            yield starts[first:index]
            first = index
    yield starts[first:]


def _unfolded(rows: list[SourceRow], starts: list[RowStart]) -> list[SourceRow]:
    """Splits lines like `1 Axe 11 Bow`, from a table printed in parts, into rows in order."""
    if len(rows) < 2 or not all(start.label.isdecimal() for start in starts):
        return []
    step = starts[-1].low - starts[0].low + 1
    unfolded: list[SourceRow] = []
    while True:
        numbers = (start.low + step * (len(unfolded) // len(rows) + 1) for start in starts)
        cuts = [
            re.split(rf" (0?{n})[.):]? ", row.cells[1], maxsplit=1)
            for n, row in zip(numbers, rows, strict=True)
        ]
        if not all(len(cut) == 3 for cut in cuts):
            return unfolded and unfolded + rows
        pairs = list(zip(rows, cuts, strict=True))
        unfolded += [SourceRow(row.number, [row.cells[0], cut[0]]) for row, cut in pairs]
        rows = [SourceRow(row.number, cut[1:]) for row, cut in pairs]
