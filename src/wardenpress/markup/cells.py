"""A cell's inline Markdown, as plain text and rolls."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from wardenpress.markup.rolls import has_markdown, split_own_words, split_rolls

if TYPE_CHECKING:
    from markdown_it.token import Token

has_marks = re.compile(r"[*_`\[\\&<~\n(]").search
needs_rendering = re.compile(r"[*_`\[\\&<>~\n(0-9%]").search
"""Whether it may have markup, dice, or something that HTML must escape."""


class Roll(NamedTuple):
    """What stood between double brackets: dice, or a reference to a table."""

    text: str


Piece = str | Roll


@lru_cache(maxsize=8192)
def cell_tokens(text: str) -> list[Token]:
    # Most cells are plain, and many commands never need the parser or its import time.
    from wardenpress.markup.inline import parse_cell

    return parse_cell(text)


def pieces(text: str) -> tuple[Piece, ...]:
    """Plain text and rolls, in order. Plain dice are text."""
    if not has_marks(text):
        return (text,)
    return _marked_pieces(text)


@lru_cache(maxsize=8192)
def _marked_pieces(text: str) -> tuple[Piece, ...]:
    found: list[Piece] = []
    for kind, part in _flatten(cell_tokens(text)) if has_markdown(text) else split_rolls(text):
        if kind == "roll":
            found.append(Roll(part))
        elif found and isinstance(found[-1], str):
            found[-1] += part
        elif part:
            found.append(part)
    return tuple(found)


def plain(text: str) -> str:
    """The cell without its markup; a roll stands as what its brackets hold."""
    if not has_marks(text):
        return text
    return "".join(p if isinstance(p, str) else split_own_words(p.text)[0] for p in pieces(text))


def plain_tokens(tokens: Iterable[Token], show_roll: Callable[[str], str] = str) -> str:
    return "".join(show_roll(part) if kind == "roll" else part for kind, part in _flatten(tokens))


def _flatten(tokens: Iterable[Token]) -> Iterable[tuple[str, str]]:
    for token in tokens:
        if token.type in ("softbreak", "hardbreak"):
            yield "text", "\n"
        elif token.type != "html_inline":
            yield token.type, token.content
