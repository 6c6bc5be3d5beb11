"""Finds the roll column, and cuts the rows into headers and bodies: tables may be stacked."""

from collections.abc import Iterator
from typing import NamedTuple

from wardenpress.read.grid import words
from wardenpress.read.grid.notation import named_dice
from wardenpress.read.grid.values import BLANK, Cell, Cells, Mark


class Band(NamedTuple):
    header: Cells
    titles: tuple[str, ...]
    """The text of the other rows above the body."""
    body: list[Cells]
    key: int
    """The first roll column."""


def is_roll_head(text: str) -> bool:
    return len(text) < 60 and bool(named_dice(text) or words.heads_roll(text))


def is_otherwise(cell: Cell) -> bool:
    """Whether a roll cell stands for all the totals that have no row."""
    return not cell.mark and len(cell.text) < 20 and bool(words.says_otherwise(cell.text))


def key_column(rows: list[Cells]) -> int | None:
    """The first column of ranges, unless a later one is headed by a die and it is not."""
    first = None
    for index, column in enumerate(zip(*rows, strict=True)):
        marked = [row for row, cell in enumerate(column) if cell.mark]
        if not marked:
            continue
        others = sum(not (cell.mark or cell.is_blank) for cell in column[marked[0] :])
        heads = [cell.text for cell in column[: marked[0]][-2:]]
        if len(marked) < max(2, others + (not any(map(is_roll_head, heads)))):
            continue
        if any(named_dice(head) if first is not None else is_roll_head(head) for head in heads):
            return index
        first = index if first is None else first
    return first


def bands(rows: list[Cells]) -> Iterator[Band]:
    key = key_column(rows)
    if key is None:
        return
    marks = [(index, mark) for index, row in enumerate(rows) if (mark := row[key].mark)]
    starts = _restarts(marks, rows, key)
    top = 0
    header: Cells = [BLANK] * len(rows[0])
    for number, start in enumerate(starts):
        first = marks[start][0]
        end = marks[starts[number + 1] - 1][0] + 1 if number + 1 < len(starts) else len(rows)
        # A row that cannot come up in the first roll column may still do so in another.
        while first - 1 > top and _has_other_roll(rows[first - 1], key):
            if not any(row[key].text for row in rows[top : first - 1]):
                break
            first -= 1
        while end < len(rows) and _has_other_roll(rows[end], key):
            end += 1
        above = rows[top:first]
        # A subheading may stand between the header and the body.
        if len(above) > 1 and not _is_header(above[-1], key) and is_roll_head(above[-2][key].text):
            subheading = above.pop()
            above[:0] = [subheading] if len(starts) > 1 else []
        if above and _is_header(above[-1], key):
            header = _under_titles(above.pop(), above, key)
        titles = tuple(" ".join(c.text for c in row if not c.is_blank) for row in reversed(above))
        body = [row for row in rows[first:end] if not _is_aside(row, key)]
        yield Band(header, titles, body, key)
        top = end


def _restarts(marks: list[tuple[int, Mark]], rows: list[Cells], key: int) -> list[int]:
    """Where in `marks` the numbering starts afresh."""
    starts = [0]
    for index in range(1, len(marks) - 1):
        (above, before), (row, mark), (_, after) = marks[index - 1 : index + 2]
        if index - starts[-1] < 2 or not mark.spans or mark.low > before.low:
            continue
        is_parted = any(not each[key].is_blank or _is_title(each) for each in rows[above + 1 : row])
        opening = marks[starts[-1]][1].low
        if opening >= before.low:
            is_afresh = False
        elif is_parted:
            is_afresh = True
        else:
            is_afresh = mark.low == opening < after.low <= before.high
        if is_afresh:
            starts.append(index)
    return starts


def _is_title(row: Cells) -> bool:
    return not any(cell.mark for cell in row)


def _has_other_roll(row: Cells, key: int) -> bool:
    return row[key].is_blank and any(cell.mark for cell in row[key + 1 :])


def _is_header(row: Cells, key: int) -> bool:
    """A row with nothing but its first cell is a title, unless that names the roll."""
    return is_roll_head(row[key].text) or any(cell.text for cell in row[1:])


def _under_titles(header: Cells, above: list[Cells], key: int) -> Cells:
    """The die may stand in the upper of two header rows."""
    cells = list(header)
    if not cells[key].text and above and is_roll_head(above[-1][key].text):
        cells[key] = above.pop()[key]
    return cells


def _is_aside(row: Cells, key: int) -> bool:
    """A repeated header, a subheading or a note, within the body."""
    cell = row[key]
    if cell.mark or cell.is_blank:
        return False
    is_meant = any(character.isdigit() for character in cell.text) or is_otherwise(cell)
    is_alone = sum(bool(each.text) for each in row) == 1
    return is_alone or not is_meant or is_roll_head(cell.text)
