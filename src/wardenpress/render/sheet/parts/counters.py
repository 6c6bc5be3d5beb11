"""The parts that hold a number, in a frame: boxes, tracks, clocks and usage dice."""

import re
from math import ceil, cos, sin, tau

from wardenpress.model.print.sheet import USAGE_DICE
from wardenpress.render.sheet.parts.ruler import SMALL_TYPE, WRITTEN_LINE
from wardenpress.render.sheet.parts.shape import Shape, View

_BOX, _LARGEST_BOX, _BOX_GAP = 4.8, 7.0, 0.9
_LARGE_TYPE = 5.7
_DIE, _LARGEST_DIE = 9.5, 14.0
_LARGEST_CLOCK = 42.0


class Framed(Shape):
    usual_share = 1
    inset = 1.8

    def slack(self, width: float) -> float:
        return 6


class Box(Framed):
    def body_width(self) -> float:
        return 18 if self.part.has_max else 13

    def body_height(self, width: float) -> float:
        lines = len(self.ruler.wrap(self.value, self._half(width)))
        return max(8.5, lines * WRITTEN_LINE) + 3 * self.part.has_max

    def body(self, width: float, height: float) -> View:
        is_large = self.ruler.width(self.value, _LARGE_TYPE) <= self._half(width)
        return {"is_large": is_large, "blank": height - 3 * self.part.has_max}

    def _half(self, width: float) -> float:
        return width / 2 - 1 if self.part.has_max else width


class Ticked(Framed):
    """What a generator gave it is written after its label."""

    @property
    def heading(self) -> str:
        return f"{self.part.label}  {self.value}".strip()

    @property
    def number(self) -> int | None:
        return int(self.value) if re.fullmatch("[0-9]{1,9}", self.value) else None


class Track(Ticked):
    @property
    def share(self) -> float:
        return max(self._across(len(self.part.boxes)) / 26, 1) * self.part.width

    def body_width(self) -> float:
        count = len(self.part.boxes)
        return self._across(min(count, 10 if self._box() == _BOX else 2))

    def body_height(self, width: float) -> float:
        return self._lines(width) * (_BOX + _BOX_GAP) + 1

    def body(self, width: float, height: float) -> View:
        boxes, lines = self.part.boxes, self._lines(width)
        each = ceil(len(boxes) / lines)
        side = min(_LARGEST_BOX, height / lines - _BOX_GAP, width / each - _BOX_GAP - 0.05)
        wide = min(max(side, self._box()), width - _BOX_GAP)
        return {
            "lines": [range(n, min(n + each, len(boxes))) for n in range(0, len(boxes), each)],
            "box": (wide, side),
            "above": (height - lines * (side + _BOX_GAP)) / 2,
            "usable": len(boxes) if self.number is None else self.number,
        }

    def _box(self) -> float:
        return max(_BOX, *(self.ruler.width(each, SMALL_TYPE) + 1.6 for each in self.part.boxes))

    def _across(self, count: int) -> float:
        return count * (self._box() + _BOX_GAP) + 0.1

    def _lines(self, width: float) -> int:
        return ceil(len(self.part.boxes) / max(width // (self._box() + _BOX_GAP), 1))


class Clock(Ticked):
    def body_width(self) -> float:
        return max(19, 2.2 * len(self.part.boxes))

    def body_height(self, width: float) -> float:
        return min(self.body_width(), width)

    def body(self, width: float, height: float) -> View:
        side = min(width, height, max(_LARGEST_CLOCK, self.body_width()))
        sectors = clock_sectors(len(self.part.boxes))
        return {
            "side": side,
            "above": (height - side) / 2,
            "sectors": sectors,
            "shaded": self.number or 0,
        }


class Usage(Ticked):
    def body_width(self) -> float:
        return min(len(self.part.boxes), 3) * _DIE

    def body_height(self, width: float) -> float:
        return ceil(len(self.part.boxes) / max((width + 0.01) // _DIE, 1)) * _DIE

    def body(self, width: float, height: float) -> View:
        dice = self.part.boxes

        def side(across: int) -> float:
            return min(width / across - 0.02, height / ceil(len(dice) / across), _LARGEST_DIE)

        across = max(
            range(len(dice), 0, -1), key=lambda n: side(n) * (1.25 if n == len(dice) else 1)
        )
        start = self.value.lower().removeprefix("1")
        return {
            "lines": [range(n, min(n + across, len(dice))) for n in range(0, len(dice), across)],
            "side": side(across),
            "above": (height - side(across) * ceil(len(dice) / across)) / 2,
            "spent": USAGE_DICE[: USAGE_DICE.index(start)] if start in USAGE_DICE else (),
        }


def clock_sectors(count: int) -> list[View]:
    """Each outline and its middle, clockwise from the top of a circle of radius 1 at the origin."""

    def at(turn: float, radius: float = 1) -> tuple[float, float]:
        return round(radius * sin(turn * tau / count), 3), round(
            -radius * cos(turn * tau / count), 3
        )

    def outline(index: int) -> str:
        arc = ("{},{}".format(*at(index + part)) for part in (0, 0.5, 1))
        return f"M0,0L{'A1,1 0 0 1 '.join(arc)}z"

    return [{"outline": outline(n), "middle": at(n + 0.5, 0.62)} for n in range(count)]
