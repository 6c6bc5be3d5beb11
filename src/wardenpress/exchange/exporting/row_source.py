"""A row as an export reads it: cells of text, formatting and rolls, and which of them are shown."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from wardenpress.dice import looks_like_dice
from wardenpress.exchange.exporting.flat import FormatTag
from wardenpress.exchange.exporting.outcomes import CannotSpell, RowOutcome, draws
from wardenpress.exchange.exporting.wording import Cut, Lost
from wardenpress.markup.cells import cell_tokens, plain
from wardenpress.markup.rolls import has_markdown
from wardenpress.model.project.library import Library
from wardenpress.model.rolls import rows
from wardenpress.model.rolls.nodes import Article, Node, Plural, RowAt, TableRoll, walk
from wardenpress.model.rolls.row_index import RowIndex
from wardenpress.model.table import Table, find_name

_OUTSIDE = re.compile(r"https?://|mailto:", re.IGNORECASE).match

Shown = str | FormatTag | Lost
SourceCell = tuple[Shown | Node, ...]


class ResolvedRow(NamedTuple):
    table: Table
    cut: Cut
    cells: Sequence[SourceCell]
    shown: Sequence[int]
    names: Sequence[str] = ()
    """The heading or label of each cell."""

    @property
    def is_generator(self) -> bool:
        return self.table.kind == "generator" and bool(self.names)


class RowSources:
    """Spelling a roll out asks the same questions many times, so the answers are kept."""

    def __init__(self, library: Library, words: Mapping[str, str]) -> None:
        self.library = library
        self.words = words
        self.row = cache(self._row)
        self.draws = cache(self._draws)
        self.index = cache(self._index)
        self.has_plural = cache(self._has_plural)
        self.gives_numbers = cache(self._gives_numbers)

    def note(self, table: Table, cut: Cut, text: str) -> ResolvedRow:
        resolved = rows.resolve_cell(text, rows.row_scope(table, self.library.catalog))
        return ResolvedRow(table, cut, [_cell(text, resolved)], [0])

    def has_rolls(self, cut: Cut, row: int) -> bool:
        return any(nodes_in(self.row(cut, row).cells))

    def rows_passed_over(self, cut: Cut) -> frozenset[int]:
        if not cut.is_again:
            return frozenset()
        table = self.library.table(cut.id)
        column = find_name(cut.column, table.columns)
        return rows.rows_that_roll_again(table, column, self.library.catalog)

    def _row(self, cut: Cut, row: int) -> ResolvedRow:
        table = self.library.table(cut.id)
        is_generator = table.kind == "generator"
        texts = [each.cells[0] for each in table.rows] if is_generator else table.rows[row].cells
        names = [each.label for each in table.rows] if is_generator else table.columns
        cells = list(map(_cell, texts, rows.resolve_row(table, row, self.library.catalog)))
        # A generator's text is its last cell, and has no label.
        is_one = cut.column or (is_generator and not table.shows_fields)
        whole = range(len(cells)) if is_generator else table.shown_columns(row)
        shown = [names.index(cut.column)] if is_one else whole
        return ResolvedRow(table, cut, cells, shown, names)

    def _draws(
        self, cut: Cut, taken: frozenset[int], by_total: bool
    ) -> list[tuple[int, RowOutcome]]:
        table = self.library.table(cut.id)
        if table.dice and table.read == "each" and table.columns and not cut.column:
            raise CannotSpell
        if not table.dice:
            return [(1, RowOutcome(table.options.index(cut.option) if cut.option else 0))]
        modifier = table.usual_modifier if cut.modifier is None else cut.modifier
        passed_over = taken | self.rows_passed_over(cut)
        return draws(table, table.variant(cut.variant), modifier, passed_over, by_total)

    def _index(self, table_id: str, variant: str) -> RowIndex:
        table = self.library.table(table_id)
        return RowIndex(table, table.variant(variant))

    def _gives_numbers(self, table_id: str) -> bool:
        cells = (plain(cell) for row in self.library.table(table_id).rows for cell in row.cells)
        return any(cell == "1" or looks_like_dice(cell) for cell in cells)

    def _has_plural(self, table_id: str) -> bool:
        """Whether it, or a table that it rolls, has a word that may follow an earlier number."""
        seen, waiting = {table_id}, [table_id]
        while waiting:
            table = self.library.table(waiting.pop())
            for row in table.row_indexes:
                for node in rows.nodes_in(rows.resolve_row(table, row, self.library.catalog)):
                    if isinstance(node, Plural):
                        return True
                    if isinstance(node, TableRoll | RowAt) and node.target.id not in seen:
                        seen.add(node.target.id)
                        waiting.append(node.target.id)
        return False


def nodes_in(cells: Sequence[Sequence[Shown | Node]]) -> Iterator[Node]:
    return (n for cell in cells for part in cell if not isinstance(part, Shown) for n in walk(part))


def _cell(text: str, resolved: rows.ResolvedCell) -> SourceCell:
    if not (has_markdown(text) or "((" in text):
        return (text,) if text else ()
    nodes = (each for each in resolved if not isinstance(each, str))
    parts: list[Shown | Node] = []
    href = ""
    for token in cell_tokens(text):
        if token.type == "link_open":
            href = str(token.attrs["href"])
        if token.type == "roll":
            if isinstance(node := next(nodes), Article):
                _drop_article(parts)
            parts.append(node)
        elif token.type == "code_inline":
            parts += [FormatTag("code", True), token.content, FormatTag("code", False)]
        elif token.type == "image":
            parts += [Lost("its images are left out"), token.content]
        elif token.tag == "a" and not _OUTSIDE(href):
            parts.append(Lost("its links to pages are plain text"))
        elif token.nesting:
            parts.append(FormatTag(token.tag, token.nesting > 0, href if token.tag == "a" else ""))
        else:
            parts.append("\n" if token.type in ("softbreak", "hardbreak") else token.content)
    return tuple(filter(None, parts))


def _drop_article(parts: list[Shown | Node]) -> None:
    """The node holds the a(n) before it."""
    for at, part in reversed(list(enumerate(parts))):
        if isinstance(part, str) and part:
            parts[at] = part[: -len("a(n) ")]
            return
