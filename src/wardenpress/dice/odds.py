"""Works out exact odds, by counting the ways to roll each total."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from math import comb

from wardenpress import limits
from wardenpress.dice.notation import Dice, Term
from wardenpress.dice.ranges import Spans, merge


@dataclass(frozen=True)
class Odds:
    """The number of ways to roll each total.

    `totals` is in ascending order. `below[i]` counts the ways to roll less than `totals[i]`, and
    the last item of `below` counts all the ways.
    """

    totals: Sequence[int]
    below: Sequence[int]

    @property
    def ways(self) -> int:
        return self.below[-1]

    def between(self, low: int, high: int) -> int:
        """Counts the ways to roll a total from `low` to `high`."""
        start, end = bisect_left(self.totals, low), bisect_right(self.totals, high)
        return self.below[end] - self.below[start] if end > start else 0

    def nth(self, low: int, index: int) -> int:
        """Lists the ways to roll `low` or more in order, and returns the total at `index`."""
        way = self.below[bisect_left(self.totals, low)] + index
        return self.totals[bisect_right(self.below, way) - 1]

    def weights(self) -> dict[int, int]:
        return {total: self.below[i + 1] - self.below[i] for i, total in enumerate(self.totals)}

    @cached_property
    def spans(self) -> Spans:
        """The totals that can come up: 11–16, 21–26 and so on for a d66."""
        low, high = self.totals[0], self.totals[-1]
        if high - low + 1 == len(self.totals):
            return ((low, high),)
        return merge((total, total) for total in self.totals)


@lru_cache(maxsize=256)
def odds_of(dice: Dice) -> Odds:
    if die := dice.single:
        return Odds(range(die.first_face, die.first_face + die.sides), range(die.sides + 1))
    weights = {dice.constant: 1}
    for term in dice.terms:
        lowest = (abs(term.keep) or term.number) * (term.first_face if term.target is None else 0)
        sums = _kept_sums(term) if term.keep else _sums(term)
        joined: dict[int, int] = defaultdict(int)
        for total, ways in weights.items():
            for value, more in enumerate(sums, lowest):
                joined[total + value * term.factor] += ways * more
        weights = joined
    totals = sorted(total for total, ways in weights.items() if ways)
    return Odds(totals, list(accumulate((weights[total] for total in totals), initial=0)))


def _faces(term: Term) -> list[int]:
    """Counts the ways in which one die can give each value, starting from the lowest."""
    sides = term.sides
    ways = [1] * sides
    if term.explodes:
        depths = reversed(range(limits.EXPLOSIONS + 1))
        ways = [each for depth in depths for each in [*[sides**depth] * (sides - 1), 0]]
        ways[-1] = 1
    if term.reroll is not None:
        ways = [sides + 1] * sides
        ways[term.reroll - term.first_face] = 1
    if term.target is not None:
        misses = term.target - term.first_face
        ways = [sum(ways[:misses]), sum(ways[misses:])]
    return ways


def _sums(term: Term) -> list[int]:
    """Counts the ways to roll each sum, starting from the lowest."""
    ways = [1]
    for _ in range(term.number):
        ways = _add_fair_die(ways, term.sides) if term.is_plain else _add_die(ways, _faces(term))
    return ways


def _add_fair_die(ways: list[int], sides: int) -> list[int]:
    """Adds one plain die. Each new count sums `sides` old ones, so prefix sums give it."""
    padding = [0] * (sides - 1)
    prefix = list(accumulate([*padding, *ways, *padding], initial=0))
    return [high - low for low, high in zip(prefix, prefix[sides:], strict=False)]


def _add_die(ways: list[int], faces: list[int]) -> list[int]:
    sums = [0] * (len(ways) + len(faces) - 1)
    for total, count in enumerate(ways):
        for value, more in enumerate(faces, total):
            sums[value] += count * more
    return sums


def _kept_sums(term: Term) -> list[int]:
    """Counts the ways to roll each sum when only some dice are kept.

    It gives faces to the dice from the best face down, until every kept die has one.
    """
    keep, order = abs(term.keep), 1 if term.keep > 0 else -1
    faces = _faces(term)[::order]
    lower = sum(faces)
    ways = [0] * (keep * (len(faces) - 1) + 1)
    dealt: list[dict[int, int]] = [defaultdict(int) for _ in range(keep)]
    dealt[0][0] = 1
    for face in reversed(range(len(faces))):
        lower -= faces[face]
        for placed in reversed(range(keep)):
            left, needed = term.number - placed, keep - placed
            showing = [comb(left, n) * faces[face] ** n for n in range(left + 1)]
            finishing = sum(showing[n] * lower ** (left - n) for n in range(needed, left + 1))
            for total, count in dealt[placed].items():
                ways[total + needed * face] += count * finishing
                for n in range(1, needed):
                    dealt[placed + n][total + n * face] += count * showing[n]
    return ways[::order]
