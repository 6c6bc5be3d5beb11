"""A sheet's tables. Its titles and notes are set aside, and the rest is recognised as in a page."""

import re
from contextlib import suppress
from itertools import pairwise, takewhile

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import DiceError, parse_dice
from wardenpress.dice.decks import parse_deck
from wardenpress.dice.notation import die_of
from wardenpress.exchange.formula import respelt
from wardenpress.exchange.importing.options import ImportOptions
from wardenpress.exchange.importing.problems import CannotImport, FileWarnings
from wardenpress.exchange.importing.recognised import importable_tables, with_leftovers
from wardenpress.exchange.importing.spreadsheet.dates import refuse_dates
from wardenpress.exchange.importing.spreadsheet.doubts import report_doubts
from wardenpress.exchange.importing.spreadsheet.entries import entries_table
from wardenpress.exchange.importing.spreadsheet.headed_lists import headed_lists
from wardenpress.exchange.importing.spreadsheet.lists import plain_list
from wardenpress.exchange.importing.spreadsheet.odds_column import (
    find_odds_column,
    report_unread_odds,
)
from wardenpress.exchange.importing.spreadsheet.roll_columns import join_ends, whole_numbers
from wardenpress.exchange.importing.spreadsheet.subheadings import without_subheadings
from wardenpress.exchange.importing.spreadsheet.weighted import weighted_table
from wardenpress.exchange.importing.spreadsheet.worksheet import SourceRow, Worksheet, trimmed
from wardenpress.exchange.table_data import RowData, TableData
from wardenpress.read.grid import FoundTable, Grid, Hints, find_tables, words
from wardenpress.read.grid.named_dice import named_dice, without_dice
from wardenpress.read.grid.notation import recognise_range
from wardenpress.read.grid.roll_column import RollColumn
from wardenpress.read.grid.sections import is_roll_heading

_USUAL_DICE = ("d4", "d6", "d8", "2d6", "d10", "d12", "3d6", "d20", "d66", "d100")
_UNNAMED_SHEET = re.compile(r"(?i)(?:sheet|tabelle|feuille?|hoja|foglio|planilha|лист) ?\d*")


def worksheet_tables(
    sheet: Worksheet, stem: str, options: ImportOptions, warnings: FileWarnings
) -> list[TableData]:
    lines = trimmed(sheet.lines)
    if not lines:
        return []
    name = "" if _UNNAMED_SHEET.fullmatch(sheet.name) else sheet.name
    if options.as_entries:
        above = [*takewhile(_stands_alone, lines)] if any(e.filled[1:] for e in lines) else []
        tables = [entries_table(trimmed(lines[len(above) :]), warnings)]
        titles = [line.filled[0] for line in above]
        _add_titles(tables, titles[0] if titles else "", name, titles[1:])
        return tables
    may_be_headed = len(lines[0].cells) == 1 and options.header is not False and not options.roll
    titles, tables = headed_lists(lines) if may_be_headed else ([], [])
    if tables:
        notes = titles[1:]
    else:
        titles, tables, notes = _read(lines, (name, stem), options, warnings)
    _add_titles(tables, _title(titles[0]) if titles else "", name, notes)
    for data in tables:
        report_unread_odds(data, lines, options, warnings)
    return tables


def _read(
    lines: list[SourceRow], names: tuple[str, str], options: ImportOptions, warnings: FileWarnings
) -> tuple[list[str], list[TableData], list[str]]:
    """The titles, the tables and the notes."""
    above, below = _titles_and_notes(lines)
    titles = [line.filled[0] for line in above]
    body = trimmed(lines[len(above) : len(lines) - len(below)])
    if len(body[0].cells) > limits.COLUMNS + 1:
        raise CannotImport.too_large(f"a table may have {limits.COLUMNS} columns at most")
    refuse_dates(body)
    context = tuple(filter(None, (*titles[::-1], *names)))
    # Without ranges, nothing tells a note below the table from a row with one cell.
    rest = trimmed(lines[len(above) :])
    if column := find_odds_column(rest, options, warnings):
        return titles, [weighted_table(rest, column, warnings)], titles[1:]
    if options.weights:
        message = f"no column of numbers is headed '{options.weights}'"
        hint = f"The header has: {', '.join(rest[0].filled)[:200]}"
        warnings.warn(Code.NOT_IMPORTED, message, rest[0].number, hint)
    if_rolled = FileWarnings(warnings.file)
    body, subheadings = without_subheadings(body, if_rolled)
    hints = Hints(options.roll, context=context, intro=tuple(titles))
    if tables := _rolled(join_ends(whole_numbers(body)), hints, if_rolled):
        warnings.problems += if_rolled.problems
        return titles, tables, [*titles[1:], *subheadings, *(line.filled[0] for line in below)]
    return titles, [plain_list(rest, context, options.roll, options.header, warnings)], titles[1:]


def _title(line: str) -> str:
    """Dice are taken out of a title, but not out of the middle of a sentence."""
    bare = without_dice(line)
    return line if words.says_roll(bare) and bare not in line else bare


