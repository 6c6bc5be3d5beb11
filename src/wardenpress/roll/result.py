"""What a roll gave."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

BETWEEN_CELLS = " — "


@dataclass(slots=True)
class Result:
    """A roll on a table, or of bare dice if `table` is empty."""

    table: str = ""
    title: str = ""
    dice: str = ""
    total: int | None = None
    """With the modifier. None where a row was chosen, or nothing was left to draw."""
    faces: tuple[int, ...] = ()
    row: int | None = None
    name: str = ""
    """The first cell that was read, as plain text, after any streak."""
    choice: str = ""
    option: str = ""
    """The column or row that was chosen."""
    variant: str = ""
    status: str = ""
    """`streak`, `ignored`, `empty`, or nothing."""
    meaning: str = ""
    """What the table's legend says of the result."""
    cells: list[Cell] = field(default_factory=list)
    """Those that were read and are not empty."""

    @property
    def parts(self) -> Cell:
        """The cells as one line."""
        return [part for cell in self.cells for part in (BETWEEN_CELLS, *cell)][1:]

    @property
    def text(self) -> str:
        """Plain, and fully resolved."""
        return "".join(part for _, part in self.walk() if isinstance(part, str))

    def walk(self) -> Iterator[tuple[int, str | Result]]:
        """This roll and every part within it, in reading order, each with its depth."""
        waiting: list[tuple[int, str | Result]] = [(0, self)]
        while waiting:
            depth, part = waiting.pop()
            yield depth, part
            if isinstance(part, Result):
                waiting += [(depth + 1, each) for each in reversed(part.parts)]


Cell = list[str | Result]
