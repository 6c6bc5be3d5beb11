"""A hex flower: nineteen hexes, and dice that move a marker from one to the next."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from wardenpress.dice import Dice, Spans, odds_of

ROLL = "flower"
STAY = "stay"
_COLUMNS = ((4, 9, 14), (2, 7, 12, 17), (1, 5, 10, 15, 19), (3, 8, 13, 18), (6, 11, 16))
PLACES = {
    number: (across, 2 * up - len(column) + 1)
    for across, column in enumerate(_COLUMNS, -2)
    for up, number in enumerate(column)
}
"""From the centre, in columns to the right and in half hexes upward."""
HEXES = range(1, len(PLACES) + 1)
CENTRE = 10
STEPS = {"N": (0, 2), "NE": (1, 1), "SE": (1, -1), "S": (0, -2), "SW": (-1, -1), "NW": (-1, 1)}
_AT = {place: number for number, place in PLACES.items()}


class Move(NamedTuple):
    direction: str
    """One of `STEPS`, or `STAY`."""
    spans: Spans


class Edge(NamedTuple):
    """A side of a hex that leads somewhere else than it would."""

    hex: int
    direction: str
    to: int


class Flower(NamedTuple):
    start: int
    moves: tuple[Move, ...]
    edges: tuple[Edge, ...]

    def after(self, at: int, direction: str) -> int:
        """A move off the flower comes back at the far end of the same straight line."""
        if direction == STAY:
            return at
        if own := next((each.to for each in self.edges if each[:2] == (at, direction)), None):
            return own
        if beside := neighbour(at, direction):
            return beside
        while behind := neighbour(at, direction, -1):
            at = behind
        return at

    def moved(self, at: int, total: int) -> int:
        ways = (way for way, spans in self.moves for low, high in spans if low <= total <= high)
        return self.after(at, next(ways, STAY))

    def reached_from(self, at: int) -> set[int]:
        """The hexes that one move or more can lead to."""
        reached: set[int] = set()
        waiting = {at}
        while waiting:
            here = waiting.pop()
            new = {self.after(here, move.direction) for move in self.moves} - reached
            reached, waiting = reached | new, waiting | new
        return reached


def neighbour(at: int, direction: str, sign: int = 1) -> int | None:
    (x, y), (across, up) = PLACES[at], STEPS[direction]
    return _AT.get((x + sign * across, y + sign * up))


@lru_cache(maxsize=32)
def long_run_shares(flower: Flower, dice: Dice) -> tuple[Fraction, ...]:
    """For each hex, its exact share of very many rolls.

    Let P hold the chances of each step, L be I - P, and s be the start. The shares are s - yL for
    any y with yLL = sL. This holds even if some hexes are left for good, or come round in a cycle.
    """
    odds = odds_of(dice)
    leaving = [[Fraction(at == to) for to in HEXES] for at in HEXES]
    for direction, spans in flower.moves:
        chance = Fraction(sum(odds.between(*span) for span in spans), odds.ways)
        for at in HEXES:
            leaving[at - 1][flower.after(at, direction) - 1] -= chance

    def times_leaving(row: list[Fraction]) -> list[Fraction]:
        pairs = [(weight, each) for weight, each in zip(row, leaving, strict=True) if weight]
        return [sum((w * each[to - 1] for w, each in pairs), Fraction()) for to in HEXES]

    twice = [times_leaving(row) for row in leaving]
    equations = [[*column] for column in zip(*twice, leaving[flower.start - 1], strict=True)]
    left = times_leaving(_a_solution(equations))
    return tuple((at == flower.start) - left[at - 1] for at in HEXES)


def _a_solution(rows: list[list[Fraction]]) -> list[Fraction]:
    """Each row is an equation that ends in its sum. An unknown that is left free is 0."""
    pivots: dict[int, int] = {}
    for column in range(len(rows)):
        unused = (n for n, row in enumerate(rows) if row[column] and n not in pivots.values())
        if (at := next(unused, None)) is None:
            continue
        pivots[column] = at
        pivot = rows[at] = [each / rows[at][column] for each in rows[at]]
        for n, row in enumerate(rows):
            if n != at and row[column]:
                rows[n] = [a - row[column] * b for a, b in zip(row, pivot, strict=True)]
    return [rows[pivots[n]][-1] if n in pivots else Fraction() for n in range(len(rows))]
