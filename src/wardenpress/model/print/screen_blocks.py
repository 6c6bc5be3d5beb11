"""What a screen's block names: a table, or part of a page."""

import posixpath
import re
import sys
from typing import NamedTuple

from wardenpress.model.page import Page
from wardenpress.model.print.screen import Block
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library
from wardenpress.model.project.links import Destination
from wardenpress.model.project.summary import TableSummary
from wardenpress.model.table import Table


class Excerpt(NamedTuple):
    """A section of a page, or the whole page if there is no anchor."""

    page: Page
    anchor: str
    title: str

    @property
    def lines(self) -> range:
        """Returns the lines of the page's file that the excerpt covers."""
        headings = self.page.headings
        own = next((each for each in headings if each.anchor == self.anchor), None)
        after = (h.line for h in headings if own and h.line > own.line and h.level <= own.level)
        return range(own.line if own else 0, next(after, sys.maxsize))

    def tables(self, catalog: Catalog) -> list[TableSummary]:
        """Returns the tables that are written or embedded in the excerpt."""
        page, lines = self.page, self.lines
        embeds = (token for token in page.tokens if token.type == "embed")
        found = [
            *(catalog.table(table.id) for table in page.tables if table.line in lines),
            *(
                catalog.table(t.content, page.folder)
                for t in embeds
                if t.map and t.map[0] + 1 in lines
            ),
        ]
        return [table for table in found if table]


def find_block(block: Block, screen_id: str, catalog: Catalog) -> TableSummary | Destination | None:
    """Finds a block's table or page, beside the screen or else at the root.

    A block may also be a file's path, such as `tables/loot.yaml`.
    """
    text, folder = block.text.replace("\\", "/"), posixpath.dirname(screen_id)
    table_id = re.sub(r"^tables/(.*)\.ya?ml$", r"\1", text)
    if table := catalog.table(text, folder) or catalog.table(table_id):
        return table
    for href in (text, "/" + text.removeprefix("content/").lstrip("/")):
        if (found := catalog.link(href, screen_id)) and found.kind == "page":
            return found
    return None


def open_block(block: Block, screen_id: str, library: Library) -> Table | Excerpt:
    """Loads the table or excerpt of a block that has passed the check."""
    found = outline_block(block, screen_id, library)
    return library.table(found.id) if isinstance(found, TableSummary) else found


def outline_block(block: Block, screen_id: str, library: Library) -> TableSummary | Excerpt:
    """Leaves a table unopened, so that editing its rows remakes no PDF that only points to it."""
    found = find_block(block, screen_id, library.catalog)
    assert found, block
    if isinstance(found, TableSummary):
        return found
    page = library.page(found.key)
    heading = next((h for h in page.headings if h.anchor == found.anchor and h.level > 1), None)
    return Excerpt(page, heading.anchor, heading.text) if heading else Excerpt(page, "", page.title)


def tables_in(block: Block, screen_id: str, library: Library) -> list[TableSummary]:
    """The block's table, or those that its section shows."""
    found = outline_block(block, screen_id, library)
    return [found] if isinstance(found, TableSummary) else found.tables(library.catalog)
