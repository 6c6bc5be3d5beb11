"""A screen's blocks as HTML, with references that say which panel to look at."""

from collections.abc import Callable, Iterator
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from wardenpress.model.print.screen import Screen
from wardenpress.model.print.screen_blocks import Excerpt, open_block
from wardenpress.model.table import Table, table_anchor
from wardenpress.press.renderer import TABLE, Around, PrintRenderer
from wardenpress.render.marks import mark_once


class BlockHtml(NamedTuple):
    title: str
    """Empty for a table, which has its own."""
    html: Markup


PanelOf = Callable[[int, str], int]
"""Given a block and an id in it, the number of the panel where that is."""


class ScreenContent:
    def __init__(self, screen: Screen, renderer: PrintRenderer) -> None:
        self._renderer = renderer
        self._blocks = [open_block(each, screen.id, renderer.library) for each in screen.blocks]
        self._holders: dict[tuple[str, str], list[int]] = {}
        for index, block in enumerate(self._blocks):
            for target in self._targets(block):
                self._holders.setdefault(target, []).append(index)

    def write(self, index: int, panel: int, panel_of: PanelOf) -> BlockHtml:
        """A block's HTML. References give a panel's number only if it is another panel."""

        def point_to(key: str, anchor: str) -> Around | None:
            name = table_anchor(key) if anchor == TABLE else anchor
            numbers = [panel_of(holder, name) for holder in self._holders_of(key, anchor)]
            if not numbers:
                return None
            where = escape(self._renderer.theme.say("print.on_panel", number=numbers[0]))
            after = "" if panel in numbers else f' <span class="where">{where}</span>'
            if anchor == TABLE:
                return "", after
            return '<span class="reference">', f"</span>{after}"

        self._renderer.point_to = point_to
        block = self._blocks[index]
        if isinstance(block, Table):
            title, source, html = "", block.origin, self._renderer.table(block)
        else:
            title, source = block.title, block.page.path
            html = self._renderer.prose(block.page, block.anchor)
        rule_set = self._renderer.catalog.settings.rule_set(source)
        title, (html,) = mark_once(title, [html], rule_set)
        return BlockHtml(title, html)

    def _holders_of(self, key: str, anchor: str) -> list[int]:
        """The blocks that hold a target. A section of the same title does for an absent table."""
        if (key, anchor) in self._holders or anchor != TABLE:
            return self._holders.get((key, anchor), [])
        table = self._renderer.catalog.table(key)
        sections = ((n, each) for n, each in enumerate(self._blocks) if isinstance(each, Excerpt))
        return [
            n for n, each in sections if table and each.title.casefold() == table.title.casefold()
        ]

    def _targets(self, block: Table | Excerpt) -> Iterator[tuple[str, str]]:
        if isinstance(block, Table):
            yield block.id, TABLE
            return
        page, lines = block.page, block.lines
        yield page.path, block.anchor
        yield from ((page.path, each.anchor) for each in page.headings if each.line in lines)
        yield from ((table.id, TABLE) for table in block.tables(self._renderer.catalog))
