"""Builds the `Table` for a candidate that is rolled, and notes what is doubtful about it."""

from typing import NamedTuple

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import OPEN, Spans, format_spans
from wardenpress.markup.anchors import UniqueNames, slug
from wardenpress.model.problem import Problem
from wardenpress.model.table import Range, Row, Table, Variant
from wardenpress.read.grid.die import guess_dice
from wardenpress.read.grid.explanation import explain
from wardenpress.read.grid.instruction import (
    as_instructed,
    dice_doubt,
    distant_doubt,
    rule_doubt,
    unrolled_doubt,
    with_heading,
)
from wardenpress.read.grid.model import (
    Candidate,
    CandidateRow,
    Cell,
    CellIndex,
    CellRole,
    Doubt,
    FoundTable,
    Grid,
    Hints,
    roll_hint,
)
from wardenpress.read.grid.named_dice import named_dice, unread_dice, without_dice
from wardenpress.read.grid.notation import column_spans
from wardenpress.read.grid.read_mode import ColumnsGuess, guess_reading, is_sparse
from wardenpress.read.grid.roll_column import DiceGuess, RollColumn
from wardenpress.read.grid.sections import is_otherwise


class Results(NamedTuple):
    """A candidate's result columns, and how they are read."""

    columns: tuple[str, ...]
    rows: list[tuple[str, ...]]
    reading: ColumnsGuess
    is_sparse: bool = False


def assemble(candidate: Candidate, grid: Grid, hints: Hints) -> FoundTable | None:
    if len(candidate.names) > limits.COLUMNS:
        return None
    otherwise = [each for each in candidate.entries[-1:] if is_otherwise(each.rolls[0])]
    entries = candidate.entries = [
        each for each in candidate.entries if not is_otherwise(each.rolls[0])
    ]
    rolled = [[entry.rolls[i] for entry in entries] for i in range(len(candidate.heads))]
    spans = [column_spans(cells) for cells in rolled]
    # Where numbers and results share their cells, the die heads the results.
    head = candidate.heads[0] or ("" if without_dice(candidate.names[0]) else candidate.names[0])
    roll = guess_dice(candidate, head, spans[0], hints)
    if not roll:
        return None
    if len(candidate.heads) == 1:
        hints = with_heading(hints, head)
        roll = as_instructed(roll, hints)
        roll = as_instructed(roll, hints.as_shared()) if hints.is_shared_surely else roll
    if otherwise and (rest := RollColumn(spans[0]).left_over(roll)):
        entries += otherwise
        for cells, own, cell in zip(rolled, spans, otherwise[0].rolls, strict=True):
            cells.append(cell)
            own.append(rest if is_otherwise(cell) else cell.range.spans if cell.range else ())
    columns, results, reading, sparse = read_results(candidate, hints, roll.per_column)
    rows = tuple(
        Row(_label(entry.rolls[0], each), each, cells, entry.rolls[0].line)
        for entry, each, cells in zip(entries, spans[0], results, strict=True)
    )
    line = min(grid.lines[0], rows[0].line)
    variants, names = [], UniqueNames(2)
    unread = "" if hints.roll else unread_dice(head)
    for head, cells, own in list(zip(candidate.heads, rolled, spans, strict=True))[1:]:
        other = guess_dice(candidate, head, own, hints._replace(roll=""))
        dice = other.dice if other and (other.fits or without_dice(head) != head) else roll.dice
        ranges = tuple(Range(_label(*each), each[1]) for each in zip(cells, own, strict=True))
        name = names.take(slug(head) or "other")
        variants.append(Variant(name, head or name, line, dice, ranges))
    variants += [Variant(names.take(slug(d.text)), d.text, line, d) for d in roll.others]
    title = next(filter(None, map(without_dice, candidate.titles)), "")
    table = Table(
        id="",
        title=title,
        file=grid.file,
        line=line,
        kind="ranged",
        dice=roll.dice,
        rows=rows,
        columns=columns,
        read=reading.read,
        modifier=roll.modifier,
        variants=tuple(variants),
        label=_first_heading(candidate, roll),
        why=explain(roll, reading),
        is_sparse=sparse,
    )
    problems = [_bad_range(cell, grid.file) for cells in rolled for cell in cells if _is_bad(cell)]
    others = [variant.dice for variant in variants if variant.dice]
    columns_rolled = len(columns) if reading.read == "each" else 1
    doubts = (
        _unread_doubt(unread, roll)
        or dice_doubt(roll, others, columns_rolled, hints)
        or rule_doubt(roll, hints)
        or distant_doubt(roll, hints)
        or unrolled_doubt(roll, candidate.heads, " ".join(c.text for c in rolled[0]), hints),
        reading.doubt,
    )
    places = cell_roles(candidate, table)
    doubted = tuple(filter(None, doubts))
    return FoundTable(table, problems, places, roll.named, roll.fits, doubted)


