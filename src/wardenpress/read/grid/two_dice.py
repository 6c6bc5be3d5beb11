"""Tables in which two dice pick a group and a row, or a row and a column.

The first die becomes the tens of the total and the second the ones, as in a d66.
"""

from collections.abc import Iterable

from wardenpress.dice import Spans, format_spans, parse_dice
from wardenpress.dice.ranges import merge
from wardenpress.read.grid import words
from wardenpress.read.grid.instruction import names_two_dice
from wardenpress.read.grid.model import (
    MOST_HEADER_ROWS,
    Candidate,
    CandidateRow,
    Cell,
    CellRange,
    Cells,
    Hints,
)
from wardenpress.read.grid.named_dice import USUAL_SIDES, named_dice
from wardenpress.read.grid.notation import column_spans
from wardenpress.read.grid.sections import GridSection

_SIDES = (2, 3, *USUAL_SIDES[:-1])
_Pick = tuple[Spans, Spans, Cell, list[list[Cell]]]
"""The faces of each die, the cell to highlight when they are rolled, and the results."""
_DISTINCT_SHARE = 0.9
"""Nearly every row must have a pair of faces of its own. The rest allows for typos."""
_MOST_NUMERIC = 1 / 3
"""With no dice named, a grid with more numeric results than this is a chart to look up."""


def read_nested(section: GridSection) -> Candidate | None:
    """Two roll columns, the second running through its die for each face of the first."""
    header = section.header
    # The groups' names may stand between the two.
    second = 2 if len(header) > 3 and named_dice(header[2].text) else 1
    if section.roll_index or len(header) < 3 or not any(row[second].range for row in section.body):
        return None
    picks: list[_Pick] = []
    group: Spans = ()
    name: Cells = section.body[0][1:second]
    for row in section.body:
        roll = row[second]
        if not (roll.range or roll.is_blank):
            return None
        if row[0].range:
            group, name = row[0].range.spans, row[1:second]
        results = [[cell] for cell in (*name, *row[second + 1 :])]
        picks.append((group, roll.range.spans if roll.range else (), roll, results))
    groups = {first for first, *_ in picks}
    if sum(faces[0][0] == 1 for _, faces, *_ in picks if faces) < 2:
        return None
    if len(picks) < 2 * len(groups) or len({pick[:2] for pick in picks}) < _DISTINCT_SHARE * len(
        picks
    ):
        return None
    names = [cell.text for cell in (*header[1:second], *header[second + 1 :])]
    return _candidate(picks, (header[0], header[second]), names, section.titles)


def read_crossed(rows: list[Cells], hints: Hints) -> Candidate | None:
    """Ranges along the top as well as down the side. Columns before them go with every result."""
    for top, header in enumerate(rows[:MOST_HEADER_ROWS]):
        body = rows[top + 1 :]
        start = next((at for at, cell in enumerate(header) if cell.range), 0)
        if not 0 < start < len(header) - 1 or not all(cell.range for cell in header[start:]):
            continue
        if not (body and all(row[0].range for row in body)):
            continue
        downs, acrosses = column_spans([row[0] for row in body]), column_spans(header[start:])
        # One die in the corner rolls the row, and the reader picks the column.
        named = named_dice(header[0].text)
        has_one_die = len(named) == 1 and named[0].dice.single and len(header) - 1 != len(body)
        is_told = names_two_dice(hints, _sides(downs), _sides(acrosses))
        if (has_one_die or start > 1) and not is_told:
            return None
        picks: list[_Pick] = [
            (down, across, cell, [[each] for each in (*row[1:start], cell)])
            for down, row in zip(downs, body, strict=True)
            for across, cell in zip(acrosses, row[start:], strict=True)
        ]
        titles = tuple(" ".join(cell.text for cell in row).strip() for row in rows[:top])
        return _candidate(picks, header[:1], [""] * start, titles, is_told)
    return None


def _sides(faces: Iterable[Spans]) -> int:
    """The size of the die that has exactly these faces, or 0 if there is none."""
    covered = merge(span for spans in faces for span in spans)
    fits = len(covered) == 1 and covered[0][0] == 1 and covered[0][1] in _SIDES
    return covered[0][1] if fits else 0


def _candidate(
    picks: list[_Pick],
    heads: Cells,
    names: list[str],
    titles: tuple[str, ...],
    is_told: bool = False,
) -> Candidate | None:
    first, second = _sides(pick[0] for pick in picks), _sides(pick[1] for pick in picks)
    head = " ".join(cell.text for cell in heads)
    if not (first and second):
        return None
    if not (is_told or named_dice(head)):
        is_d66 = first == second == 6
        is_numbers = (
            sum(all(cells[0].range for cells in p[3]) for p in picks) > len(picks) * _MOST_NUMERIC
        )
        if is_numbers or not (is_d66 or words.heads_roll(head) or not head.strip()):
            return None
        if len(heads) == 1 and words.says_counted(head):
            return None
    place = 10 if second < 10 else 100
    dice = parse_dice("d66" if first == second == 6 else f"d{first}×{place}+d{second}")
    entries = []
    for groups, faces, cell, results in picks:
        spans = merge(
            (group * place + low, group * place + high)
            for start, end in groups
            for group in range(start, end + 1)
            for low, high in faces or [(1, second)]
        )
        label = format_spans(spans)
        entries.append(
            CandidateRow([Cell(label, label, cell.at, cell.line, CellRange(spans, label))], results)
        )
    return Candidate([""], names, entries, titles, dice=dice)
