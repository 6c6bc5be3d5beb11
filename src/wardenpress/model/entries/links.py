"""The entries that a cell links to."""

from collections.abc import Iterator
from itertools import takewhile

from wardenpress.markup.cells import cell_tokens, plain_tokens
from wardenpress.model.entries.entry import EntryPlace
from wardenpress.model.project.catalog import Catalog


def entries_linked(cell: str, origin: str, catalog: Catalog) -> Iterator[tuple[str, EntryPlace]]:
    """Yields each link's words, and its entry."""
    tokens = cell_tokens(cell) if "[" in cell else []
    for index, token in enumerate(tokens):
        found = token.type == "link_open" and catalog.link(str(token.attrs["href"]), origin)
        if found and found.entry:
            words = takewhile(lambda each: each.type != "link_close", tokens[index:])
            yield plain_tokens(words), found.entry
