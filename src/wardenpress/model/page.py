"""A Markdown page."""

from __future__ import annotations

import posixpath
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from wardenpress.model.table import Table

if TYPE_CHECKING:
    from markdown_it.token import Token


class Heading(NamedTuple):
    level: int
    text: str
    anchor: str
    line: int


@dataclass(frozen=True, slots=True)
class Page:
    path: str
    """Relative to content/: `bdp/travel.md`."""
    url: str
    """Relative to the output folder, and not percent-encoded: `bdp/travel.html`."""
    title: str
    description: str
    tokens: list[Token]
    headings: tuple[Heading, ...]
    tables: tuple[Table, ...] = ()

    @property
    def file(self) -> str:
        return f"content/{self.path}"

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.path)
