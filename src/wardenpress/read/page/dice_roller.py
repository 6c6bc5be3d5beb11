"""Completes the calls to Obsidian's Dice Roller, once it is known where on which page they are."""

import posixpath
import re
from collections.abc import Iterator

from markdown_it.token import Token


def complete_calls(tokens: list[Token], path: str) -> None:
    note = posixpath.splitext(path)[0]
    for token, is_in_header in _inline_tokens(tokens):
        if token.markup != "dice:":
            continue
        if is_in_header:
            # There it names the table's dice, and is no roll of its own.
            token.type, token.content, token.markup = "code_inline", token.info, "`"
        else:
            # `[[#^birds]]` is a block of this very page.
            token.content = re.sub(r"(?:^|(?<= x ))(?=#\^)", lambda _: note, token.content)


def _inline_tokens(tokens: list[Token]) -> Iterator[tuple[Token, bool]]:
    for block in tokens:
        yield from ((token, False) for token in block.children or ())
        if table := block.meta.get("table"):
            for (row, _), cell in table.marked.items():
                yield from ((token, table.has_header and not row) for token in cell)
