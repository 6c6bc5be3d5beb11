"""A page that is printed on one sheet of paper, and the ways to fold that sheet."""

from typing import NamedTuple

READING = "reading"
"""The kind of the PDF that has a handout's panels in reading order."""


class Handout(NamedTuple):
    form: str
    """A key of `FORMS`."""
    line: int
    subtitle: str


class Form(NamedTuple):
    sides: tuple[tuple[tuple[int, ...], ...], ...]
    """For each printed side, its rows of panels, numbered in reading order. The cover is 1.

    Of two rows, the upper is upside down.
    """
    margin: float
    """Around each panel, in millimetres."""
    largest_type: float
    """In points."""
    flap: tuple[int, ...] = ()
    """The panels on the leaf that folds in, which is narrower."""

    @property
    def panels(self) -> int:
        return sum(len(row) for side in self.sides for row in side)

    @property
    def is_folded(self) -> bool:
        return self.panels > 1


FORMS = {
    "page": Form((((1,),),), 12, 15),
    "bifold": Form((((4, 1),), ((2, 3),)), 11, 15),
    "trifold": Form((((5, 6, 1),), ((2, 3, 4),)), 7, 14, flap=(4, 5)),
    "pocketmod": Form((((5, 4, 3, 2), (6, 7, 8, 1)),), 6.5, 12),
}