def read_results(candidate: Candidate, hints: Hints, has_die_each: bool) -> Results:
    columns = _column_names(candidate.names)
    rows = [_results(entry, columns) for entry in candidate.entries]
    by_column = list(zip(*rows, strict=True))
    if len(columns) > 1 and not hints.read and is_sparse(columns, by_column):
        reading = ColumnsGuess("across", "most are empty, so a result is named by its column")
        return Results(columns, rows, reading, is_sparse=True)
    return Results(columns, rows, guess_reading(columns, by_column, hints, has_die_each))


def _unread_doubt(typed: str, roll: DiceGuess) -> Doubt | None:
    message = f"'{typed}' cannot be read as dice, so the table is rolled with {roll.dice.text}"
    return Doubt(message, roll_hint(roll.dice.text)) if typed else None


def _first_heading(candidate: Candidate, roll: DiceGuess) -> str:
    """The author's heading for the first roll column, or "" if the dice alone will do."""
    head = candidate.heads[0]
    return head if len(candidate.heads) > 1 or (any(roll.modifier) and named_dice(head)) else ""


def _column_names(heads: list[str]) -> tuple[str, ...]:
    """A distinct name for each column; none if no column has a heading."""
    heads = ["" if head.startswith("dice:") else " ".join(head.split()) for head in heads]
    if not any(heads):
        return ()
    taken = UniqueNames(2, str.casefold)
    names = [head or str(number) for number, head in enumerate(heads, 1)]
    return tuple(n + taken.take(n).removeprefix(n).replace("-", " ") for n in names)


def _results(entry: CandidateRow, columns: tuple[str, ...]) -> tuple[str, ...]:
    texts = [
        cells[0].written if len(cells) == 1 else " ".join(c.written for c in cells if c.written)
        for cells in entry.results
    ]
    return tuple(texts) if columns else (" — ".join(filter(None, texts)),)


def _label(cell: Cell, spans: Spans) -> str:
    """A range as it was typed if that is our notation, and otherwise rewritten into it."""
    if not cell.range:
        return format_spans(spans) if cell.is_blank or is_otherwise(cell) else cell.text
    is_open = cell.range.low == -OPEN or cell.range.high == OPEN
    if spans and (cell.range.has_unknown_words or (is_open and spans != cell.range.spans)):
        return format_spans(spans)
    return cell.text if cell.text.replace("–", "-") == cell.range.text else cell.range.text


def _is_bad(cell: Cell) -> bool:
    return not cell.range.spans if cell.range else not (cell.is_blank or is_otherwise(cell))


def _bad_range(cell: Cell, file: str) -> Problem:
    if cell.range:
        hint = f"Did you mean {'-'.join(reversed(cell.range.text.split('-')))}?"
        return Problem(Code.BAD_RANGE, f"'{cell.text}' runs backwards", file, cell.line, hint)
    hint = "Ranges look like 4, 1-3, 9+ or 3 or less. Is a pipe missing after it?"
    return Problem(Code.BAD_RANGE, f"'{cell.text[:60]}' is not a range", file, cell.line, hint)


def cell_roles(candidate: Candidate, table: Table) -> dict[CellIndex, CellRole]:
    places = {}
    variants = ["", *(variant.name for variant in table.variants)]
    for row, entry in enumerate(candidate.entries):
        for cell, variant in zip(entry.rolls, variants, strict=False):
            if cell.at:
                places[cell.at] = CellRole(row, None, variant)
        for column, cells in enumerate(entry.results):
            for cell in cells:
                if cell.at:
                    places[cell.at] = CellRole(row, column if table.columns else 0)
    return places
