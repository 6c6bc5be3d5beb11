"""What `![[Dodge]]` shows, where Dodge is another page, or a section or a block of one.

The note comes from the library, so it is always as this edition has it.
"""

from __future__ import annotations

import posixpath
from typing import TYPE_CHECKING, NamedTuple

from wardenpress import limits
from wardenpress.model.maps.contents import embedded_map
from wardenpress.model.page import Page
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library
from wardenpress.model.project.links import Destination
from wardenpress.model.project.summary import TableSummary

if TYPE_CHECKING:
    from markdown_it.token import Token

_LEAST_SIZE = 500
"""Each note counts as this many characters, so that empty ones are limited too."""


class Note(NamedTuple):
    page: Page
    tokens: list[Token]
    chain: tuple[tuple[str, str], ...]
    """The path and anchor of each note that holds it, and last its own."""


def embedded_table(name: str, folder: str, catalog: Catalog) -> TableSummary | None:
    """A list that can be rolled only because it has a block id is still shown as a list."""
    table = catalog.table(name, folder)
    return None if table and table.helper and table.page else table


def embedded_link(name: str, origin: str, catalog: Catalog) -> Destination | None:
    """What an embed names, unless that is a table or a map."""
    folder = posixpath.dirname(origin)
    if embedded_table(name, folder, catalog) or embedded_map(name, folder, catalog):
        return None
    return catalog.link(f"[[{name.partition('|')[0]}]]", origin)


class EmbeddedNotes:
    """Opens the notes of one page, in order, until they come to the limit."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._size = 0
        self.refusals: list[str] = []

    def open(self, found: Destination, chain: tuple[tuple[str, str], ...]) -> Note | None:
        """None for what is to be shown as a link."""
        if found.kind != "page":
            return None
        if (found.key, found.anchor) in chain:
            self.refusals.append(f"{found.key} would be shown within itself")
        elif len(chain) > limits.EMBED_DEPTH:
            self.refusals.append(f"notes may be embedded {limits.EMBED_DEPTH} deep")
        elif self._size > limits.EMBEDDED_TEXT:
            self.refusals.append(f"a page may embed {limits.EMBEDDED_TEXT:,} characters of notes")
        else:
            page = self._library.page(found.key)
            tokens = page.part(found.anchor) if found.anchor else page.tokens
            self._size += _LEAST_SIZE + sum(map(_size, tokens))
            return Note(page, tokens, (*chain, (found.key, found.anchor))) if tokens else None
        return None


def _size(token: Token) -> int:
    rows = token.meta["table"].rows if "table" in token.meta else ()
    return 1 + len(token.content) + sum(len(cell) + 1 for row in rows for cell in row)
