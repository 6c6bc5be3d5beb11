"""Runs the steps of recognition, and builds a `Table` from each candidate that is rolled."""

from collections.abc import Iterator
from typing import cast

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import OPEN, Spans, format_spans, odds_of, parse_dice
from wardenpress.markup.anchors import UniqueNames, slug
from wardenpress.model.problem import Problem
from wardenpress.model.table import Range, Reading, Row, Table, Variant
from wardenpress.read.grid import words
from wardenpress.read.grid.die import guess_dice
from wardenpress.read.grid.model import (
    Candidate,
    CandidateRow,
    Cell,
    CellIndex,
    CellRange,
    CellRole,
    Cells,
    FoundTable,
    Grid,
    Hints,
)
from wardenpress.read.grid.notation import column_spans, named_dice, recognise_range, without_dice
from wardenpress.read.grid.orientations import cells_of, orientations
from wardenpress.read.grid.read_mode import guess_reading
from wardenpress.read.grid.roll_column import DiceGuess, RollColumn
from wardenpress.read.grid.sections import find_sections, is_otherwise
from wardenpress.read.grid.side_by_side import split_side_by_side
from wardenpress.read.grid.two_dice import read_crossed, read_nested

_STEPS = (1, 5, 45)
"""From one total to the next: 1 on most dice, 16 to 21 on a d66, and 166 to 211 on a d666."""


def find_tables(grid: Grid, hints: Hints) -> list[FoundTable]:
    """The dice tables in a grid. `hints.roll`, if given, must be valid dice."""
    if len(grid.rows) > limits.ROWS:
        return []
    rows = cells_of(grid)
    best: list[FoundTable] = []
    for candidates in _layouts(rows):
        found = [each for candidate in candidates if (each := _table(candidate, grid, hints))]
        if found and all(each.fits for each in found):
            return found
        best = best or found
    if not best and len(rows) > 1 and (candidate := _unnumbered(rows, hints)):
        return [found for found in [_table(candidate, grid, hints)] if found]
    return best


def continues(before: Grid, after: Grid) -> bool:
    """Whether the second grid's numbers go on where those of the first leave off."""

    def ranges(grid: Grid) -> Iterator[CellRange]:
        return filter(None, (recognise_range(text) for row in grid.rows for text in row))

    first = next(ranges(after), None)
    # A grid that starts at 1 or 2 is a new table: those are the lowest totals of most dice.
    if not first or first.low < 3:
        return False
    highs = {each.high for each in ranges(before)}
    return any(first.low - step in highs for step in _STEPS)


def _layouts(rows: list[Cells]) -> Iterator[list[Candidate]]:
    """The candidates of each way to read the grid, likeliest first."""
    if candidate := read_crossed(rows):
        yield [candidate]
    for oriented in orientations(rows):
        candidates: list[Candidate] = []
        for section in find_sections(oriented):
            candidates += (
                [candidate] if (candidate := read_nested(section)) else split_side_by_side(section)
            )
        yield candidates


def _unnumbered(rows: list[Cells], hints: Hints) -> Candidate | None:
    """Numbers the rows of a grid that has no roll column.

    Either the author named its dice, or a heading such as `d6 Names` has exactly six rows under it.
    """
    head, *others = (cell.text for cell in rows[0])
    named = () if any(map(named_dice, others)) else named_dice(head.partition(" ")[0])
    if not (hints.roll or (named and not any(row[0].range for row in rows))):
        return None
    totals = odds_of(parse_dice(hints.roll) if hints.roll else named[0].dice).totals
    has_header = len(rows) != len(totals)
    if not hints.roll and (len(rows) != len(totals) + 1 or words.says_counted(head)):
        return None
    if others and not any(row[0].written for row in rows[1:]):
        rows = [row[1:] for row in rows]
    candidate = Candidate([head], [without_dice(cell.text) * has_header for cell in rows[0]])
    for index, row in enumerate(rows[has_header:]):
        total = totals[index] if index < len(totals) else totals[-1] + index - len(totals) + 1
        label = str(total)
        roll = Cell(label, label, None, row[0].line, CellRange(((total, total),), label))
        candidate.entries.append(CandidateRow([roll], [[cell] for cell in row]))
    return candidate


def _table(candidate: Candidate, grid: Grid, hints: Hints) -> FoundTable | None:
    if len(candidate.names) > limits.COLUMNS:
        return None
    otherwise = [each for each in candidate.entries[-1:] if is_otherwise(each.rolls[0])]
    entries = candidate.entries = [
        each for each in candidate.entries if not is_otherwise(each.rolls[0])
    ]
    rolled = [[entry.rolls[i] for entry in entries] for i in range(len(candidate.heads))]
    spans = [column_spans(cells) for cells in rolled]
    roll = guess_dice(candidate, candidate.heads[0], spans[0], hints)
    if not roll:
        return None
    if otherwise and (rest := RollColumn(spans[0]).left_over(roll)):
        entries += otherwise
        for cells, own, cell in zip(rolled, spans, otherwise[0].rolls, strict=True):
            cells.append(cell)
            own.append(rest if is_otherwise(cell) else cell.range.spans if cell.range else ())
    columns = _column_names(candidate.names)
    rows = tuple(
        Row(_label(entry.rolls[0], each), each, _results(entry, columns), entry.rolls[0].line)
        for entry, each in zip(entries, spans[0], strict=True)
    )
    line = min(grid.lines[0], rows[0].line)
    variants, names = [], UniqueNames(2)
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
        read=_reading(columns, rows, roll, hints),
        modifier=roll.modifier,
        variants=tuple(variants),
        label=_first_heading(candidate, roll),
    )
    problems = [_bad_range(cell, grid.file) for cells in rolled for cell in cells if _is_bad(cell)]
    return FoundTable(table, problems, _cell_roles(candidate, table), roll.named, roll.fits)


def _first_heading(candidate: Candidate, roll: DiceGuess) -> str:
    """The author's heading for the first roll column, or "" if the dice alone will do."""
    head = candidate.heads[0]
    return head if len(candidate.heads) > 1 or (any(roll.modifier) and named_dice(head)) else ""


def _reading(
    columns: tuple[str, ...], rows: tuple[Row, ...], roll: DiceGuess, hints: Hints
) -> Reading:
    if len(columns) > 1 and (hints.read or roll.per_column):
        return cast(Reading, hints.read or "each")
    return guess_reading(columns, rows, " ".join((*hints.context[:1], hints.lead)))


def _column_names(heads: list[str]) -> tuple[str, ...]:
    """A distinct name for each column; none if no column has a heading."""
    heads = ["" if head.startswith("dice:") else " ".join(head.split()) for head in heads]
    if not any(heads):
        return ()
    taken = UniqueNames(2)
    names = [head or str(number) for number, head in enumerate(heads, 1)]
    return tuple(n + taken.take(n.casefold())[len(n.casefold()) :].replace("-", " ") for n in names)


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


def _cell_roles(candidate: Candidate, table: Table) -> dict[CellIndex, CellRole]:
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
