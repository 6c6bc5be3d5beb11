"""A sheet's tables. Dice tables are found as in a page; plain and weighted lists are added here."""

import re
from fractions import Fraction
from itertools import pairwise, takewhile
from math import lcm

from wardenpress import limits
from wardenpress.dice import format_spans, odds_of, parse_dice
from wardenpress.exchange.draft import Draft, DraftRow
from wardenpress.exchange.importing.columns import join_ends, weight_column
from wardenpress.exchange.importing.dates import refuse_dates
from wardenpress.exchange.importing.recognised import drafts_of, with_leftovers
from wardenpress.exchange.importing.refusal import Refusal, Remarks
from wardenpress.exchange.importing.sheet import Line, Sheet, trimmed
from wardenpress.exchange.names import slug
from wardenpress.read.grid import Found, Grid, Hints, find_tables, words
from wardenpress.read.grid.bands import is_roll_head
from wardenpress.read.grid.marks import USUAL_SIDES, named_dice, read_mark, without_dice
from wardenpress.read.rows import die_of

_UNNAMED_SHEET = re.compile(r"(?i)(?:sheet|tabelle|feuille?|hoja|foglio|planilha|лист) ?\d*")


def sheet_drafts(
    sheet: Sheet, stem: str, roll: str, header: bool | None, remarks: Remarks
) -> list[Draft]:
    lines = trimmed(sheet.lines)
    if not lines:
        return []
    above, below = _frame(lines)
    name = "" if _UNNAMED_SHEET.fullmatch(sheet.name) else sheet.name
    titles = [line.filled[0] for line in above]
    body = trimmed(lines[len(above) : len(lines) - len(below)])
    if len(body[0].cells) > limits.COLUMNS + 1:
        raise Refusal.too_large(f"a table may have {limits.COLUMNS} columns at most")
    refuse_dates(body)
    context = tuple(filter(None, (*titles[::-1], name, stem)))
    notes = [*titles[1:], *(line.filled[0] for line in below)]
    drafts = _rolled(join_ends(body), context, roll, remarks) if body[1:] or not below else []
    if not drafts:
        notes = titles[1:]
        drafts = [_listed(trimmed(lines[len(above) :]), context, roll, header, remarks)]
    title = without_dice(titles[0]) if titles else ""
    if title and (own := drafts[0].keys.get("title")) and len(drafts) == 1:
        notes.insert(0, str(own))
    for draft in drafts:
        alone = len(drafts) == 1
        if title and (alone or (draft is drafts[0] and "title" not in draft.keys)):
            draft.keys["title"], title = title, ""
        elif name and alone:
            draft.keys.setdefault("title", without_dice(name) or name)
    if note := " ".join(filter(None, (title, *notes, str(drafts[-1].keys.get("note", ""))))):
        drafts[-1].keys["note"] = note
    return drafts


