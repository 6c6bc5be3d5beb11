"""Text with ((rolls)) in it, in the words that its page shows."""

from collections.abc import Iterator
from html import escape
from typing import TYPE_CHECKING

from wardenpress.markup.cells import has_marks, pieces
from wardenpress.model.project.library import Library
from wardenpress.model.rolls.nodes import Plural
from wardenpress.model.rolls.rows import scope_at
from wardenpress.model.rolls.scope import Scope
from wardenpress.model.table import Table
from wardenpress.render.rolls import RollWording, as_text
from wardenpress.render.table_view import spelt_label

if TYPE_CHECKING:
    from wardenpress.render.theme import Theme

_UNQUOTED = "\v{}\v"
"""Words that search finds, but does not quote. scripts/search/results.js takes them out."""


class Wording:
    def __init__(self, library: Library, theme: "Theme", is_for_search: bool = True) -> None:
        self._is_for_search = is_for_search
        self._catalog = library.catalog
        self._strings = theme.strings
        self._rolls = RollWording(
            library, theme, lambda dice: escape(dice.text), lambda _, words: escape(words)
        )

    def roll(self, folder: str, text: str) -> str:
        """`text` is what stood between the double brackets."""
        return as_text(self._roll(text, Scope(self._catalog, folder), in_row=False))

    def text(self, folder: str, text: str) -> str:
        return self._text(text, Scope(self._catalog, folder), in_row=False)

    def label(self, table: Table, row: int) -> str:
        return self.text(table.folder, spelt_label(table, self._strings, table.rows[row].label))

    def cells(self, table: Table, row: int) -> Iterator[str]:
        for column, cell in enumerate(table.rows[row].cells):
            if "((" in cell:
                yield self._text(cell, scope_at(table, row, column, self._catalog), in_row=True)
            else:
                yield self.text(table.folder, cell)

    def _text(self, text: str, scope: Scope, in_row: bool) -> str:
        if not has_marks(text):
            return text
        parts = (
            escape(p) if isinstance(p, str) else self._roll(p.text, scope, in_row)
            for p in pieces(text)
        )
        return as_text("".join(self._rolls.in_sentence(parts))).replace("\n", " ")

    def _roll(self, text: str, scope: Scope, in_row: bool) -> str:
        node, words = self._rolls.roll(text, scope, in_row)
        # The page says "wolves", but a roll may say "wolf".
        if isinstance(node, Plural) and self._is_for_search:
            words += _UNQUOTED.format(escape(f"{node.one} {node.many}"))
        return words
