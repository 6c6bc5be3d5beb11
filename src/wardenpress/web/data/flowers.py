"""A hex flower as plain data for the browser."""

from math import lcm

from wardenpress.model.flower import HEXES
from wardenpress.model.row_odds import row_chances
from wardenpress.model.table import Table
from wardenpress.web.data.rolls import Data


def flower_data(table: Table) -> Data | None:
    """The shares are whole numbers, and are text because they may be very large."""
    if not (flower := table.flower):
        return None
    shares = row_chances(table)
    scale = lcm(*(each.denominator for each in shares))
    return {
        "start": flower.start,
        "moves": [
            (low, high, [flower.after(at, direction) for at in HEXES])
            for direction, spans in flower.moves
            for low, high in spans
        ],
        "shares": [str(each * scale) for each in shares],
    }
