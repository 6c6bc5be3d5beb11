"""A screen's blocks as HTML, with references that say which panel to look at."""

from collections.abc import Iterator, Mapping
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from wardenpress.model.blocks import Excerpt, open_block
from wardenpress.model.screen import Screen
from wardenpress.model.table import Table
from wardenpress.press.renderer import TABLE, Around, PrintRenderer


class Written(NamedTuple):
    title: str
    """Empty for a table, which has its own."""
    html: Markup


class Content:
    def __init__(self, screen: Screen, renderer: PrintRenderer) -> None:
        self._renderer = renderer
        self._blocks = [open_block(each, screen.id, renderer.library) for each in screen.blocks]
        self._holders: dict[tuple[str, str], list[int]] = {}
        for index, block in enumerate(self._blocks):
            for target in self._targets(block):
                self._holders.setdefault(target, []).append(index)

    def write(self, index: int, panel: int | None, panels: Mapping[int, int]) -> Written:
        """`panels` has each block's panel. With `panel` None, every reference names one."""

        def point_to(key: str, anchor: str) -> Around | None:
            numbers = [panels[holder] for holder in self._holders.get((key, anchor), ())]
            if not numbers:
                return None
            where = escape(self._renderer.theme.say("print.on_panel", number=numbers[0]))
            after = "" if panel in numbers else f' <span class="where">{where}</span>'
            return (
                ("", after) if anchor == TABLE else ('<span class="reference">', f"</span>{after}")
            )

        self._renderer.point_to = point_to
        block = self._blocks[index]
        if isinstance(block, Table):
            return Written("", self._renderer.table(block))
        return Written(block.title, self._renderer.prose(block.page, block.anchor))

    def _targets(self, block: Table | Excerpt) -> Iterator[tuple[str, str]]:
        if isinstance(block, Table):
            yield block.id, TABLE
            return
        page, lines = block.page, block.lines
        yield page.path, block.anchor
        yield from ((page.path, each.anchor) for each in page.headings if each.line in lines)
        yield from ((table.id, TABLE) for table in block.tables(self._renderer.catalog))
