"""Rolls a table: nesting, choices, streaks and unique draws. No I/O."""

from wardenpress.roll.result import Result
from wardenpress.roll.roller import Roller

__all__ = ["Result", "Roller"]
