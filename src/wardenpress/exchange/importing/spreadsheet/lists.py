"""Sheets without ranges: plain lists, and those with a column of weights."""

import re
from decimal import Decimal
from fractions import Fraction
from math import lcm

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import format_spans, odds_of, parse_dice
from wardenpress.exchange.importing.problems import CannotImport, FileWarnings
from wardenpress.exchange.importing.spreadsheet.worksheet import SourceRow
from wardenpress.exchange.names import slug
from wardenpress.exchange.table_data import RowData, TableData
from wardenpress.read.grid import words
from wardenpress.read.grid.notation import USUAL_SIDES, named_dice, recognise_range, without_dice
from wardenpress.read.grid.sections import is_roll_heading
from wardenpress.read.table.rows import die_of

_WEIGHT_HEAD = re.compile(
    r"(?i)(?:weight(?:ing)?|chance|probability|odds|frequency|likelihood|percent(?:age)?)s?"
    r"(?: ?\(?%\)?)?"
).fullmatch
_WEIGHT = re.compile(r"(\d{1,9}(?:[.,]\d{1,9})?(?:[eE][-+]?0?\d)?) ?%?").fullmatch
_TOTAL = re.compile(r"(?i)(?:(?:grand )?total|sum)?:?").fullmatch
_HEADER_ROWS = 3


def weighted_table(lines: list[SourceRow], warnings: FileWarnings) -> TableData | None:
    """The table, if it has a column of weights and no roll column."""
    heads = (
        (top, at)
        for top, line in enumerate(lines[:_HEADER_ROWS])
        for at, cell in enumerate(line.cells)
        if _WEIGHT_HEAD(cell) and line.cells[1:]
    )
    top, at = next(heads, (len(lines), 0))
    body = lines[top + 1 :]
    weights = [_weight(line.cells[at]) for line in body]
    if sum(map(bool, weights)) * 2 <= len(body) or _has_rolls(lines[top], body, at):
        return None
    head, *results = (tuple(cells[:at] + cells[at + 1 :]) for _, cells in lines[top:])
    if weights[-1] == sum(weights[:-1]) and _TOTAL("".join(results[-1])):
        warnings.warn(Code.NOT_IMPORTED, "this row is the total of the weights", body.pop().number)
    pairs = zip(weights, body, strict=False)
    keys = [f"{weight:f}" if weight else line.cells[at] for weight, line in pairs]
    if len(head) == 1:
        data = TableData(head[0], {"roll": "weighted"}, list(map(RowData, keys, results)))
    else:
        data = _as_ranges(weights, keys, results).with_columns(list(head))
    if top:
        data.keys["note"] = " ".join(cell for line in lines[:top] for cell in line.filled)
    return data


def _weight(cell: str) -> Decimal:
    match = _WEIGHT(cell)
    return Decimal(match[1].replace(",", ".") if match else 0).normalize()


def _has_rolls(header: SourceRow, body: list[SourceRow], weights_at: int) -> bool:
    ranges = sum(bool(recognise_range(line.cells[0])) for line in body) if weights_at else 0
    has_die = any(len(cell) < 12 and is_roll_heading(cell) for cell in header.cells)
    return has_die or ranges * 2 > len(body)


def _as_ranges(
    weights: list[Decimal], keys: list[str], results: list[tuple[str, ...]]
) -> TableData:
    """Turns weights into ranges on one die, since a weighted table can have only one column."""
    shares = list(map(Fraction, weights))
    scale, top, rows = lcm(*(share.denominator for share in shares)), 0, []
    for share, key, cells in zip(shares, keys, results, strict=False):
        label = format_spans([(top + 1, top := top + int(share * scale))])
        rows.append(RowData(label if share else f"weight {key}", cells))
    return TableData("", {"roll": die_of(top).text if top <= limits.SIDES else f"d{top}"}, rows)


def listed_table(
    lines: list[SourceRow],
    context: tuple[str, ...],
    roll: str,
    header: bool | None,
    warnings: FileWarnings,
) -> TableData:
    first = lines[0].cells
    if header is None:
        header, is_sure = _has_header(first, len(lines), context, roll)
        if not is_sure:
            kind, flag = ("the header", "--no-header") if header else ("a row", "--header")
            message = f"this is a plain list without ranges; '{first[0][:40]}' is read as {kind}"
            warnings.warn(Code.GUESSED, message, lines[0].number, f"If that is wrong, use {flag}.")
    data = TableData("", {}, [RowData(None, tuple(line.cells)) for line in lines[header:]])
    if not data.rows:
        raise CannotImport(
            Code.NOT_IMPORTED, "there are no rows under this header", line=lines[0].number
        )
    if header and (named := named_dice(first[0])):
        data.keys["roll"] = named[0].dice.text
    if header and len(first) == 1 and not words.heads_number(first[0]) and without_dice(first[0]):
        data.keys["title"] = without_dice(first[0])
    return data.with_columns(first if header and first[1:] else [])


def _has_header(
    first: list[str], count: int, context: tuple[str, ...], roll: str
) -> tuple[bool, bool]:
    """Whether a plain list has a header, and whether that is more than a guess."""
    text = first[0]
    named = [each.dice for each in named_dice(text[:60])]
    sizes = [len(odds_of(dice).totals) for dice in ([parse_dice(roll)] if roll else named)]
    is_name = any(slug(text).rstrip("s") == slug(each).rstrip("s") for each in context)
    is_heading = len(text.split()) == 1 and (words.heads_number(text) or not without_dice(text))
    if count - 1 in sizes or is_name or is_heading:
        return True, True
    if roll and count in sizes:
        return False, True
    is_wide = len(first) > 1
    return count > 1 and (is_wide or count - 1 in USUAL_SIDES), count in USUAL_SIDES and not is_wide
