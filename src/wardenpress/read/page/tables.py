"""Recognises a page's dice tables, names them, and marks their cells for the renderer."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from markdown_it.token import Token

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.markup.anchors import UniqueNames, slug
from wardenpress.model.page import Place
from wardenpress.model.problem import Problem
from wardenpress.model.table import Table
from wardenpress.read.grid import FoundTable, Grid, continues, find_tables, words
from wardenpress.read.grid.notation import named_dice, without_dice
from wardenpress.read.page.grids import GridBlock, grid_blocks

_NAME_LENGTH = 60
_Run = tuple[list[GridBlock], list[FoundTable]]
"""Blocks that make up one grid, and the tables in it."""
_FEWEST_PER_SIDE, _MOST_PER_SIDE = 0.75, 1.5
"""A list under a heading like `d20 Names` may miscount its items by this much."""
_LABEL_LENGTH = 40
"""A shorter sentence that names a die is a label for the list, not a rule that mentions one."""
_LONG_LIST = 6
"""A list this long seldom fits a die by chance, so any heading above may name the die."""


def recognise_tables(
    tokens: list[Token], path: str, title: str, problems: list[Problem]
) -> tuple[Table, ...]:
    runs = list(_runs(grid_blocks(tokens, f"content/{path}", title, problems)))
    titles = iter(_titles([(run[0], each) for run, found in runs for each in found]))
    folder = posixpath.dirname(path)
    prefix = "/".join(_name(part) or "page" for part in posixpath.splitext(path)[0].split("/"))
    names = UniqueNames(2)
    tables = []
    for run, found in runs:
        comment = run[0].comment
        row_sources = [(block, row) for block in run for row in range(len(block.grid.rows))]
        if len(row_sources) > limits.ROWS and not comment.off:
            message = f"a table may have {limits.ROWS:,} rows at most, so this one is not rolled"
            problems.append(
                Problem(Code.TOO_LARGE, message, run[0].grid.file, run[0].grid.lines[0])
            )
        elif comment.line and not (found or comment.off):
            hint = "Name its die in the comment, such as roll: d6"
            message = "no rows to roll were found under this comment"
            problems.append(Problem(Code.BAD_VALUE, message, run[0].grid.file, comment.line, hint))
        for each in found:
            own = next(titles)
            name = f"{prefix}/{_name(own) or 'table'}"
            name = names.take(posixpath.join(folder, comment.id) if comment.id else name)
            tables.append(replace(each.table, id=name, title=own, page=path))
            problems += each.problems
            _tag_cells(row_sources, each, tables[-1])
        if found:
            run[0].token.meta["tables"] = tuple(tables[-len(found) :])
    return tuple(tables)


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
    found = find_tables(grid, block.hints)
    return [each for each in found if not block.items or _is_rolled_list(block, each)]


def _is_rolled_list(block: GridBlock, found: FoundTable) -> bool:
    """Most numbered lists are steps, so a die must be named for this very list."""
    hints, table = block.hints, found.table
    if hints.rolled:
        return True
    if not (found.named and table.dice) or any(table.modifier):
        return False

    def names_it(text: str) -> bool:
        return any(each.dice.text == table.roll for each in named_dice(text))

    if not found.fits:
        is_close = _FEWEST_PER_SIDE <= len(table.rows) / table.dice.terms[0].sides <= _MOST_PER_SIDE
        return is_close and not hints.lead.endswith(".") and names_it(hints.context[0])
    if names_it(hints.context[0]) or any(
        row.spans[0][0] < row.spans[0][1] for row in table.rows if row.spans
    ):
        return True
    sentence = re.split(r"(?<=[.!?])\s+(?=\w.{25})", hints.lead)[-1]
    if names_it(sentence):
        is_label = len(sentence) < _LABEL_LENGTH or f"({table.roll})" in sentence.lower()
        return is_label or sentence.endswith(":") or bool(words.says_roll(sentence))
    return len(table.rows) >= _LONG_LIST and any(map(names_it, hints.context))


def _titles(tables: list[tuple[GridBlock, FoundTable]]) -> list[str]:
    """Titles each table by its nearest caption or heading.

    Where two would be the same, the first column's name or the next heading up is added.
    """
    options = []
    for block, (table, *_) in tables:
        around = filter(
            None, (block.comment.title, table.title, *map(without_dice, block.hints.context))
        )
        own, above = next(around, table.roll or ""), next(around, "")
        column = without_dice(table.columns[0]) if table.columns else ""
        is_telling = column.casefold() not in own.casefold() and not words.heads_number(column)
        by_column = f"{own}: {column}" if is_telling else own
        options.append((own, by_column, f"{above}: {own}" if above else own))
    counts = [Counter(each) for each in zip(*options, strict=True)]
    return [
        next(
            (title for title, count in zip(each, counts, strict=True) if count[title] == 1), each[1]
        )
        for each in options
    ]


def _name(text: str) -> str:
    name = re.sub("-+", "-", slug(text)).strip("-")
    return name if len(name) <= _NAME_LENGTH else name[:_NAME_LENGTH].rsplit("-", 1)[0]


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