def _frame(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The titles above the table, and the notes below it."""
    if all(len(line.filled) == 1 for line in lines):
        # In a single column, only an empty row sets a title apart.
        gaps = [after.number - before.number > 1 for before, after in pairwise(lines)]
        return lines[: len(gaps) > 1 and gaps[0] and not any(gaps[1:])], []
    above = list(takewhile(_stands_alone, lines))
    if above and _heads_a_column(above[-1], lines[len(above)]):
        above.pop()
    return above, list(takewhile(_stands_alone, reversed(lines)))[::-1]


def _stands_alone(line: Line) -> bool:
    """A title or a note, rather than a row."""
    return len(line.filled) == 1 and not read_mark(line.filled[0])


def _heads_a_column(line: Line, below: Line) -> bool:
    """Whether one filled cell is a header whose other cells are blank."""
    text, at = line.filled[0], line.cells.index(line.filled[0])
    has_header = not any(map(read_mark, below.cells))
    over_results = at > below.cells.index(below.filled[0])
    return not has_header and (over_results or (is_roll_head(text) and not without_dice(text)))


def _rolled(
    lines: list[Line], context: tuple[str, ...], roll: str, remarks: Remarks
) -> list[Draft]:
    ranges = [bool(read_mark(line.cells[0])) for line in lines]
    has_die = any(len(cell) < 12 and is_roll_head(cell) for cell in lines[0].cells)
    weights = weight_column(lines) if lines[1:] and len(lines[0].cells) > 1 else None
    numbered = sum(ranges) * 2 >= len(ranges) and len(lines[0].cells) > 1
    if weights and not has_die and not (numbered and weights[0]):
        return [_weighted(lines, *weights)]
    grid = Grid([line.cells for line in lines], [line.number for line in lines], remarks.file)
    found = find_tables(grid, Hints(roll * numbered, rolled=numbered or has_die, context=context))
    if not found and numbered:
        return [_as_typed(lines, context)]
    # In a single column, "2 wolves" is more likely a result than the row for a 2.
    if not found or (len(lines[0].cells) == 1 and not all(each.fits for each in found)):
        return []
    _note_joined_rows(found, lines, remarks)
    placed = {at for each in found for at in each.places}
    tables = with_leftovers([each.table for each in found], lines, placed, remarks)
    return [draft for table in tables for draft in drafts_of(table)]


def _note_joined_rows(found: list[Found], lines: list[Line], remarks: Remarks) -> None:
    for each in found:
        joined = {
            lines[row].number
            for (row, _), part in each.places.items()
            if part.column is not None and not lines[row].cells[0] and lines[row].filled
            if each.table.rows[part.row].line != lines[row].number
        }
        for number in sorted(joined):
            remarks.warn("guessed", "this row has no range, so it joins the one above", number)


def _as_typed(lines: list[Line], context: tuple[str, ...]) -> Draft:
    """Too short or too faulty to be recognised. It is kept whole, for the check to explain."""
    head = [] if read_mark(lines[0].cells[0]) else lines[0].cells
    rows = [DraftRow(cells[0], tuple(cells[1:])) for _, cells in lines[bool(head) :]]
    named = named_dice(" ".join((*head[:1], *context)))
    roll = named[0].dice.text if named else die_of(len(rows)).text
    return _with_columns(Draft("", {"roll": roll}, rows), head[1:])


def _weighted(lines: list[Line], at: int, weights: list[str]) -> Draft:
    head, *rest = (tuple(cells[:at] + cells[at + 1 :]) for _, cells in lines)
    if len(head) == 1:
        return Draft(head[0], {"roll": "weighted"}, list(map(DraftRow, weights, rest)))
    # A weighted table has one column, so a wider one gets the ranges that its weights stand for.
    numbers = [Fraction(w) if re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})?", w) else 0 for w in weights]
    scale, top, rows = lcm(*(number.denominator for number in numbers)), 0, []
    for number, weight, cells in zip(numbers, weights, rest, strict=True):
        label = format_spans([(top + 1, top := top + int(number * scale))])
        rows.append(DraftRow(label if number else f"weight {weight}", cells))
    roll = die_of(top).text if top <= limits.SIDES else f"d{top}"
    return _with_columns(Draft("", {"roll": roll}, rows), list(head))


def _listed(
    lines: list[Line], context: tuple[str, ...], roll: str, header: bool | None, remarks: Remarks
) -> Draft:
    first = lines[0].cells
    if header is None:
        header, is_sure = _has_header(first, len(lines), context, roll)
        if not is_sure:
            kind, flag = ("the header", "--no-header") if header else ("a row", "--header")
            message = f"there are no ranges, so this is a plain list, and '{first[0][:40]}' {kind}"
            remarks.warn("guessed", message, lines[0].number, f"If that is wrong, use {flag}.")
    draft = Draft("", {}, [DraftRow(None, tuple(line.cells)) for line in lines[header:]])
    if not draft.rows:
        raise Refusal("not-imported", "there are no rows under this header", line=lines[0].number)
    if header and (named := named_dice(first[0])):
        draft.keys["roll"] = named[0].dice.text
    if header and len(first) == 1 and not words.heads_number(first[0]) and without_dice(first[0]):
        draft.keys["title"] = without_dice(first[0])
    return _with_columns(draft, first if header and first[1:] else [])


def _has_header(
    first: list[str], count: int, context: tuple[str, ...], roll: str
) -> tuple[bool, bool]:
    """Whether a plain list has a header, and whether that is more than a guess."""
    text = first[0]
    named = [each.dice for each in named_dice(text[:60])]
    sizes = [len(odds_of(dice).totals) for dice in ([parse_dice(roll)] if roll else named)]
    is_name = any(slug(text).rstrip("s") == slug(each).rstrip("s") for each in context)
    if count - 1 in sizes or is_name or (len(text.split()) == 1 and words.heads_number(text)):
        return count > 1, True
    if roll and count in sizes:
        return False, True
    is_wide = len(first) > 1
    return count > 1 and (is_wide or count - 1 in USUAL_SIDES), count in USUAL_SIDES and not is_wide


def _with_columns(draft: Draft, names: list[str]) -> Draft:
    width = len(draft.rows[0].cells)
    if width > 1:
        draft.keys["columns"] = [name or str(n) for n, name in enumerate(names or [""] * width, 1)]
    return draft
