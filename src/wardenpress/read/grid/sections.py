"""Finds the roll column, and cuts a grid into sections, since tables may be stacked in it."""

from collections.abc import Iterator
from typing import NamedTuple

from wardenpress.read.grid import words
from wardenpress.read.grid.model import BLANK, Cell, CellRange, Cells
from wardenpress.read.grid.named_dice import named_dice

_LONG_HEADING = 60
"""Text of this many characters is a sentence that mentions dice, not a column's heading."""
_LONG_OTHERWISE = 20
"""Text of this many characters says more than "otherwise" or "any other"."""


class GridSection(NamedTuple):
    """A header, and the rows under it up to where the numbering starts again."""

    header: Cells
    titles: tuple[str, ...]
    """The text of the other rows above the body."""
    body: list[Cells]
    roll_index: int
    """The first roll column."""


def is_roll_heading(text: str) -> bool:
    return len(text) < _LONG_HEADING and bool(named_dice(text) or words.heads_roll(text))


def is_otherwise(cell: Cell) -> bool:
    """Whether a roll cell stands for all the totals that have no row."""
    return (
        not cell.range
        and len(cell.text) < _LONG_OTHERWISE
        and bool(words.says_otherwise(cell.text))
    )


def first_roll_column(rows: list[Cells]) -> int | None:
    """The first column of ranges, unless a later one is headed by a die and it is not."""
    first = None
    for index, column in enumerate(zip(*rows, strict=True)):
        with_range = [row for row, cell in enumerate(column) if cell.range]
        if not with_range:
            continue
        others = sum(not (cell.range or cell.is_blank) for cell in column[with_range[0] :])
        heads = [cell.text for cell in column[: with_range[0]][-2:]]
        # Ranges must outnumber other text. Under a heading that names a roll, a tie will do.
        if len(with_range) < max(2, others + (not any(map(is_roll_heading, heads)))):
            continue
        if any(named_dice(head) if first is not None else is_roll_heading(head) for head in heads):
            return index
        first = index if first is None else first
    return first


def find_sections(rows: list[Cells]) -> Iterator[GridSection]:
    roll_index = first_roll_column(rows)
    if roll_index is None:
        return
    ranges = [
        (index, current) for index, row in enumerate(rows) if (current := row[roll_index].range)
    ]
    starts = _restarts(ranges, rows, roll_index)
    top = 0
    header: Cells = [BLANK] * len(rows[0])
    for number, start in enumerate(starts):
        first = ranges[start][0]
        end = ranges[starts[number + 1] - 1][0] + 1 if number + 1 < len(starts) else len(rows)
        # A row that cannot come up in the first roll column may still do so in another.
        while first - 1 > top and _has_other_roll(rows[first - 1], roll_index):
            if not any(row[roll_index].text for row in rows[top : first - 1]):
                break
            first -= 1
        while end < len(rows) and _has_other_roll(rows[end], roll_index):
            end += 1
        above = rows[top:first]
        # A subheading may stand between the header and the body.
        if (
            len(above) > 1
            and not _is_header(above[-1], roll_index)
            and is_roll_heading(above[-2][roll_index].text)
        ):
            subheading = above.pop()
            above[:0] = [subheading] if len(starts) > 1 else []
        if above and _is_header(above[-1], roll_index):
            header = _under_titles(above.pop(), above, roll_index)
        titles = tuple(" ".join(c.text for c in row if not c.is_blank) for row in reversed(above))
        body = [row for row in rows[first:end] if not _is_interruption(row, roll_index)]
        yield GridSection(header, titles, body, roll_index)
        top = end


def _restarts(ranges: list[tuple[int, CellRange]], rows: list[Cells], roll_index: int) -> list[int]:
    """The indexes in `ranges` at which the numbering starts again."""
    starts = [0]
    for index in range(1, len(ranges) - 1):
        (above, before), (row, current), (_, after) = ranges[index - 1 : index + 2]
        if index - starts[-1] < 2 or not current.spans or current.low > before.low:
            continue
        is_parted = any(
            not each[roll_index].is_blank or _is_title(each) for each in rows[above + 1 : row]
        )
        opening = ranges[starts[-1]][1].low
        if opening >= before.low:
            is_afresh = False
        elif is_parted:
            is_afresh = True
        else:
            is_afresh = current.low == opening < after.low <= before.high
        if is_afresh:
            starts.append(index)
    return starts


def _is_title(row: Cells) -> bool:
    return not any(cell.range for cell in row)


def _has_other_roll(row: Cells, roll_index: int) -> bool:
    return row[roll_index].is_blank and any(cell.range for cell in row[roll_index + 1 :])


def _is_header(row: Cells, roll_index: int) -> bool:
    """A row with nothing but its first cell is a title, unless that names the roll."""
    return is_roll_heading(row[roll_index].text) or any(cell.text for cell in row[1:])


def _under_titles(header: Cells, above: list[Cells], roll_index: int) -> Cells:
    """The header row. If the die is named in the row above it, that cell is moved down."""
    cells = list(header)
    if not cells[roll_index].text and above and is_roll_heading(above[-1][roll_index].text):
        cells[roll_index] = above.pop()[roll_index]
    return cells


def _is_interruption(row: Cells, roll_index: int) -> bool:
    """Whether a row within the body is a repeated header, a subheading or a note."""
    cell = row[roll_index]
    if cell.range or cell.is_blank:
        return False
    is_meant = any(character.isdigit() for character in cell.text) or is_otherwise(cell)
    is_alone = sum(bool(each.text) for each in row) == 1
    return is_alone or not is_meant or is_roll_heading(cell.text)
