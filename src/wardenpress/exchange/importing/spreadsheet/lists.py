"""A sheet with neither ranges nor weights: a plain list."""

from itertools import pairwise

from wardenpress.codes import Code
from wardenpress.dice import odds_of, parse_dice
from wardenpress.dice.decks import parse_deck
from wardenpress.exchange.importing.problems import CannotImport, FileWarnings
from wardenpress.exchange.importing.spreadsheet.worksheet import SourceRow
from wardenpress.exchange.names import slug
from wardenpress.exchange.table_data import RowData, TableData
from wardenpress.read.grid import words
from wardenpress.read.grid.named_dice import USUAL_SIDES, named_dice, without_dice


def plain_list(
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
    _warn_of_gaps(lines[header:], warnings)
    if header and (named := named_dice(first[0])):
        data.keys["roll"] = named[0].dice.text
    if header and len(first) == 1 and not words.heads_number(first[0]) and without_dice(first[0]):
        data.keys["title"] = without_dice(first[0])
    return data.with_columns(first if header and first[1:] else [])


def _warn_of_gaps(rows: list[SourceRow], warnings: FileWarnings) -> None:
    """In a column that is not spaced throughout, an empty line may start another list."""
    after_gaps = [row for above, row in pairwise(rows) if row.number > above.number + 1]
    if 0 < len(after_gaps) < len(rows) / 3 and len(rows[0].cells) == 1:
        number, [text] = after_gaps[0]
        message = f"'{text[:40]}' follows an empty line, but is read as a row of the same list"
        hint = "For several tables, head each with its die, as in: d6 Names"
        warnings.warn(Code.GUESSED, message, number, hint)


def _has_header(
    first: list[str], count: int, context: tuple[str, ...], roll: str
) -> tuple[bool, bool]:
    """Whether a plain list has a header, and whether that is more than a guess."""
    text = first[0]
    named = [each.dice for each in named_dice(text[:60])]
    sizes = [
        len(odds_of(dice).totals)
        for dice in ([parse_deck(roll) or parse_dice(roll)] if roll else named)
    ]
    is_name = any(slug(text).rstrip("s") == slug(each).rstrip("s") for each in context)
    is_heading = len(text.split()) == 1 and (words.heads_number(text) or not without_dice(text))
    if count - 1 in sizes or is_name or is_heading:
        return True, True
    if roll and count in sizes:
        return False, True
    is_wide = len(first) > 1
    return count > 1 and (is_wide or count - 1 in USUAL_SIDES), count in USUAL_SIDES and not is_wide
