"""A Markdown page."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from wardenpress.markup.cells import plain_tokens
from wardenpress.model.print.handout import Handout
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
    """The part that a cell on the page plays in the dice table that was recognised there."""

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
    """The page's heading. Its name in the navigation is the title of its summary."""
    description: str
    tokens: list[Token]
    """A block in which tables were recognised has `tables` and `places` in its `meta`."""
    headings: tuple[Heading, ...]
    tables: tuple[Table, ...] = ()
    searched: bool = True
    handout: Handout | None = None
    entry_text: list[Token] | None = None
    """If it has stats in its text, the blocks without them."""

    @property
    def file(self) -> str:
        return f"content/{self.path}"

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.path)

    def section(self, anchor: str) -> list[Token]:
        """Returns the tokens under a heading, up to the next of its rank, with their footnotes."""
        found: list[Token] = []
        level = depth = 0
        for token in self.tokens:
            heading = token.meta.get("heading")
            if not level:
                level = heading.level if heading and heading.anchor == anchor else 0
            elif len(found) < 2:
                found.append(token)  # the rest of the heading
            elif not depth and (token.nesting < 0 or _outranks(token, level)):
                break
            else:
                depth += token.nesting
                found.append(token)
        return found[2:] + self._footnotes(found[2:])

    def part(self, anchor: str) -> list[Token]:
        """Returns a heading with its section, or the block that an anchor such as `^id` names."""
        opened: list[int] = []
        start = None
        for index, token in enumerate(self.tokens):
            if (heading := token.meta.get("heading")) and heading.anchor == anchor:
                return self.tokens[index : index + 3] + self.section(anchor)
            if token.nesting > 0:
                opened.append(index)
                start = None
            elif token.nesting < 0:
                start = opened.pop()
            elif token.attrs.get("id") == anchor:
                return self._block(index - 1 if start is None else start)
            elif any(each.attrs.get("id") == anchor for each in token.children or ()):
                return self._block(opened[-1] if opened else index)
            else:
                start = None
        return []

    def _block(self, start: int) -> list[Token]:
        found, depth = [], 0
        for token in self.tokens[max(start, 0) :]:
            found.append(token.copy(hidden=False) if not depth and token.hidden else token)
            if (depth := depth + token.nesting) <= 0:
                break
        return found + self._footnotes(found)

    def _footnotes(self, tokens: list[Token]) -> list[Token]:
        runs = [token.children or () for token in tokens]
        runs += [c for t in tokens if "table" in t.meta for c in t.meta["table"].marked.values()]
        used = {each.meta["id"] + 1 for run in runs for each in run if each.type == "footnote_ref"}
        notes, is_used = [], False
        for token in self.tokens if used else ():
            if token.type == "footnote_reference_open":
                is_used = token.meta["number"] in used
            if is_used or token.type in ("footnotes_open", "footnotes_close"):
                notes.append(token)
        return notes

    def sections(self, show_roll: Callable[[str], str] = str) -> Iterator[Section]:
        """Yields the page's text for search. Dice tables are left out, being indexed apart."""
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
                texts.append(plain_tokens(token.children or (), show_roll).replace("\n", " "))
            elif token.type == "pipe_table":
                table, places = token.meta["table"], token.meta.get("places", ())
                for row, cells in enumerate(table.rows):
                    shown = [c for c, cell in enumerate(cells) if cell and (row, c) not in places]
                    if shown:
                        texts.append(" — ".join(table.text(row, c, show_roll) for c in shown))
            elif token.type in ("fence", "code_block"):
                texts.append(token.content)
        yield Section(anchor, heading, "\n".join(texts))


def _outranks(token: Token, level: int) -> bool:
    heading = token.meta.get("heading")
    return heading.level <= level if heading else token.type == "footnotes_open"
