"""Tells when a table with no `roll` has rows that are numbered like a die's."""

from wardenpress.dice import looks_like_dice
from wardenpress.dice.ranges import OPEN, RangeError, Span, parse_range
from wardenpress.model.table import Table

_DIGIT_DICE = {(11, 44): "d44", (11, 66): "d66", (11, 88): "d88", (111, 666): "d666"}
_SIDES = (4, 6, 8, 10, 12, 20, 30, 100)
_MOST_DICE = 4


def likely_roll(table: Table) -> str:
    """Guesses the dice for a table that has numbered rows but no `roll`.

    It returns "" if the author has said that the numbers mean something else.
    """
    if table.kind != "lookup" or table.page or table.choice or table.ladder:
        return ""
    if table.label and not (looks_like_dice(table.label) or table.label.casefold() == "roll"):
        return ""
    rows = [each for row in table.rows if (each := _spans(row.label))]
    if len(rows) < 2 or len(rows) < len(table.rows) * 2 / 3:
        return ""
    if looks_like_dice(table.label):
        return table.label
    spans = [span for row in rows for span in row]
    ends = [end for span in spans for end in span if abs(end) != OPEN]
    low, high = min(ends), max(ends)
    if low == 0 and high in (9, 99):
        return f"d{high + 1}"
    # With `3 or less` or `9+`, the dice may reach beyond the numbers that are written.
    reaches_down, reaches_up = min(spans)[0] == -OPEN, any(end == OPEN for _, end in spans)
    # Odd ranges that start at 1 suggest a mistyped die. Plain numbers are more often levels.
    reaches_up |= low == 1 and any(first != last for first, last in spans)
    fitting = (
        (count * sides, count, f"{count}d{sides}".removeprefix("1"))
        for sides in _SIDES
        for count in range(1, _MOST_DICE + 1 if sides <= 12 else 2)
        if (count == low or (reaches_down and count < low))
        and (count * sides == high or (reaches_up and count * sides > high))
    )
    return _DIGIT_DICE.get((low, high)) or min(fitting, default=(0, 0, ""))[2]


def _spans(label: str) -> tuple[Span, ...]:
    if not any(map(str.isdigit, label)):
        return ()
    try:
        return parse_range(label, top=100, zero_comes_up=True)
    except RangeError:
        return ()
