"""Tables whose results head the columns, with a row of ranges for each way to roll them.

`Floor | Vermin | Beasts` over `1 | 1-15 | 16-20` is one. Each row becomes a variant.
"""

from itertools import takewhile

from wardenpress.dice import Dice, parse_dice
from wardenpress.read.grid.die import usual_dice
from wardenpress.read.grid.model import (
    MOST_HEADER_ROWS,
    Candidate,
    CandidateRow,
    Cell,
    Cells,
    Hints,
)
from wardenpress.read.grid.named_dice import named_dice, without_dice
from wardenpress.read.grid.notation import column_spans, is_ordered
from wardenpress.read.grid.roll_column import RollColumn

_FITTING_SHARE = 0.6
"""This share of the rows must fit the dice exactly. The rest allows for typos."""


def read_range_rows(rows: list[Cells], hints: Hints) -> Candidate | None:
    # Columns of notes may follow those of ranges.
    width = (
        max((at + 1 for at, cell in enumerate(rows[-1]) if cell.range), default=0) if rows else 0
    )
    if width < 2:
        return None
    width += len(list(takewhile(_is_roll, rows[-1][width:])))
    rows = [row[:width] for row in rows]
    top = next((at for at, row in enumerate(rows[1:]) if _has_only_ranges(row)), MOST_HEADER_ROWS)
    header, body = rows[top] if top < MOST_HEADER_ROWS else (), rows[top + 1 :]
    if len(header) < 3 or not (body and all(map(_has_only_ranges, body))):
        return None
    # One row, headed by its dice or a word, is an ordinary table on its side.
    if len(body) == 1 and not body[0][0].range:
        return None
    if any(cell.range or cell.is_blank for cell in header[1:]):
        return None
    spans = [column_spans(row[1:]) for row in body]
    if not all(any(each) and is_ordered(each) for each in spans):
        return None
    ways = [RollColumn(each) for each in spans]
    said = " ".join((header[0].text, hints.lead, *hints.context))
    named = [parse_dice(hints.roll)] if hints.roll else [each.dice for each in named_dice(said)]
    for dice in filter(None, (*named, *map(usual_dice, ways[:2]))):
        if _suits(dice, ways):
            heads = [_label(header[0].text, row[0].text) for row in body]
            columns = list(zip(header, *body, strict=True))[1:]
            entries = [CandidateRow(rolls, [[result]]) for result, *rolls in columns]
            titles = tuple(" ".join(cell.text for cell in row).strip() for row in rows[:top])
            return Candidate(heads, [""], entries, titles, dice=dice)
    return None


def _has_only_ranges(row: Cells) -> bool:
    return all(map(_is_roll, row[1:])) and not row[0].is_blank


def _is_roll(cell: Cell) -> bool:
    return bool(cell.range) or cell.is_blank


def _suits(dice: Dice, ways: list[RollColumn]) -> bool:
    fitting = sum(way.ends_like(dice) and way.fits(dice) for way in ways)
    return fitting >= _FITTING_SHARE * len(ways) and any(way.has_ranges for way in ways)


def _label(corner: str, own: str) -> str:
    """`Floor 2` for a row that says only `2`."""
    return f"{without_dice(corner)} {own}".strip() if own[0].isdigit() else own
