"""A column of lines that holds several plain lists, each under a heading that names its die."""

import re
from dataclasses import dataclass, field

from wardenpress.dice import odds_of
from wardenpress.exchange.importing.spreadsheet.worksheet import SourceRow
from wardenpress.exchange.table_data import RowData, TableData
from wardenpress.read.grid.named_dice import named_dice, without_dice
from wardenpress.read.grid.notation import recognise_range

_DIE = r"[0-9]{0,2}[dDwWkк](?:[0-9]{1,3}|%)"
_starts_with_die = re.compile(rf"(?![0-9]){_DIE}").match
_names_die = re.compile(rf"{_DIE}\b|.{{0,100}}(?:[(\[]{_DIE}[)\]]|\b{_DIE}):?$").match
# A row may start with dice too, as "2d6 wolves" does, so a heading needs another sign.
looks_like_heading = re.compile(
    rf"(?![0-9]){_DIE}(?:$|[ :.–—-]+[^\W\da-zà-ÿа-я])|{_DIE}\b.*(?:[:…?]|\.\.\.)$"
    rf"|.{{0,100}}(?:[(\[]{_DIE}[)\]]:?|\b{_DIE}:)$"
).match
_MOST_TITLES = 3


@dataclass(slots=True)
class _List:
    heading: str
    size: int
    lines: list[SourceRow] = field(default_factory=list)


def headed_lists(lines: list[SourceRow]) -> tuple[list[str], list[TableData]]:
    """The lines above the first heading, and the tables. There are none if nothing heads a list."""
    titles: list[str] = []
    lists: list[_List] = []
    for index, line in enumerate(lines):
        text = line.cells[0]
        if _is_heading(lines, index, lists[-1] if lists else None):
            lists.append(_List(text, _size(text)))
        elif lists:
            lists[-1].lines.append(line)
        elif len(titles) < _MOST_TITLES:
            titles.append(text)
        else:
            break
    # Rows that carry their own numbers are left to the recogniser.
    numbered = sum(bool(recognise_range(line.cells[0].split()[0])) for line in lines)
    if numbered * 2 > len(lines) or not all(each.lines for each in lists):
        return [], []
    return titles, list(map(_table, lists))


def _is_heading(lines: list[SourceRow], index: int, current: _List | None) -> bool:
    text = lines[index].cells[0]
    if not (size := _size(text)):
        return False
    end = index + size + 1
    fits = _ends_list(lines, end) or (end < len(lines) and _follows_gap(lines, end))
    has_look = bool(looks_like_heading(text))
    if not current:
        # A first list of the wrong length is still known by the headings after it.
        later = (looks_like_heading(line.cells[0]) for line in lines[index + 2 :])
        opens_text = has_look and index < 2 and bool(_starts_with_die(text))
        return (fits and (has_look or index == 0)) or (opens_text and any(later))
    missing = current.size - len(current.lines)
    if missing <= 0:
        return fits or has_look
    return fits and has_look and bool(current.lines) and not _ends_list(lines, index + missing)


def _ends_list(lines: list[SourceRow], end: int) -> bool:
    return end == len(lines) or (end < len(lines) and bool(_size(lines[end].cells[0])))


def _size(text: str) -> int:
    """How many rows the die that a line names would have, or 0."""
    named = named_dice(text) if _names_die(text) else ()
    return len(odds_of(named[0].dice).totals) if named else 0


def _follows_gap(lines: list[SourceRow], index: int) -> bool:
    """Whether an empty line comes before it, in a text that is not spaced throughout."""
    before, above, line = (each.number for each in lines[index - 2 : index + 1])
    return line - above > above - before


def _table(found: _List) -> TableData:
    lines, size = found.lines, found.size
    end = size if len(lines) > size > 1 and _follows_gap(lines, size) else len(lines)
    keys = {
        "title": without_dice(found.heading),
        "roll": named_dice(found.heading)[0].dice.text,
        "note": " ".join(line.cells[0] for line in lines[end:]),
    }
    rows = [RowData(None, tuple(line.cells)) for line in lines[:end]]
    return TableData("", {key: value for key, value in keys.items() if value}, rows)
