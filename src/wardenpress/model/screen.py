"""A Warden screen: panels of blocks."""

from dataclasses import dataclass
from typing import NamedTuple


class Block(NamedTuple):
    """A table's name, or a section of a page as `travel.md#getting-lost`."""

    text: str
    line: int


class Panel(NamedTuple):
    title: str
    blocks: tuple[Block, ...]


@dataclass(frozen=True, slots=True)
class Screen:
    id: str
    title: str
    file: str
    panels: tuple[Panel, ...]
