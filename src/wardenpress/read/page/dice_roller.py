"""What the calls to Obsidian's Dice Roller say about a page's lists and tables."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from markdown_it.token import Token

from wardenpress.markup.dice_roller import ANY_CELL
from wardenpress.read.grid import FoundTable, Grid, listed_table, words
from wardenpress.read.page.grids import GridBlock
from wardenpress.read.page.table_names import Unnamed

_CALL = re.compile(r"(?:\S+ x )?(?P<note>[^#]*)#(?P<block>\^[\w/-]+)(?:\.(?P<column>.+))?")


def complete_calls(tokens: list[Token], path: str) -> None:
    note = posixpath.splitext(path)[0]
    for token, is_in_header in _calls(tokens):
        if is_in_header:
            # There it names the table's dice, and is no roll of its own.
            token.type, token.content, token.markup = "code_inline", token.info, "`"
        else:
            # `[[#^birds]]` is a block of this very page.
            token.content = re.sub(r"(?:^|(?<= x ))(?=#\^)", lambda _: note, token.content)


class BlockCalls:
    """A page's calls to its own blocks."""

    def __init__(self, tokens: list[Token], path: str) -> None:
        self._columns: dict[str, set[str]] = defaultdict(set)
        """The columns that are called in each block. An empty name is the whole row."""
        note = posixpath.splitext(path)[0].casefold()
        for token, is_in_header in _calls(tokens):
            call = None if is_in_header else _CALL.fullmatch(token.content.casefold())
            if call and f"/{note}".endswith("/" + call["note"].lstrip("./")):
                self._columns[call["block"]].add(call["column"] or "")

    def marked(self, blocks: Iterable[GridBlock]) -> Iterator[GridBlock]:
        for block in blocks:
            columns = self._columns.get(block.name.casefold(), set())
            if len(columns) > 1 and "" not in columns and not block.hints.read:
                block = block._replace(hints=block.hints._replace(is_called_apart=True))
            yield block._replace(is_called=True) if columns else block

    def helpers(self, block: GridBlock, found: list[FoundTable]) -> list[Unnamed]:
        """Tables without a roller, since another page may call anything that has a block id."""
        if not block.name or block.comment.off:
            return []
        named = [(each, block.name) for each in ([] if found else block.as_listed())]
        name = block.name + ANY_CELL
        is_grid = not (block.is_called or any(map(words.heads_detail, block.grid.rows[0][1:])))
        if len(block.grid.rows[0]) > 2 and (is_grid or name.casefold() in self._columns):
            named += [(each, name) for each in listed_table(_cells(block.grid), False, block.hints)]
        return [Unnamed(block, replace(each.table, block=name)) for each, name in named]


def _cells(grid: Grid) -> Grid:
    """A row for each cell, other than those of the first row and the first column."""
    places = [
        (row, column)
        for row, cells in enumerate(grid.rows)
        for column, text in enumerate(cells)
        if row and column and text
    ]
    written = {(at, 0): grid.written[own] for at, own in enumerate(places) if own in grid.written}
    rows = [[grid.rows[row][column]] for row, column in places]
    return Grid(rows, [grid.lines[row] for row, _ in places], grid.file, written)


def show_headers(tokens: list[Token]) -> None:
    """Leaves only the dice of a header such as `dice: 1d8`."""
    for table in (token.meta["table"] for token in tokens if "table" in token.meta):
        for column, typed in enumerate(table.rows[0] if table.has_header else ()):
            if "dice:" in typed and (text := table.text(0, column).strip()).startswith("dice:"):
                dice = "" if "^" in text else re.sub(r"(?<=6)%|\|.*", "", text[5:]).strip()
                table.marked[0, column] = [Token("text", "", 0, content=dice)]


def _calls(tokens: list[Token]) -> list[tuple[Token, bool]]:
    """Each with whether it is in a table's header."""
    runs = [(block.children, False) for block in tokens if block.children]
    for table in (block.meta["table"] for block in tokens if "table" in block.meta):
        runs += [(cell, table.has_header and not row) for (row, _), cell in table.marked.items()]
    return [
        (token, in_header) for run, in_header in runs for token in run if token.markup == "dice:"
    ]
