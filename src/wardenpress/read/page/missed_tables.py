"""Warns of what looks like a dice table but gets no roller."""

import re
from collections.abc import Iterator
from itertools import pairwise

from markdown_it.token import Token

from wardenpress.codes import Code
from wardenpress.dice import Dice, Spans, odds_of
from wardenpress.markup.cells import plain_tokens
from wardenpress.model.problem import Problem
from wardenpress.read.grid import Doubt, Grid, Hints, find_tables, words
from wardenpress.read.grid.die import usual_dice
from wardenpress.read.grid.instruction import instructions
from wardenpress.read.grid.model import MOST_HEADER_ROWS, roll_hint
from wardenpress.read.grid.named_dice import named_dice, unread_dice, without_dice
from wardenpress.read.grid.notation import recognise_range
from wardenpress.read.grid.roll_column import RollColumn
from wardenpress.read.page.grids import GridBlock
from wardenpress.read.page.outline import first_line
from wardenpress.read.percentages import are_percentages

_LEAST_ROWS = 3
_ROWS_PER_SIDE = (0.75, 1.25)
"""A numbered list with about as many items as its die has faces was probably miscounted."""
_LOOKS_ROLLED = "this looks like a dice table, but it gets no roller"


def missed_table(block: GridBlock) -> Doubt | None:
    """For a table or list in which no dice table was found."""
    if block.comment.line:
        return None
    firsts = [row[0] for row in block.grid.rows if row and row[0]]
    heads = [] if block.items else [t for t in firsts[:MOST_HEADER_ROWS] if not recognise_range(t)]
    spans = [found.spans for text in firsts if (found := recognise_range(text)) and found.spans]
    is_numbered = len(spans) >= max(2, len(firsts) / 2)
    if is_numbered and (typed := next(filter(None, map(unread_dice, heads)), "")):
        return Doubt(
            f"'{typed}' cannot be read as dice, so this table gets no roller", roll_hint("d6")
        )
    for head in heads[:1]:
        # A short table of dice alone, such as a ladder of steps, is read and not rolled.
        is_ladder = any(map(named_dice, (*firsts[1:_LEAST_ROWS], *block.grid.rows[0][1:])))
        has_rows = len(firsts) > (_LEAST_ROWS if is_ladder else 1)
        if (named := named_dice(head)) and not without_dice(head) and has_rows:
            return Doubt(_LOOKS_ROLLED, roll_hint(named[0].dice.text))
    if not block.items and _has_chances(block.grid):
        hint = "Write ranges such as 01-50 under a d100, or put <!-- roll: off --> above it."
        return Doubt("these chances add up to 100%, but the table gets no roller", hint)
    if block.token.tag == "ol" and _skips_numbers(spans):
        hint = "Start each item with '- ' and its range, or put <!-- roll: off --> above the list."
        return Doubt("this list skips numbers, but is shown counting up by one", hint)
    if any(map(words.says_counted, heads[:1])):
        return None
    column = RollColumn(spans) if is_numbered else None
    if not all(any(map(str.isalpha, "".join(row))) for row in block.grid.rows[-2:]):
        return None
    said = [
        dice
        for each in instructions(block.hints)
        if column or words.says_roll(each.sentence) or not each.sentence.endswith(".")
        for dice in each.dice
    ]
    if dice := next((each for each in said if _suits(each, block, column)), None):
        return Doubt(_LOOKS_ROLLED, roll_hint(dice.text))
    if block.order and len(block.grid.rows) > _LEAST_ROWS and (block.items or column):
        message = "the text says to roll on this, but names no die that fits, so it gets no roller"
        return Doubt(message, roll_hint(f"d{column.high if column else len(block.items)}"))
    is_banded = column and column.has_ranges and len(spans) >= _LEAST_ROWS and not block.items
    if column and is_banded and (dice := usual_dice(column)):
        return Doubt(_LOOKS_ROLLED, roll_hint(dice.text))
    if column and any(map(words.heads_roll, heads[:1])):
        return Doubt(_LOOKS_ROLLED, roll_hint(f"d{column.high}"))
    return None


def _skips_numbers(spans: list[Spans]) -> bool:
    return sum(after[0][0] > before[-1][1] + 1 for before, after in pairwise(spans)) > 1


def _has_chances(grid: Grid) -> bool:
    return any(are_percentages(column[1:]) for column in zip(*grid.rows, strict=False))


def _suits(dice: Dice, block: GridBlock, column: RollColumn | None) -> bool:
    """Whether the dice that the text above names would do for these rows."""
    totals, rows = len(odds_of(dice).totals), sum(map(any, block.grid.rows))
    if not column:
        return totals >= _LEAST_ROWS and totals == rows - (not block.items)
    if block.items:
        return rows > 4 and _ROWS_PER_SIDE[0] <= rows / totals <= _ROWS_PER_SIDE[1]
    return column.coverage(dice) >= _ROWS_PER_SIDE[0]


def run_on_tables(tokens: list[Token], file: str) -> Iterator[Problem]:
    """Paragraphs and raw HTML whose lines are the rows of a dice table."""
    above = ""
    for token in tokens:
        if token.type == "comment" and "roll" in token.content:
            above = "off"
        if token.type != "inline":
            continue
        is_off, lead, above = above == "off", above, token.content[-200:]
        if is_off or token.content.count("\n") < _LEAST_ROWS - 1:
            continue
        lines = plain_tokens(token.children or ()).split("\n")
        rows = [[line.strip()] for line in lines if line.strip()[:1].isdigit()]
        if len(rows) < max(_LEAST_ROWS, len(lines) / 2):
            continue
        grid = Grid(rows, range(len(rows)), file)
        found = find_tables(grid, Hints(context=(lines[0],), lead=lead))
        if any(each.named and each.fits for each in found):
            message = "these lines look like a dice table, but they run on as one paragraph"
            is_list = re.match(r"[0-9]+[.)] ", rows[0][0])
            fix = "Put a blank line before the first" if is_list else "Start each with '- '"
            hint = f"{fix}, or put <!-- roll: off --> above the paragraph."
            yield Problem(Code.GUESSED, message, file, first_line(token), hint)
