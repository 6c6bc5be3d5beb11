"""What a screen's block names: a table, or part of a page."""

import posixpath
import re
from typing import NamedTuple

from wardenpress.model.catalog import Catalog
from wardenpress.model.library import Library
from wardenpress.model.links import Destination
from wardenpress.model.page import Page
from wardenpress.model.screen import Block
from wardenpress.model.summary import TableSummary
from wardenpress.model.table import Table


class Excerpt(NamedTuple):
    """For `Renderer.prose(page, anchor)`. Without an anchor, it is the whole page."""

    page: Page
    anchor: str
    title: str


def find_block(block: Block, screen_id: str, catalog: Catalog) -> TableSummary | Destination | None:
    """Looks beside the screen, then from the root. A file's path names what the file holds."""
    text, folder = block.text.replace("\\", "/"), posixpath.dirname(screen_id)
    table_id = re.sub(r"^tables/(.*)\.ya?ml$", r"\1", text)
    if table := catalog.table(text, folder) or catalog.table(table_id):
        return table
    for href in (text, "/" + text.removeprefix("content/").lstrip("/")):
        if (found := catalog.link(href, screen_id)) and found.kind == "page":
            return found
    return None


def open_block(block: Block, screen_id: str, library: Library) -> Table | Excerpt:
    """For a block that has passed the check."""
    found = find_block(block, screen_id, library.catalog)
    assert found, block
    if isinstance(found, TableSummary):
        return library.table(found.id)
    page = library.page(found.key)
    heading = next((h for h in page.headings if h.anchor == found.anchor and h.level > 1), None)
    return Excerpt(page, heading.anchor, heading.text) if heading else Excerpt(page, "", page.title)
