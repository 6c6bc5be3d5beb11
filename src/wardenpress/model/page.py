"""A Markdown page."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from wardenpress.markup.cells import plain_tokens
from wardenpress.model.table import Table

if TYPE_CHECKING:
    from markdown_it.token import Token


class Heading(NamedTuple):
    """Only the heading that gives the page its title has level 1."""

    level: int
    text: str
    anchor: str
    line: int


class Section(NamedTuple):
    """The plain text from one heading to the next. The first has no anchor.

    Each paragraph or row is on a line of its own.
    """

    anchor: str
    heading: str
    text: str


class Place(NamedTuple):
    """What a cell on the page is to a table recognised there."""

    table: Table
    row: int
    column: int | None = None
    """The result column; None for a roll cell."""
    variant: str = ""
    """For a roll cell, the variant whose column it is in."""


@dataclass(frozen=True, slots=True)
class Page:
    path: str
    """Relative to content/: `bdp/travel.md`."""
    url: str
    """Relative to the output folder, and not percent-encoded: `bdp/travel.html`."""
    title: str
    """What heads the page. Its summary's title is its name in the navigation."""
    description: str
    tokens: list[Token]
    """A block in which tables were recognised has `tables` and `places` in its `meta`."""
    headings: tuple[Heading, ...]
    tables: tuple[Table, ...] = ()
    searched: bool = True

    @property
    def file(self) -> str:
        return f"content/{self.path}"

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.path)

    def sections(self) -> Iterator[Section]:
        """Without the rows of recognised tables, which are found as tables."""
        anchor, heading = "", self.title
        texts: list[str] = []
        tokens = iter(self.tokens)
        for token in tokens:
            if token.type == "heading_open":
                next(tokens)
                found: Heading = token.meta["heading"]
                if found.level > 1:
                    yield Section(anchor, heading, "\n".join(texts))
                    anchor, heading, texts = found.anchor, found.text, []
            elif token.type == "inline" and "in_table" not in token.meta:
                texts.append(plain_tokens(token.children or ()).replace("\n", " "))
            elif token.type == "pipe_table":
                table, places = token.meta["table"], token.meta.get("places", ())
                for row, cells in enumerate(table.rows):
                    shown = [c for c, cell in enumerate(cells) if cell and (row, c) not in places]
                    texts += [" — ".join(table.text(row, c) for c in shown)] if shown else []
            elif token.type in ("fence", "code_block"):
                texts.append(token.content)
        yield Section(anchor, heading, "\n".join(texts))
