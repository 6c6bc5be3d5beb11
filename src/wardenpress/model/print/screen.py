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

    @property
    def blocks(self) -> tuple[Block, ...]:
        return tuple(block for panel in self.panels for block in panel.blocks)
