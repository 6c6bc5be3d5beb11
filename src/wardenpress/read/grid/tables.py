"""Runs the steps of recognition on a grid."""

from collections.abc import Iterator, Sequence

from wardenpress import limits
from wardenpress.dice import odds_of, parse_dice
from wardenpress.dice.decks import parse_deck
from wardenpress.dice.notation import die_of
from wardenpress.read.grid import words
from wardenpress.read.grid.assembly import assemble
from wardenpress.read.grid.decks import card_table
from wardenpress.read.grid.model import (
    Candidate,
    CandidateRow,
    Cell,
    CellRange,
    Cells,
    FoundTable,
    Grid,
    Hints,
)
from wardenpress.read.grid.named_dice import named_dice, without_dice
from wardenpress.read.grid.notation import recognise_range
from wardenpress.read.grid.orientations import cells_of, orientations
from wardenpress.read.grid.range_rows import read_range_rows
from wardenpress.read.grid.sections import find_sections
from wardenpress.read.grid.side_by_side import split_side_by_side
from wardenpress.read.grid.two_dice import read_crossed, read_nested

_STEPS = (1, 5, 45)
"""From one total to the next: 1 on most dice, 16 to 21 on a d66, and 166 to 211 on a d666."""


def find_tables(grid: Grid, hints: Hints) -> list[FoundTable]:
    """The dice tables in a grid. `hints.roll`, if given, must be valid dice or a deck."""
    if len(grid.rows) > limits.ROWS:
        return []
    rows = cells_of(grid)
    found = [] if parse_deck(hints.roll) else _dice_tables(rows, grid, hints)
    is_settled = found and (len(found) > 1 or found[0].fits)
    may_be_cards = not is_settled and (not hints.roll or parse_deck(hints.roll))
    return [cards] if may_be_cards and (cards := card_table(rows, grid, hints)) else found


def _dice_tables(rows: list[Cells], grid: Grid, hints: Hints) -> list[FoundTable]:
    best: list[FoundTable] = []
    for candidates in _layouts(rows, hints):
        found = [each for candidate in candidates if (each := assemble(candidate, grid, hints))]
        if found and all(each.fits for each in found):
            return found
        best = best or found
    if not best and len(rows) > 1 and (candidate := _unnumbered(rows, hints)):
        return [found for found in [assemble(candidate, grid, hints)] if found]
    return best


def listed_table(grid: Grid, has_header: bool, hints: Hints) -> list[FoundTable]:
    """A grid without numbers as a table in which every row is equally likely."""
    rows = cells_of(grid)
    if not has_header < len(rows) <= limits.ROWS:
        return []
    dice = die_of(len(rows) - has_header)
    candidate = _numbered(rows, odds_of(dice).totals)
    candidate.heads, candidate.dice = [""], dice
    found = assemble(candidate, grid, hints._replace(rolled=True))
    return [found] if found else []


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


def _layouts(rows: list[Cells], hints: Hints) -> Iterator[list[Candidate]]:
    """The candidates of each way to read the grid, likeliest first."""
    if candidate := read_crossed(rows, hints) or read_range_rows(rows, hints):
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
    if not hints.roll and (len(rows) != len(totals) + 1 or words.says_counted(head)):
        return None
    return _numbered(rows, totals)


def _numbered(rows: list[Cells], totals: Sequence[int]) -> Candidate:
    head, has_header = rows[0][0].text, len(rows) != len(totals)
    if len(rows[0]) > 1 and not any(row[0].written for row in rows[1:]):
        rows = [row[1:] for row in rows]
    candidate = Candidate([head], [without_dice(cell.text) * has_header for cell in rows[0]])
    for index, row in enumerate(rows[has_header:]):
        total = totals[index] if index < len(totals) else totals[-1] + index - len(totals) + 1
        label = str(total)
        roll = Cell(label, label, None, row[0].line, CellRange(((total, total),), label))
        candidate.entries.append(CandidateRow([roll], [[cell] for cell in row]))
    return candidate
