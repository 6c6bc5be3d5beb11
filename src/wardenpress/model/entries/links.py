"""The entries that a cell links to."""

from collections.abc import Iterator
from itertools import takewhile
from typing import TYPE_CHECKING

from wardenpress.markup.cells import cell_tokens, plain_tokens
from wardenpress.model.entries.entry import EntryPlace
from wardenpress.model.project.catalog import Catalog

if TYPE_CHECKING:
    from markdown_it.token import Token


def entries_linked(cell: str, origin: str, catalog: Catalog) -> Iterator[tuple[str, EntryPlace]]:
    """Yields each link's words, and its entry."""
    tokens = cell_tokens(cell) if "[" in cell else []
    for index, token in enumerate(tokens):
        found = token.type == "link_open" and catalog.link(str(token.attrs["href"]), origin)
        if found and found.entry:
            words = takewhile(lambda each: each.type != "link_close", tokens[index:])
            yield from ((each, found.entry) for each in _forms(list(words)))


def _forms(words: list["Token"]) -> list[str]:
    """A link holds no roll but a plural, which gives its words two forms."""
    one = plain_tokens(words, lambda roll: roll[len("plural") :].partition("/")[0].strip())
    many = plain_tokens(words, lambda roll: roll.rpartition("/")[2].strip())
    return list(dict.fromkeys([one, many]))
