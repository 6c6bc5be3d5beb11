"""A screen's blocks as HTML, with references that say which panel or insert to look at."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from wardenpress.model.print.inserts import has_choice, narrowed
from wardenpress.model.print.screen import Screen
from wardenpress.model.print.screen_blocks import Excerpt, outline_block
from wardenpress.model.project.library import Library
from wardenpress.model.project.summary import TableSummary
from wardenpress.model.table import table_anchor
from wardenpress.press.renderer import TABLE, Around, PrintRenderer
from wardenpress.render.marks import mark_once


class BlockHtml(NamedTuple):
    title: str
    """Empty for a table, which has its own."""
    html: Markup


PanelOf = Callable[[int, str], int]
"""Given a block and an id in it, the number of the panel where that is."""


class _Holders:
    """Finds the blocks of a screen that hold a table or a heading."""

    def __init__(self, screen: Screen, library: Library) -> None:
        self.screen, self._catalog = screen, library.catalog
        self.blocks = [outline_block(each, screen.id, library) for each in screen.blocks]
        self.numbers = [n for n, panel in enumerate(screen.panels, 1) for _ in panel.blocks]
        """The panel on which each block is listed."""
        self._holders: dict[tuple[str, str], list[int]] = defaultdict(list)
        for index, block in enumerate(self.blocks):
            for target in self._targets(block):
                self._holders[target].append(index)

    def of(self, key: str, anchor: str) -> list[int]:
        """A section of the same title does for an absent table."""
        if (key, anchor) in self._holders or anchor != TABLE:
            return self._holders.get((key, anchor), [])
        table = self._catalog.table(key)
        sections = ((n, each) for n, each in enumerate(self.blocks) if isinstance(each, Excerpt))
        return [
            n for n, each in sections if table and each.title.casefold() == table.title.casefold()
        ]

    def _targets(self, block: TableSummary | Excerpt) -> Iterator[tuple[str, str]]:
        if isinstance(block, TableSummary):
            yield block.id, TABLE
            return
        page, lines = block.page, block.lines
        yield page.path, block.anchor
        yield from ((page.path, each.anchor) for each in page.headings if each.line in lines)
        yield from ((table.id, TABLE) for table in block.tables(self._catalog))


class ScreenContent:
    """`beside` is a screen's inserts, or the screen of some inserts. References point there too."""

    def __init__(self, screen: Screen, renderer: PrintRenderer, beside: Screen | None = None):
        self._renderer, self._screen = renderer, screen
        self._blocks = screen.blocks
        self._own = _Holders(screen, renderer.library)
        self._beside = _Holders(beside, renderer.library) if beside else None
        listed = (outline_block(each, screen.id, renderer.library) for each in screen.insert_blocks)
        self._inserted = {each.id for each in listed if isinstance(each, TableSummary)}

    def write(self, index: int, panel: int, panel_of: PanelOf) -> BlockHtml:
        """A block's HTML. References give a panel's number only if it is another panel."""

        def point_to(key: str, anchor: str, row: str = "") -> Around | None:
            name = row or (table_anchor(key) if anchor == TABLE else anchor)
            numbers = [panel_of(holder, name) for holder in self._own.of(key, anchor)]
            where = "" if panel in numbers else self._where(key, anchor, numbers)
            if where is None:
                return None
            after = where and f' <span class="where">{escape(where)}</span>'
            if anchor == TABLE:
                return "", after
            return '<span class="reference">', f"</span>{after}"

        block, option = self._own.blocks[index], self._blocks[index].option
        self._renderer.point_to = point_to
        self._renderer.point_to_entry = lambda entry: point_to(
            entry.collection, TABLE, entry.anchor
        )
        self._renderer.as_embedded = lambda table: (
            narrowed(table, option) if has_choice(table, self._screen.choice) else table
        )
        if isinstance(block, TableSummary):
            table = self._renderer.library.table(block.id)
            title, source, html = "", table.origin, self._renderer.table(narrowed(table, option))
        else:
            title, source = block.title, block.page.path
            html = self._renderer.prose(block.page, block.anchor)
        rule_set = self._renderer.catalog.settings.rule_set(source)
        title, (html,) = mark_once(title, [html], rule_set)
        return BlockHtml(title, html)

    def _where(self, key: str, anchor: str, numbers: Sequence[int]) -> str | None:
        """Names the other page that holds a target. `numbers` are this PDF's pages that do."""
        say, beside = self._renderer.theme.say, self._beside
        if numbers and not self._screen.choice:
            return self._panel(self._screen, numbers[0])
        if beside and (found := beside.of(key, anchor)):
            if beside.screen.choice:
                return say("print.on_insert")
            if beside.screen.spread_over:
                return say("print.on_screen")
            return self._panel(beside.screen, beside.numbers[found[0]])
        if numbers:
            return say("print.on_named_insert", title=self._screen.panels[numbers[0] - 1].title)
        return say("print.on_insert") if anchor == TABLE and key in self._inserted else None

    def _panel(self, screen: Screen, number: int) -> str:
        if not screen.spread_over and screen.panels[number - 1].players:
            return self._renderer.theme.say("print.on_players_side")
        return self._renderer.theme.say("print.on_panel", number=number)