def _add_titles(tables: list[TableData], title: str, name: str, notes: list[str]) -> None:
    """Titles the tables from the title row, or else the worksheet's name. Other text is a note."""
    if title and (own := tables[0].keys.get("title")) and len(tables) == 1:
        notes.insert(0, str(own))
    for data in tables:
        alone = len(tables) == 1
        if title and (alone or (data is tables[0] and "title" not in data.keys)):
            data.keys["title"], title = title, ""
        elif name and alone:
            data.keys.setdefault("title", without_dice(name) or name)
        data.name = data.name or name
    if note := " ".join(filter(None, (title, *notes, str(tables[-1].keys.get("note", ""))))):
        tables[-1].keys["note"] = note


def _titles_and_notes(lines: list[SourceRow]) -> tuple[list[SourceRow], list[SourceRow]]:
    """The titles above the table, and the notes below it."""
    if all(len(line.filled) == 1 for line in lines):
        # In a single column, only an empty row sets a title apart.
        gaps = [after.number - before.number > 1 for before, after in pairwise(lines)]
        return lines[: len(gaps) > 1 and gaps[0] and not any(gaps[1:])], []
    above = list(takewhile(_stands_alone, lines))
    if above and _heads_a_column(above[-1], lines[len(above)]):
        above.pop()
    left = min(_start(line) for line in lines if len(line.filled) > 1)
    below = takewhile(lambda line: _stands_alone(line) and _start(line) <= left, reversed(lines))
    return above, list(below)[::-1]


def _start(line: SourceRow) -> int:
    return line.cells.index(line.filled[0])


def _stands_alone(line: SourceRow) -> bool:
    """Whether a line is a title or a note, rather than a row."""
    return len(line.filled) == 1 and not recognise_range(line.filled[0])


def _heads_a_column(line: SourceRow, below: SourceRow) -> bool:
    """Whether one filled cell is a header whose other cells are blank."""
    text = line.filled[0]
    has_header = not any(map(recognise_range, below.cells))
    over_results = _start(line) > _start(below)
    return not has_header and (over_results or (is_roll_heading(text) and not without_dice(text)))


def _rolled(lines: list[SourceRow], hints: Hints, warnings: FileWarnings) -> list[TableData]:
    roll = hints.roll
    ranges = [bool(recognise_range(line.cells[0])) for line in lines]
    has_die = any(len(cell) < 12 and is_roll_heading(cell) for cell in lines[0].cells)
    numbered = sum(ranges) * 2 >= len(ranges) and len(lines[0].cells) > 1
    if not parse_deck(roll):
        roll = (roll or _exact_dice(lines[0].cells[0])) if numbered else ""
    grid = Grid([line.cells for line in lines], [line.number for line in lines], warnings.file)
    found = find_tables(grid, hints._replace(roll=roll, rolled=numbered or has_die))
    if len(found) == 1 and not found[0].named and (dice := _open_ended_dice(found[0])):
        message = f"the last row is open and no dice are named, so they are taken to be {dice}"
        warnings.warn(Code.GUESSED, message, lines[-1].number, "If that is wrong, use --roll.")
        found = find_tables(grid, hints._replace(roll=dice, rolled=True))
    if not found and numbered:
        return [_as_typed(lines, hints.context)]
    # In a single column, "2 wolves" is more likely a result than the row for a 2.
    if not found or (len(lines[0].cells) == 1 and not all(each.fits for each in found)):
        return []
    _note_joined_rows(found, lines, warnings)
    for each in found:
        report_doubts(each, warnings)
    placed = {at for each in found for at in each.places}
    tables = with_leftovers([each.table for each in found], lines, placed, warnings)
    return [data for table in tables for data in importable_tables(table)]


def _open_ended_dice(found: FoundTable) -> str:
    """The smallest usual dice that suit rows such as `1-2`, `3-4` and `5+`."""
    spans = [row.spans for row in found.table.rows if row.spans]
    if not (spans and (column := RollColumn(spans)).is_open[1]):
        return ""
    return next((dice for dice in _USUAL_DICE if column.fits(parse_dice(dice))), "")


def _exact_dice(head: str) -> str:
    """The header, if it is dice such as 3d6x10 that recognition would cut short to 3d6."""
    # Only in Roll20 does `5d6>5` count the fives, so a header that says so is left in doubt.
    if not re.search(r"\d>\d", head) and (ours := respelt(head.lower())) != head.lower():
        with suppress(DiceError):
            return parse_dice(ours).text
    with suppress(DiceError):
        dice = parse_dice(head)
        return "" if any(each.dice.terms == dice.terms for each in named_dice(head)) else head
    return ""


def _note_joined_rows(
    found: list[FoundTable], lines: list[SourceRow], warnings: FileWarnings
) -> None:
    for each in found:
        joined = {
            lines[row].number
            for (row, _), part in each.places.items()
            if part.column is not None and not lines[row].cells[0] and lines[row].filled
            if each.table.rows[part.row].line != lines[row].number
        }
        for number in sorted(joined):
            warnings.warn(Code.GUESSED, "this row has no range, so it joins the one above", number)


def _as_typed(lines: list[SourceRow], context: tuple[str, ...]) -> TableData:
    """Keeps rows that were too few or too faulty to recognise, so that `check` can say why."""
    head = [] if recognise_range(lines[0].cells[0]) else lines[0].cells
    rows = [RowData(cells[0], tuple(cells[1:])) for _, cells in lines[bool(head) :]]
    named = named_dice(" ".join((*head[:1], *context)))
    roll = named[0].dice.text if named else die_of(len(rows)).text
    return TableData("", {"roll": roll}, rows).with_columns(head[1:])
