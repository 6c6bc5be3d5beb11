"""Finds ranges that a spreadsheet turned into dates: 1-3 becomes 3-Jan or 01/03/2024."""

import datetime
import re

from wardenpress.codes import Code
from wardenpress.exchange.importing.problems import CannotImport
from wardenpress.exchange.importing.spreadsheet.worksheet import SourceRow
from wardenpress.read.grid.notation import recognise_range
from wardenpress.read.grid.sections import is_roll_heading

_MONTHS = (
    *("jan ene gen янв", "feb fév fev фев", "mar mär mrz mrt мар", "apr avr abr апр"),
    *("may mai mag mei май мая", "jun juin giu июн", "jul juil lug июл", "aug aoû ago авг"),
    *("sep set сен", "oct okt ott out окт", "nov ноя", "dec déc dez dic дек"),
)
_MONTH_NUMBERS = {name: n for n, names in enumerate(_MONTHS, 1) for name in names.split()}
_MONTH = rf"({'|'.join(_MONTH_NUMBERS)})[^\W\d]{{0,7}}\.?"
_YEAR = r"(?:[-./ ,]{1,2}\d{2,4})?"
_DATE = re.compile(
    r"(?:\d{4}[-./](\d\d?)[-./](\d\d?)|(\d\d?)[-./](\d\d?)[-./](?:\d\d){1,2}|(\d\d)/(\d\d)"
    rf"|(\d\d?)[-./ ]{{1,2}}{_MONTH}{_YEAR}|{_MONTH}[-./ ](\d\d?){_YEAR})(?:[ t]0?0:00(?::00)?)?"
)
_SERIALS = range(36526, 60000)
"""Days since 1900, as a date shows once its cell is made text again: the years 2000 to 2064."""
_DAY_ZERO = datetime.date(1899, 12, 30)


def _ends(cell: str, among_small_numbers: bool) -> list[int]:
    """The day and the month, lowest first, or nothing if this is no date."""
    if among_small_numbers and re.fullmatch("[0-9]{5}", cell) and int(cell) in _SERIALS:
        date = _DAY_ZERO + datetime.timedelta(int(cell))
        return sorted((date.month, date.day))
    match = _DATE.fullmatch(cell.lower())
    parts = filter(None, match.groups() if match else ())
    return sorted(_MONTH_NUMBERS.get(part) or int(part) for part in parts)


def refuse_dates(lines: list[SourceRow]) -> None:
    """Stops at a date in a roll column. Elsewhere, a date may well be meant as one."""
    for index, column in enumerate(zip(*(line.cells for line in lines), strict=True)):
        small = sum(len(cell) < 5 and bool(recognise_range(cell)) for cell in column)
        dates = [
            (line.number, cell, ends)
            for line, cell in zip(lines, column, strict=True)
            if len(cell) < 30 and (ends := _ends(cell, bool(small) and not index))
        ]
        if not dates:
            continue
        others = [
            cell for cell in column if cell and not (recognise_range(cell) or _ends(cell, False))
        ]
        is_first = not index and len(lines[0].cells) > 1
        is_calendar = not small and column[0].lower() in ("date", "day")
        if is_roll_heading(column[0]) or (is_first and len(others) < 2 and not is_calendar):
            raise _date_error(dates)


def _date_error(found: list[tuple[int, str, list[int]]]) -> CannotImport:
    """`found` has the line, the cell and its `_ends` for each date."""
    line, cell, (low, high) = found[0]
    more = f", and {len(found) - 1} more below it" if found[1:] else ""
    message = f"the spreadsheet has turned a range into a date: '{cell}'{more}"
    hint = f"Format the column as text, then type the range again. It was probably {low}-{high}."
    return CannotImport(Code.BAD_RANGE, message, hint, line)
