"""Predicts how text wraps, far faster than laying it out. All lengths are in ems."""

import re
from collections.abc import Sequence
from typing import NamedTuple

SPACE = 0.2
_LONGEST_WORD = 16.0
"""A longer word, such as an address, is broken rather than given a wider column."""
_NARROWEST_TEXT = 5.0
_SAFETY = 0.06
_PIECES = re.compile(
    r"[\u2e80-\ud7ff] *|[^ \u2e80-\ud7ff]*?[^\W\d]{2}-(?=[^\W\d])|[^ \u2e80-\ud7ff]+ *| +"
)


class Run(NamedTuple):
    """Text between two forced line breaks."""

    words: tuple[float, ...]
    """The width of each word, with the space after it."""
    leading: float
    inset: float
    """The width that padding and indents take away from the text."""
    width: float
    """The width that it needs to stay on one line."""
    least: float
    """The narrowest column that it should be put in."""

    def lines(self, width: float) -> int:
        if width >= self.width:
            return 1
        room = max(width - self.inset - _SAFETY, 1) + SPACE
        count, used = 1, 0.0
        for word in self.words:
            if used and used + word > room:
                count, used = count + 1, 0.0
            used += word
            if used > room:
                count, used = count + int(used // room), used % room
        return count


CellText = tuple[Run, ...]
RowText = Sequence[CellText]


def split_words(text: str) -> list[str]:
    """Splits text at the places where a line may break."""
    return _PIECES.findall(text)


def run_of(words: Sequence[float], leading: float, inset: float) -> Run:
    edges = inset + _SAFETY - SPACE
    whole, longest = sum(words), min(max(words, default=0), _LONGEST_WORD)
    least = max(longest, min(whole, _NARROWEST_TEXT))
    return Run(tuple(words), leading, inset, whole + edges + 0.01, least + edges + 0.01)


def text_height(cell: CellText, width: float) -> float:
    return sum([run.lines(width) * run.leading for run in cell])


def row_height(row: RowText, widths: Sequence[float]) -> float:
    return max(map(text_height, row, widths))


class ColumnWidths:
    """Shares a table's width among its columns."""

    def __init__(self, rows: Sequence[RowText]) -> None:
        self._rows = rows
        columns = [[run for cell in column for run in cell] for column in zip(*rows, strict=True)]
        self._least = [max((run.least for run in runs), default=1) for runs in columns]
        self._most = [max((run.width for run in runs), default=1) for runs in columns]
        self._usual = [sum(run.width for run in runs) / len(rows) + 0.1 for runs in columns]
        self.narrowest = sum(self._least)
        self.widest = sum(self._most)

    def widths(self, width: float) -> list[float]:
        if width < self.narrowest:
            # Some words must be broken. Equal widths break only the longest ones.
            return _share(width, [1.0] * len(self._least), [0.0] * len(self._least), self._least)
        if width >= self.widest:
            # A column of ranges stays close to its results; the others share what is spare.
            roomy = [self._most[0] + 0.8, *(width for _ in self._most[1:])]
            return _share(width, [each**0.8 for each in self._most], self._most, roomy)
        wordiest = max(self._usual)
        guesses = (
            [1e-3 if usual == wordiest else 1.0 for usual in self._usual],
            [usual**0.5 for usual in self._usual],
            self._usual,
        )
        options = [_share(width, weights, self._least, self._most) for weights in guesses]
        return min(options, key=lambda widths: sum(row_height(r, widths) for r in self._rows))


def _share(
    width: float, weights: list[float], least: list[float], most: list[float]
) -> list[float]:
    """Divides a width in proportion to the weights, keeping each share within its bounds."""
    bounded = list(zip(weights, least, most, strict=True))

    def at(scale: float) -> list[float]:
        return [min(max(weight * scale, low), high) for weight, low, high in bounded]

    low, high = 0.01, width / min(weights)
    for _ in range(14):
        middle = (low * high) ** 0.5
        low, high = (middle, high) if sum(at(middle)) <= width else (low, middle)
    shares = at(low)
    stretch = width / sum(shares)
    return [share * stretch for share in shares]
