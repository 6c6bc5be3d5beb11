"""Recognises a page's dice tables, and marks their cells for the renderer."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from markdown_it.token import Token

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice.decks import parse_deck
from wardenpress.model.page import Place
from wardenpress.model.problem import Problem
from wardenpress.model.table import Table
from wardenpress.read.grid import Doubt, FoundTable, Grid, continues, find_tables
from wardenpress.read.grid.named_dice import USUAL_SIDES, named_dice
from wardenpress.read.page.dice_roller import BlockCalls, show_headers
from wardenpress.read.page.grids import GridBlock, grid_blocks
from wardenpress.read.page.loose_rows import loose_rows
from wardenpress.read.page.missed_rows import ditto_rows, unrolled_rows
from wardenpress.read.page.missed_tables import missed_table, run_on_tables
from wardenpress.read.page.outline import first_line
from wardenpress.read.page.rolled_lists import is_introduced_list, is_rolled_list
from wardenpress.read.page.table_names import Unnamed, name_helpers, name_tables

_has_number = re.compile(r"[^\d⚀-⚅]{0,12}[\d⚀-⚅]").match
_Run = tuple[list[GridBlock], list[FoundTable]]
"""Blocks that make up one grid, and the tables in it."""


def recognise_tables(
    tokens: list[Token], path: str, title: str, problems: list[Problem]
) -> tuple[Table, ...]:
    file = f"content/{path}"
    calls = BlockCalls(tokens, path)
    runs = list(_runs(calls.marked(grid_blocks(tokens, file, title, problems))))
    tables = name_tables([_unnamed(run[0], each) for run, found in runs for each in found], path)
    remaining = iter(tables)
    for run, found in runs:
        problems += _problems(run, found)
        row_sources = [(block, row) for block in run for row in range(len(block.grid.rows))]
        own = tuple(next(remaining) for _ in found)
        for each, table in zip(found, own, strict=True):
            _tag_cells(row_sources, each, table)
        if own:
            run[0].token.meta["tables"] = own
    for run, found in runs:
        if helpers := name_helpers(calls.helpers(run[0], found), path, tables):
            run[0].token.meta["tables"] = (*run[0].token.meta.get("tables", ()), *helpers)
            tables += helpers
    show_headers(tokens)
    problems += run_on_tables(tokens, file)
    problems += loose_rows(tokens, file, [p.line for p in problems if p.code == Code.GUESSED])
    return tuple(tables)


def _unnamed(block: GridBlock, found: FoundTable) -> Unnamed:
    return Unnamed(block, replace(found.table, block=block.name))


def _problems(run: list[GridBlock], found: list[FoundTable]) -> Iterator[Problem]:
    comment, grid = run[0].comment, run[0].grid
    doubts: Sequence[Doubt | None] = [doubt for each in found for doubt in each.doubts]
    if comment.off:
        return
    if sum(len(block.grid.rows) for block in run) > limits.ROWS:
        message = f"a table may have {limits.ROWS:,} rows at most, so this one is not rolled"
        yield Problem(Code.TOO_LARGE, message, grid.file, grid.lines[0])
    elif comment.line and not found:
        hint = "Name its die in the comment, such as roll: d6"
        if parse_deck(comment.roll):
            hint = "Start each row with its cards, such as 2-10, Hearts or The Tower."
        message = "no rows to roll were found under this comment"
        yield Problem(Code.BAD_VALUE, message, grid.file, comment.line, hint)
    elif not found:
        doubts = [missed_table(run[0])]
    for doubt in filter(None, dict.fromkeys(doubts)):
        yield Problem(Code.GUESSED, doubt.message, grid.file, first_line(run[0].token), doubt.hint)
    for each in found:
        yield from each.problems
        yield from ditto_rows(each)
    if found and not run[0].items:
        yield from unrolled_rows(grid, found)


def _runs(all_blocks: Iterable[GridBlock]) -> Iterator[_Run]:
    """Groups the blocks, joining one whose numbers carry on from the block before it."""
    run: list[GridBlock] = []
    alone: list[list[FoundTable]] = []
    for block in all_blocks:
        found = _find(block, block.grid)
        is_whole = block.comment.line or block.items or _fits(found)
        if run and (is_whole or run[-1].items or not continues(run[-1].grid, block.grid)):
            yield from _joined(run, alone)
            run, alone = [], []
        run.append(block)
        alone.append(found)
    yield from _joined(run, alone)


def _joined(run: list[GridBlock], alone: list[list[FoundTable]]) -> Iterator[_Run]:
    """The blocks as one table if that works, and otherwise each by itself."""
    if len(run) > 1:
        rows: list[Sequence[str]] = []
        lines: list[int] = []
        written: dict[tuple[int, int], str] = {}
        for grid in (block.grid for block in run):
            written |= {(r + len(rows), c): text for (r, c), text in grid.written.items()}
            rows += grid.rows
            lines += grid.lines
        found = _find(run[0], Grid(rows, lines, run[0].grid.file, written))
        is_one = len(found) == 1 and max(row.line for row in found[0].table.rows) >= grid.lines[0]
        if is_one and not found[0].problems and (found[0].fits or not _fits(alone[0])):
            yield run, found
            return
    yield from (([block], found) for block, found in zip(run, alone, strict=True))


def _fits(found: list[FoundTable]) -> bool:
    return any(each.fits for each in found)


def _find(block: GridBlock, grid: Grid) -> list[FoundTable]:
    if block.comment.off:
        return []
    hints = block.hints
    # Most lists are of plain sentences, in which there are no ranges to look for.
    is_prose = block.items and not (hints.rolled or any(_has_number(a or b) for a, b in grid.rows))
    found = [] if is_prose else find_tables(grid, hints)
    if block.items:
        found = [f for f in found if is_rolled_list(hints, f) or is_introduced_list(hints, f)]
    if found:
        return found
    # Obsidian's Dice Roller picks a row from any table that has a block id.
    is_one_column = not block.items and max(map(len, grid.rows)) == 1
    if block.is_called or (block.name and is_one_column):
        return block.as_listed()
    is_plain = (block.items or is_one_column) and not any(
        map(named_dice, (hints.lead, hints.title))
    )
    listed = block.as_listed() if block.order == "surely" and is_plain else []
    return [each for each in listed if len(each.table.rows) in USUAL_SIDES]


def _tag_cells(row_sources: list[tuple[GridBlock, int]], found: FoundTable, table: Table) -> None:
    """Tells the renderer which cells are in the table. `row_sources` has each row's block and
    index.
    """
    for (row, column), part in found.places.items():
        block, row = row_sources[row]
        if not block.items:
            block.token.meta.setdefault("places", {})[row, column] = Place(table, *part)
        elif part.column is not None:
            block.items[row][0].meta["place"] = Place(table, *part)
            for token in block.items[row]:
                token.meta["in_table"] = True
