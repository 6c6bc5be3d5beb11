"""Cuts a project's tables into flat ones: one for each column, variant and option."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from wardenpress.exchange.exporting.flat import (
    FlatRow,
    FlatTable,
    FormatTag,
    Losses,
    RichText,
    TableLink,
    TextPart,
    closed_ranges,
    joined,
    one_die,
)
from wardenpress.exchange.names import TableIds, slug
from wardenpress.markup.cells import cell_tokens, plain
from wardenpress.markup.rolls import has_markdown
from wardenpress.model.project.catalog import Target
from wardenpress.model.project.library import Library
from wardenpress.model.rolls.nodes import DiceRoll, TableMention, TableRoll, Unreadable
from wardenpress.model.rolls.resolve import resolve_roll
from wardenpress.model.rolls.scope import Scope
from wardenpress.model.table import Table, find_name

_OUTSIDE = re.compile(r"https?://|mailto:", re.IGNORECASE).match


class _Cut(NamedTuple):
    """One way to roll a table. `option` is a lookup table's row."""

    id: str
    column: str = ""
    variant: str = ""
    option: str = ""


class Flattener:
    """`words` are the project's interface strings."""

    def __init__(self, library: Library, words: Mapping[str, str], losses: Losses) -> None:
        self._library = library
        self._words = words
        self._losses = losses
        self._names = TableIds()
        self._links: dict[_Cut, TableLink] = {}
        self._waiting: deque[_Cut] = deque()

    def flatten(self, tables: list[Table]) -> list[FlatTable]:
        """These tables, and every one that they roll."""
        for table in tables:
            for cut in self._cuts(table):
                self._link(cut)
        flats = []
        while self._waiting:
            flats.append(self._flat(self._waiting.popleft()))
        return flats

    def _cuts(self, table: Table) -> Iterator[_Cut]:
        if table.dice:
            columns = table.columns if table.read != "across" else ()
            for variant in ("", *(each.name for each in table.variants)):
                yield from (_Cut(table.id, column, variant) for column in columns or ("",))
        elif table.choice:
            yield from (_Cut(table.id, option=option) for option in table.options)
        else:
            self._losses.add(table, "it is a lookup table with no roll, so it is left out")

    def _link(self, cut: _Cut) -> TableLink:
        if cut not in self._links:
            table = self._library.table(cut.id)
            variant = table.variant(cut.variant)
            details = filter(None, (cut.option, cut.column, variant.title if variant else ""))
            detail = ", ".join(map(plain, details))
            title = f"{table.title} ({detail})" if detail else table.title
            self._links[cut] = TableLink(self._names.claim(slug(" ".join(cut))), title)
            self._waiting.append(cut)
        return self._links[cut]

    def _flat(self, cut: _Cut) -> FlatTable:
        table, link = self._library.table(cut.id), self._links[cut]
        flat = FlatTable(link.name, link.title, table, one_die(1), [])
        if not table.dice:
            cells = table.rows[table.options.index(cut.option)].cells
            flat.entries = [FlatRow(((1, 1),), self._row(table, cut, cells))]
        elif table.read == "each" and table.columns and not cut.column:
            flat.entries = [FlatRow(((1, 1),), tuple(self._each_column(table, cut)))]
        else:
            flat.dice, spans = closed_ranges(table, table.variant(cut.variant), self._losses)
            rows = [self._row(table, cut, row.cells) for row in table.rows]
            pairs = zip(spans, [*rows, (self._words["table.nothing"],)], strict=True)
            flat.entries = [FlatRow(*pair) for pair in pairs if pair[0]]
        legend = [f"**{result}**: {meaning}" for result, meaning in table.legend]
        notes = filter(None, (table.when, *legend, table.note))
        flat.notes = [joined(self._wording(note, table, cut)) for note in notes]
        credit = self._library.catalog.settings.rule_set(table.page or table.id).credit
        flat.credit = joined(self._wording(credit, table, cut))
        self._note_losses(table)
        return flat

    def _note_losses(self, table: Table) -> None:
        if streak := table.streak:
            what = f"its streak is not counted ({streak.result} never becomes {streak.becomes})"
            self._losses.add(table, what)
        if table.modifier != (0, 0):
            self._losses.add(table, f"its modifier is fixed at {table.usual_modifier:+}")
        if table.ladder:
            self._losses.add(table, "its ladder is left out")

    def _each_column(self, table: Table, cut: _Cut) -> Iterator[TextPart]:
        for index, column in enumerate(table.columns):
            yield f"{'; ' if index else ''}{plain(column)}: "
            yield self._link(cut._replace(column=column))

    def _row(self, table: Table, cut: _Cut, cells: tuple[str, ...]) -> RichText:
        if cut.column:
            return joined(self._wording(cells[table.columns.index(cut.column)], table, cut))
        parts: list[TextPart] = []
        for index, cell in enumerate(cells):
            heading = plain(table.columns[index]) if index and table.columns else ""
            if cell:
                parts += [" — " if parts else "", heading and f"{heading}: "]
                parts += self._wording(cell, table, cut)
        return joined(parts)

    def _wording(self, text: str, table: Table, cut: _Cut) -> Iterator[TextPart]:
        if not (has_markdown(text) or "((" in text):
            yield text
            return
        href = ""
        for token in cell_tokens(text):
            if token.type == "link_open":
                href = str(token.attrs["href"])
            if token.type == "roll":
                yield self._roll(token.content, table, cut)
            elif token.type == "code_inline":
                yield from (FormatTag("code", True), token.content, FormatTag("code", False))
            elif token.type == "image":
                self._losses.add(table, "its images are left out")
                yield token.content
            elif token.tag == "a" and not _OUTSIDE(href):
                self._losses.add(table, "its links to pages are plain text")
            elif token.nesting:
                yield FormatTag(token.tag, token.nesting > 0, href if token.tag == "a" else "")
            else:
                yield "\n" if token.type in ("softbreak", "hardbreak") else token.content

    def _roll(self, text: str, table: Table, cut: _Cut) -> TextPart:
        match node := resolve_roll(text, Scope(self._library.catalog, table.folder)):
            case DiceRoll(dice):
                return dice
            case TableRoll(target, None) if self._library.table(target.id).kind != "generator":
                return self._nested(target, table, cut)
            case TableMention(target):
                return target.title
            case Unreadable():
                return node.as_typed
        self._losses.add(table, f"(({text})) is left as text")
        return text

    def _nested(self, target: Target, table: Table, cut: _Cut) -> TableLink:
        other = self._library.table(target.id)
        wanted = _Cut(other.id, target.column, target.variant)
        if not other.options or (other.dice and target.column):
            return self._link(wanted)
        shared = other.choice and other.choice.casefold() == table.choice.casefold()
        index = find_name(cut.option or cut.column, other.options) if shared else None
        option = other.options[index or 0]
        if index is None:
            self._losses.add(table, f"it always rolls {other.id} for {plain(option)}")
        if other.dice:
            return self._link(wanted._replace(column=option))
        return self._link(wanted._replace(option=option))
