"""The `dice:` spans of Obsidian's Dice Roller become ((rolls)) on the imported tables."""

import posixpath
import re
from collections.abc import Mapping

from wardenpress.codes import Code
from wardenpress.exchange.importing.literal import literal
from wardenpress.exchange.importing.problems import FileWarnings
from wardenpress.exchange.table_data import TableData
from wardenpress.markup.cells import cell_tokens

# Reading a page has already put its calls in double brackets, with their block addresses.
_SPAN = re.compile(r"`dice(?:-mod|[-+])?:[^`]*`|(?<!\\)\(\([^()]*#\^[^()]*\)\)")
_CALL = re.compile(r"(?P<times>\w+ x )?(?P<note>.*?)#\^(?P<block>[\w-]+)(?:\.(?P<column>.+))?")


def block_address(note: str, block: str) -> str:
    """Obsidian finds a note by its name alone, in any folder and letter case."""
    return f"{posixpath.basename(note).removesuffix('.md')}^{block.lstrip('^')}".casefold()


def rewrite_calls(
    data: TableData, note: str, blocks: Mapping[str, TableData], warnings: FileWarnings
) -> None:
    """`note` is the one that the table is from, and `blocks` has every table by its address."""
    unread: dict[str, None] = {}

    def rewritten(span: re.Match[str]) -> str:
        if roll := _roll(span[0], note, blocks):
            return f"(({roll}))"
        unread[text := span[0].strip("`()")] = None
        return literal(text)

    for index, row in enumerate(data.rows):
        if any("`dice" in cell or "#^" in cell for cell in row.cells):
            data.rows[index] = row._replace(cells=tuple(_SPAN.sub(rewritten, c) for c in row.cells))
    if unread:
        message = f"in {data.name}, these are kept as text, and not rolled: {', '.join(unread)}"
        hint = "Dice are rolled, and so are pipe tables whose notes are imported together."
        warnings.warn(Code.NOT_IMPORTED, message, hint=hint)


def _roll(span: str, note: str, blocks: Mapping[str, TableData]) -> str:
    rolls = (token.content for token in cell_tokens(span) if token.type == "roll")
    text = next(rolls, "") if span.startswith("`") else span[2:-2]
    if not (call := _CALL.fullmatch(text)):
        return text
    if not (table := blocks.get(block_address(call["note"] or note, call["block"]))):
        return ""
    names = table.keys.get("columns")
    has_several = isinstance(names, list) and len(names) > 1
    column = f".{call['column']}" if call["column"] and has_several else ""
    return f"{call['times'] or ''}{table.name}{column}"
