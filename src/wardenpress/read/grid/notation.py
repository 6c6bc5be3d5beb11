"""Ranges, as people really type them."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from wardenpress.dice import OPEN, RangeError, Spans, parse_range
from wardenpress.read.grid import words
from wardenpress.read.grid.model import CellRange, Cells

_LONGEST_RANGE = 40
"""Longer text is never a range, and is not worth caching."""
_could_be_range = re.compile(r"[0-9０-９⚀-⚅]").search
_SIGNS = str.maketrans(
    dict.fromkeys("‐‑‒–—―−~〜～", "-")
    | dict.fromkeys("\u200b\u2060\u00ad\ufe0f%％$*†‡¹²³⁴", "")
    | {face: f"{number}," for number, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)}
)

_ROWS_PER_SLIP = 6
"""A column still counts as ordered with about one range in this many out of place."""


def _as_run(match: re.Match[str]) -> str:
    """Numbers that follow each other are a range, whatever word or mark joins them."""
    numbers = re.findall(r"\d+", match[0])
    is_run = all(int(after) == int(before) + 1 for before, after in pairwise(numbers))
    return f"{numbers[0]}-{numbers[-1]}" if is_run else match[0]


# Applied in order, these turn the ways that people write ranges into what `parse_range` reads.
_REWRITES = [
    (re.compile(pattern), becomes)
    for pattern, becomes in (
        (r"^[(\[#]|(?<=.)\s*\([^()]*\)$|[.:!)\],]+$|^nat(?:ural)?\.? ", ""),
        (r"^(?:from|de|da|von|van|od|от|від) (?=\d+ \D+ \d)|(?<=\d)\.(?= ?-)", ""),
        (r"(?<=\d)\s*(?:[/;&、]|\s(?:or|and|ou|et|o|y|e|oder|und|lub|или)\s)\s*(?=\d)", ","),
        (r"(?<=\d)(?:\s+(?:al?|à|au|até|až|bis|do|до|tot|t/m|till?|through)\s+|[至到])(?=\d)", "-"),
        (r",-", "-"),
        (r"^\d+(?:(?:\s+(?:[^\W\d]{1,5}\s+)?|-)\d+)+$", _as_run),
        (r"^(-?\d+)\s*-$", r"<=\1"),
        (r"^(?:\d+\s*-\s*)(?=\d+\+$)(.*)", lambda m: m[0].partition("-")[0] + "+"),
        (r"^=?([<>])=?(?<!^[<>])|^([≦⩽])|^([≧⩾])", lambda m: ">=" if m[3] or m[1] == ">" else "<="),
    )
]
_WORDY = re.compile(r"([^\d]{0,12}?)\s*(-?\d{1,4})\s*([^\d]{0,20})")


def recognise_range(text: str) -> CellRange | None:
    """The range that a cell holds, or None if it holds something else."""
    return _recognise_range(text) if len(text) <= _LONGEST_RANGE and _could_be_range(text) else None


@lru_cache(maxsize=4096)
def _recognise_range(text: str) -> CellRange | None:
    text = unicodedata.normalize("NFKC", text.translate(_SIGNS)).lower().strip()
    for pattern, becomes in _REWRITES:
        text = pattern.sub(becomes, text).strip()
    # In 96-00, the 00 can only be the die's highest face.
    zeros = re.search(r"[1-9]\d*\s*-\s*(0+)$", text)
    try:
        return CellRange(parse_range(text, 10 ** len(zeros[1][:4]) if zeros else 0), text)
    except RangeError:
        if re.fullmatch(r"\d{1,9}\s*-\s*\d{1,9}", text):
            return CellRange((), text)
    wordy = _WORDY.fullmatch(text)
    if not wordy or len(text.split()) > 4:
        return None
    before, number, after = wordy[1], int(wordy[2]), wordy[3]
    strictly = bool(re.match("(?:less|more|under|over|below|above)", before))
    if not (before and after) and words.says_less(before or after):
        return CellRange(((-OPEN, number - strictly),), f"{number - strictly} or less")
    if not (before and after) and words.says_more(before or after):
        return CellRange(((number + strictly, OPEN),), f"{number + strictly}+")
    if not before and re.fullmatch(r"\w{1,5}(?: \w+){1,2}", after):
        return CellRange(((number, number),), str(number), has_unknown_words=True)
    return None


def column_spans(cells: Cells) -> list[Spans]:
    """The totals of each cell in a column.

    Some need their neighbours: a last `00` is 100, and unknown words at either end are open ranges.
    """
    spans = [cell.range.spans if cell.range else () for cell in cells]
    read = [index for index, each in enumerate(spans) if each]
    if len(read) < 2:
        return spans
    rises = spans[read[0]] <= spans[read[(len(read) - 1) // 2 or 1]] or len(read) == 2
    for index in (read[0], read[-1]):
        cell_range = cells[index].range
        assert cell_range
        is_top = (index == read[-1]) == rises
        if cell_range.has_unknown_words:
            spans[index] = ((cell_range.low, OPEN),) if is_top else ((-OPEN, cell_range.high),)
        elif is_top and cell_range.spans == ((0, 0),) and all(s[0][0] >= 0 for s in spans if s):
            spans[index] = ((top := 10 ** len(cell_range.text[:4]), top),)
    _close_thresholds(spans)
    return spans


def _close_thresholds(spans: list[Spans]) -> None:
    """Of `5+`, `10+` and `15+`, each but the highest ends where the next begins."""
    ups = sorted((each[0][0], i) for i, each in enumerate(spans) if each and each[0][1] == OPEN)
    for (low, index), (following, _) in pairwise(ups):
        spans[index] = ((low, max(low, following - 1)),)
    downs = sorted((each[0][1], i) for i, each in enumerate(spans) if each and each[0][0] == -OPEN)
    for (before, _), (high, index) in pairwise(downs):
        spans[index] = ((min(high, before + 1), high),)


def is_ordered(spans: Sequence[Spans]) -> bool:
    """Whether the ranges rise or fall throughout, allowing for a few typos."""
    lows = [each[0][0] for each in spans if each]
    ups = sum(a < b for a, b in pairwise(lows))
    downs = sum(a > b for a, b in pairwise(lows))
    slips = len(lows) - 1 - max(ups, downs)
    return slips <= (len(lows) + 2) // _ROWS_PER_SLIP or (
        slips == 1 < len(lows) - 1 and not (ups and downs)
    )
