"""A sheet whose odds are in a column of weights."""

from decimal import Decimal
from fractions import Fraction
from math import lcm

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import format_spans
from wardenpress.dice.notation import die_of
from wardenpress.exchange.importing.problems import CannotImport, FileWarnings
from wardenpress.exchange.importing.spreadsheet.odds_column import OddsColumn, is_odds_heading
from wardenpress.exchange.importing.spreadsheet.weights import is_weight, read_weights
from wardenpress.exchange.importing.spreadsheet.worksheet import SourceRow
from wardenpress.exchange.table_data import RowData, TableData
from wardenpress.read.grid import words

_Rows = list[tuple[Fraction, tuple[str, ...]]]


def weighted_table(lines: list[SourceRow], column: OddsColumn, warnings: FileWarnings) -> TableData:
    header, at, has_total = column
    body = lines[header + 1 :]
    if has_total:
        total = body.pop()
        message = f"'{' '.join(total.filled)}' is the total of the weights"
        warnings.warn(Code.NOT_IMPORTED, message, total.number)
    # A row of units or dashes has neither a result nor a weight.
    body = [
        line
        for line in body
        if is_weight(line.cells[at]) or any(map(str.isalnum, "".join(_without(line.cells, at))))
    ]
    cells, numbers = [line.cells[at] for line in body], [line.number for line in body]
    notes = [cell for line in lines[: max(header, 0)] for cell in line.filled]
    rows: _Rows = []
    for weight, line in zip(read_weights(cells, numbers, warnings), body, strict=True):
        results = _without(line.cells, at)
        if weight:
            rows.append((weight, results))
            continue
        text = " ".join(filter(None, results))
        notes.append(f"{text}: {line.cells[at]}.")
        message = f"'{text[:60]}' has no chance, so it is kept in the table's note"
        warnings.warn(Code.GUESSED, message, line.number, "To roll it, give it a weight above 0.")
    names = list(_without(lines[header].cells, at)) if header >= 0 else []
    data = _with_weights(rows, "".join(names)) if len(rows[0][1]) == 1 else _with_ranges(rows)
    if header >= 0 and not is_odds_heading(label := lines[header].cells[at]):
        data.keys["label"] = label
    if notes:
        data.keys["note"] = " ".join(notes)
    return data.with_columns(names)


def _without(cells: list[str], at: int) -> tuple[str, ...]:
    return (*cells[:at], *cells[at + 1 :])


def _with_weights(rows: _Rows, name: str) -> TableData:
    """Weights stay as they were typed, unless one is a fraction that has no short decimal."""
    scale = _common_denominator(rows)
    scale = 1 if 1000 % scale == 0 else scale
    data = TableData(name, {"roll": "weighted"})
    if name and not words.heads_number(name):
        data.keys["columns"] = [name]
    for weight, cells in rows:
        key = Decimal(weight.numerator * scale) / weight.denominator
        data.rows.append(RowData(f"{key:f}", cells))
    return data


def _with_ranges(rows: _Rows) -> TableData:
    """Turns weights into ranges on one die, since a weighted table can have only one column."""
    scale, top, ranged = _common_denominator(rows), 0, []
    for weight, cells in rows:
        ranged.append(RowData(format_spans([(top + 1, top := top + int(weight * scale))]), cells))
    return TableData("", {"roll": die_of(top).text if top <= limits.SIDES else f"d{top}"}, ranged)


def _common_denominator(rows: _Rows) -> int:
    scale = 1
    for weight, _ in rows:
        scale = lcm(scale, weight.denominator)
        if scale > limits.SIDES:
            message = f"weights may add up to {limits.SIDES:,} at most, as whole numbers"
            raise CannotImport(Code.TOO_LARGE, message, "Use smaller or rounder weights.")
    return scale
