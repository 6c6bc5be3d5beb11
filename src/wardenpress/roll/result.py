"""What a roll gave."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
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
    thrown: int | None = None
    """For a flower, what its dice came to. The total is the hex that they led to."""
    card: str = ""
    """The card that was drawn. The total is its place in the deck."""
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
    unshown: list[Result] = field(default_factory=list)
    """Rolls that it took and that are not part of its text, such as the count of a list."""
    fields: dict[str, str] = field(default_factory=dict)
    """A generator's fields, by label."""

    @property
    def parts(self) -> Cell:
        """The cells as one line."""
        return [part for cell in self.cells for part in (BETWEEN_CELLS, *cell)][1:]

    @property
    def first_total(self) -> int | None:
        """Its total or, if it has a roll for each column, the first of theirs."""
        first = next((part for part in self.parts if isinstance(part, Result)), self)
        return first.total if self.total is None and first.table == self.table else self.total

    @property
    def text(self) -> str:
        """Plain, and fully resolved."""
        return text_of([self])

    def rolls(self) -> Iterator[tuple[int, Result]]:
        """This roll and every roll within it, shown or not, each with its depth."""
        waiting = [(0, self)]
        while waiting:
            depth, roll = waiting.pop()
            yield depth, roll
            within = [*roll.unshown, *(each for each in roll.parts if isinstance(each, Result))]
            waiting += [(depth + 1, each) for each in reversed(within)]


Cell = list[str | Result]


def text_of(parts: Sequence[str | Result]) -> str:
    texts, waiting = [], list(reversed(parts))
    while waiting:
        part = waiting.pop()
        if isinstance(part, str):
            texts.append(part)
        else:
            waiting += reversed(part.parts)
    return "".join(texts)
