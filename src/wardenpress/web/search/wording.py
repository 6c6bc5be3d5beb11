"""Text with ((rolls)) in it, in the words that its page shows."""

from collections.abc import Iterator
from html import escape
from typing import TYPE_CHECKING

from wardenpress.markup.cells import has_marks, pieces
from wardenpress.model.project.library import Library
from wardenpress.model.rolls.nodes import Plural
from wardenpress.model.rolls.resolve import resolve_roll
from wardenpress.model.rolls.rows import scope_at
from wardenpress.model.rolls.scope import Scope
from wardenpress.model.table import Table
from wardenpress.render.rolls import RollWording, as_text, reference_words, with_articles
from wardenpress.render.table_view import spelt_label

if TYPE_CHECKING:
    from wardenpress.render.theme import Theme

_UNQUOTED = "\v{}\v"
"""Words that search finds, but does not quote. scripts/search/results.js takes them out."""


class Wording:
    def __init__(self, library: Library, theme: "Theme") -> None:
        self._catalog = library.catalog
        self._strings = theme.strings
        self._rolls = RollWording(
            theme,
            lambda dice: escape(dice.text),
            lambda target: escape(reference_words(target, library)),
        )

    def roll(self, folder: str, text: str) -> str:
        """`text` is what stood between the double brackets."""
        return self._roll(text, Scope(self._catalog, folder))

    def text(self, folder: str, text: str) -> str:
        return self._text(text, Scope(self._catalog, folder))

    def label(self, table: Table, row: int) -> str:
        return self.text(table.folder, spelt_label(table, self._strings, table.rows[row].label))

    def cells(self, table: Table, row: int) -> Iterator[str]:
        for column, cell in enumerate(table.rows[row].cells):
            if "((" in cell:
                yield self._text(cell, scope_at(table, row, column, self._catalog))
            else:
                yield self.text(table.folder, cell)

    def _text(self, text: str, scope: Scope) -> str:
        if not has_marks(text):
            return text
        parts = (p if isinstance(p, str) else self._roll(p.text, scope) for p in pieces(text))
        return "".join(with_articles(parts)).replace("\n", " ")

    def _roll(self, text: str, scope: Scope) -> str:
        node = resolve_roll(text, scope)
        words = as_text(self._rolls.html(node))
        # The page says "wolves", but a roll may say "wolf".
        if isinstance(node, Plural):
            words += _UNQUOTED.format(f"{node.one} {node.many}")
        return words
