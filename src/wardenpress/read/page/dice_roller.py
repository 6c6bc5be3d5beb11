"""Completes the calls to Obsidian's Dice Roller, once it is known where on which page they are."""

import posixpath
import re

from markdown_it.token import Token


def complete_calls(tokens: list[Token], path: str) -> None:
    note = posixpath.splitext(path)[0]
    for token, is_in_header in _calls(tokens):
        if is_in_header:
            # There it names the table's dice, and is no roll of its own.
            token.type, token.content, token.markup = "code_inline", token.info, "`"
        else:
            # `[[#^birds]]` is a block of this very page.
            token.content = re.sub(r"(?:^|(?<= x ))(?=#\^)", lambda _: note, token.content)


def _calls(tokens: list[Token]) -> list[tuple[Token, bool]]:
    """Each with whether it is in a table's header."""
    runs = [(block.children, False) for block in tokens if block.children]
    for table in (block.meta["table"] for block in tokens if "table" in block.meta):
        runs += [(cell, table.has_header and not row) for (row, _), cell in table.marked.items()]
    return [
        (token, in_header) for run, in_header in runs for token in run if token.markup == "dice:"
    ]
