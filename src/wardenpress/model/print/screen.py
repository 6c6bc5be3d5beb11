"""A Warden screen: panels of blocks."""

from dataclasses import dataclass
from typing import NamedTuple

from wardenpress.model.print.paper import Paper

SMALLEST_TYPE = 7.5
"""In points, unless the author sets another floor."""
TYPE_FLOORS = (4.0, 36.0)


class Block(NamedTuple):
    """A table's name, or a section of a page as `travel.md#getting-lost`."""

    text: str
    line: int
    option: str = ""
    """On an insert, the one column or row of the table that is shown."""


class Picture(NamedTuple):
    """A picture on a panel, which fills the room that the blocks leave."""

    address: str
    """The address is written as a link from a page beside the screen would be."""
    description: str
    line: int
    is_art: bool = False
    """Art is cropped to fill its room. Any other picture is shown whole."""


class Panel(NamedTuple):
    title: str
    blocks: tuple[Block, ...]
    players: bool = False
    """It faces the players, in type as large as its own blocks allow."""
    pictures: tuple[Picture, ...] = ()
    note: str = ""


class Inserts(NamedTuple):
    """A loose page for each option of a choice."""

    choice: str
    line: int
    panel: Panel
    """What each page holds, before its tables are cut down to one option."""


@dataclass(frozen=True, slots=True)
class Screen:
    id: str
    title: str
    file: str
    panels: tuple[Panel, ...]
    spread_over: int = 0
    """The number of panels, if the author gave a number in place of a list.

    `panels` then holds one panel with every block, and its pictures get the last panel to
    themselves.
    """
    min_type: float = SMALLEST_TYPE
    portrait: bool = False
    bleed: bool = False
    print_on: Paper | None = None
    """A larger sheet, on which the panels are placed with marks to cut by."""
    inserts: Inserts | None = None
    choice: str = ""
    """If the panels are themselves inserts, the choice that they are for."""

    @property
    def blocks(self) -> tuple[Block, ...]:
        return tuple(block for panel in self.panels for block in panel.blocks)

    @property
    def insert_blocks(self) -> tuple[Block, ...]:
        return self.inserts.panel.blocks if self.inserts else ()
