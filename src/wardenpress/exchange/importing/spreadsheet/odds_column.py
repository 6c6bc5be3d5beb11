"""Decides which column of a sheet, if any, holds the odds of its rows, and says when in doubt."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wardenpress.codes import Code
from wardenpress.exchange.importing.options import ImportOptions
from wardenpress.exchange.importing.problems import FileWarnings
from wardenpress.exchange.importing.spreadsheet import weights
from wardenpress.exchange.importing.spreadsheet.worksheet import SourceRow
from wardenpress.exchange.table_data import TableData
from wardenpress.read.grid.notation import recognise_range
from wardenpress.read.grid.sections import is_roll_heading

_HEAVINESS = r"weights?|wt|gewicht|poids|pesos?|waga|vikt|paino|вес"
_ODDS = (
    rf"{_HEAVINESS}|weighting|gewichtung|chances?|prob|probabili\w+|odds|freq|fr[eé][qc]u[eê]n\w+"
    r"|likelihood|percent(?:age)?s?|wahrscheinlichkeit|häufigkeit|szansa|kans|шанс|вероятность"
)
is_odds_heading = re.compile(rf"(?i)(?:% ?)?(?:{_ODDS})\.?(?: ?\(?%\)?)?:?").fullmatch
_mentions_odds = re.compile(rf"(?i)(?<![^\W_])(?:{_ODDS}|rarity|cumulative)(?![^\W_])|^%$").search
_may_be_heaviness = re.compile(rf"(?i)(?<![^\W_])(?:{_HEAVINESS})(?![^\W_])").search
_has_unit = re.compile(r"(?i)(?<![^\W\d])(?:lbs?|pounds?|kg|g|oz|slots?|кг)\b").search
_is_price = re.compile(r"(?i)\b(?:cost|price|value|worth|gp|preis|prix|precio|cena|цена)\b").search
_is_gear = re.compile(r"(?i)\b(?:item|gear|equipment|weapon|armou?r|good)s?\b").search
_is_total = re.compile(r"(?i)(?:(?:grand )?total|sum)?:?").fullmatch
_HEADER_ROWS = 3
_SAMPLE = 20
_LONGEST_HEADING = 30


class OddsColumn(NamedTuple):
    header: int
    """The index of the header row, or -1 if there is none."""
    at: int
    has_total: bool
    """Whether the last row only adds up the others."""


def find_odds_column(
    lines: list[SourceRow], options: ImportOptions, warnings: FileWarnings
) -> OddsColumn | None:
    if options.weights == "" or len(lines[0].cells) < 2 or (options.roll and not options.weights):
        return None
    for header, at in _candidates(lines, options.weights):
        body = lines[header + 1 :]
        if not any(weights.is_weight(line.cells[at]) for line in body[:_SAMPLE]):
            continue
        cells = [line.cells[at] for line in body]
        last = "".join(cell for index, cell in enumerate(body[-1].cells) if index != at)
        is_sum = bool(_is_total(last)) and (
            0 < weights.total_of(cells[-1:]) * 2 == weights.total_of(cells)
        )
        cells = cells[:-1] if is_sum else cells
        filled = list(filter(None, cells))
        if not weights.total_of(cells) or sum(map(weights.is_weight, filled)) * 2 < len(filled):
            continue
        if options.weights or _holds_odds(lines, header, at, cells, warnings):
            return OddsColumn(header, at, is_sum)
    return None


def report_unread_odds(
    data: TableData, lines: list[SourceRow], options: ImportOptions, warnings: FileWarnings
) -> None:
    """Warns of each column that might have been meant as odds, and is only text in the table."""
    columns = data.keys.get("columns")
    names = [str(name) for name in columns] if isinstance(columns, list) else []
    for at, name in enumerate(names if len(names) > 1 and options.weights is None else ()):
        cells = [row.cells[at] for row in data.rows]
        if not _may_head_odds(name) or _has_unit(f"{name} {cells[0]}"):
            continue
        header = next((line for line in lines if name in line.cells), lines[0])
        # Beside a named die, chances restate its odds, and gear has a weight of its own.
        is_of_gear = _may_be_heaviness(name) and any(_is_price(n) or _is_gear(n) for n in names)
        if _names_die(header.cells) and (is_of_gear or weights.make_a_whole(cells)):
            continue
        unread = next((cell for cell in cells if cell and not weights.is_weight(cell)), "")
        fix = f"write numbers in place of '{unread[:40]}', and " if unread else ""
        if "cumul" in name.lower():
            fix = "give each row its own share, and "
        message = f"the column '{name}' is kept as text, and does not change the odds"
        hint = f'If it holds the odds, {fix}use --weights "{name}". If not, use --no-weights.'
        warnings.warn(Code.GUESSED, message, header.number, hint)


def _candidates(lines: list[SourceRow], wanted: str | None) -> Iterator[tuple[int, int]]:
    """Rows and columns where a heading of odds may stand, likeliest first."""
    heads = [
        (header, at, cell)
        for header, line in enumerate(lines[:-1][:_HEADER_ROWS])
        for at, cell in enumerate(line.cells)
    ]
    if wanted:
        yield from ((top, at) for top, at, cell in heads if cell.casefold() == wanted.casefold())
        return
    heads.sort(key=lambda head: (head[0], bool(_may_be_heaviness(head[2]))))
    yield from ((top, at) for top, at, cell in heads if is_odds_heading(cell))
    for top, at, cell in heads:
        is_over_chance = top == 0 and weights.is_chance(lines[1].cells[at])
        if not is_odds_heading(cell) and (is_over_chance or _may_head_odds(cell)):
            yield -1 if weights.is_weight(cell) else top, at


def _holds_odds(
    lines: list[SourceRow], header: int, at: int, cells: list[str], warnings: FileWarnings
) -> bool:
    names = lines[header].cells if header >= 0 else [""] * len(lines[0].cells)
    name, others = names[at], names[:at] + names[at + 1 :]
    body = lines[header + 1 :]
    if _names_die(others) or (at and _count_ranges(body) * 2 > len(body)):
        return False
    if not is_odds_heading(name):
        is_likely = all(map(weights.is_chance, cells)) or (
            _may_head_odds(name) and not _has_unit(name)
        )
        if not (is_likely and weights.make_a_whole(cells)):
            return False
    if _may_be_heaviness(name) and any(map(_is_price, others)):
        return False
    may_be_heaviness = _may_be_heaviness(name) and (len(others) > 1 or _is_gear(others[0]))
    only_counts = len(cells) > 3 and cells == [str(n + 1) for n in range(len(cells))]
    if may_be_heaviness or only_counts or not _may_head_odds(name):
        message = f"the column '{name or cells[0]}' is read as the odds of the rows"
        confirm = f' If it is right, use --weights "{name}".' if name else ""
        hint = f"If that is wrong, use --no-weights.{confirm}"
        warnings.warn(Code.GUESSED, message, lines[max(header, 0)].number, hint)
    return True


def _may_head_odds(cell: str) -> bool:
    return len(cell) <= _LONGEST_HEADING and bool(_mentions_odds(cell))


def _names_die(names: list[str]) -> bool:
    return any(len(name) < 12 and name != "%" and is_roll_heading(name) for name in names)


def _count_ranges(body: list[SourceRow]) -> int:
    return sum(bool(recognise_range(line.cells[0])) for line in body)
