"""Splits a section into candidate tables.

Its columns may hold several tables side by side, one long table printed in several parts, or one
table with several roll columns.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from wardenpress.dice import Spans
from wardenpress.dice.ranges import intersect, merge
from wardenpress.read.grid.model import Candidate, CandidateRow, Cell
from wardenpress.read.grid.named_dice import named_dice
from wardenpress.read.grid.notation import column_spans, is_ordered
from wardenpress.read.grid.sections import GridSection

_WIDEST_STEP = 45
"""The largest step between consecutive totals of any die: from 166 to 211, on a d666."""
_D66_STEP = 5
"""The step from 16 to 21 on a d66."""
_FILLED_CELLS_PER_RANGE = 1.25
"""A roll column may have one cell of other text, such as a typo, for every four ranges."""
_REPEATS_PER_NEW_TOTAL = 0.25


@dataclass(slots=True)
class _ColumnGroup:
    """Roll columns, and the result columns that go with them."""

    rolls: list[int]
    results: list[int] = field(default_factory=list)
    continues: bool = False
    """Whether it holds further rows of the table to its left."""


def split_side_by_side(section: GridSection) -> Iterator[Candidate]:
    groups, titles = _column_groups(section), section.titles
    before = list(range(section.roll_index))
    is_one_table = all(group.continues for group in groups[1:])
    if not groups[-1].results and before:
        # Each roll column stands to the right of its results.
        lefts = [before, *(group.results for group in groups)]
        for group, results in zip(groups, lefts, strict=False):
            group.results = results
    elif before and len(labels := {row[0].text for row in section.body} - {""}) <= 1:
        titles = (*labels, *titles)
        groups[0].results[:0] = before = _of_every_row(before[1:], section, is_one_table)
    else:
        groups[0].results[:0] = before = _of_every_row(before, section, is_one_table)
    candidates: list[Candidate] = []
    for group in groups:
        if not group.continues:
            heads = [section.header[column].text for column in group.rolls]
            names = [section.header[column].text for column in group.results]
            candidates.append(Candidate(heads, names, [], titles, roll_is_first=not before))
        candidates[-1].is_continued = group.continues
        _add_rows(candidates[-1], group, section)
    for candidate in candidates:
        if candidate.is_continued:
            spans = column_spans([entry.rolls[0] for entry in candidate.entries])
            if all(spans):
                order = sorted(range(len(spans)), key=spans.__getitem__)
                candidate.entries = [candidate.entries[index] for index in order]
        if candidate.names:
            yield candidate


def _of_every_row(columns: list[int], section: GridSection, is_one_table: bool) -> list[int]:
    """Without those that are filled only at the top, which are a list apart."""
    most = len(section.body) // 2 if is_one_table else len(section.body) - 1

    def stops_short(column: int) -> bool:
        filled = [not row[column].is_blank for row in section.body]
        return sum(filled) <= most and filled == sorted(filled, reverse=True)

    return [column for column in columns if not stops_short(column)]


def _column_groups(section: GridSection) -> list[_ColumnGroup]:
    groups = [_ColumnGroup([section.roll_index])]
    head = section.header[section.roll_index].text
    first = _ranges(section, section.roll_index) or []
    seen = merge(span for spans in first for span in spans)
    for column in range(section.roll_index + 1, len(section.header)):
        spans, own = _ranges(section, column), section.header[column].text
        covered = merge(span for each in spans or () for span in each)
        is_last = column + 1 == len(section.header) and not section.roll_index
        if not (spans and covered and seen) or is_last:
            groups[-1].results.append(column)
        elif not groups[-1].results:
            is_roll = len(groups) == 1 and _is_other_roll(spans, covered, first, seen, own)
            (groups[-1].rolls if is_roll else groups[-1].results).append(column)
        elif (
            len(groups[0].rolls) == 1
            and _is_same_head(own, head)
            and _continues(covered, seen, is_folded=groups[-1].continues or bool(named_dice(own)))
        ):
            groups.append(_ColumnGroup([column], continues=True))
            seen = merge((*seen, *covered))
        elif named_dice(own) or (own == head and covered[0][0] == seen[0][0]):
            groups.append(_ColumnGroup([column]))
            head, seen = own, covered
        else:
            groups[-1].results.append(column)
    return groups


def _ranges(section: GridSection, column: int) -> list[Spans] | None:
    """The column's totals, if it could be a roll column."""
    cells = [row[column] for row in section.body]
    ranges = sum(bool(cell.range) for cell in cells)
    if not ranges or sum(not cell.is_blank for cell in cells) > ranges * _FILLED_CELLS_PER_RANGE:
        return None
    spans = column_spans(cells)
    return spans if column == section.roll_index or is_ordered(spans) else None


def _is_same_head(own: str, head: str) -> bool:
    return own in ("", head) or (bool(named_dice(own)) and named_dice(own) == named_dice(head))


def _is_other_roll(
    spans: list[Spans], covered: Spans, first: list[Spans], seen: Spans, head: str
) -> bool:
    """Whether a column is a second roll column for the same rows, rather than numeric results."""
    if named_dice(head):
        return len(covered) <= 2 or covered == seen
    is_split_anew = spans != first and any(not s or s[0][0] < s[0][1] for s in spans)
    same_ends = (covered[0][0], covered[-1][1]) == (seen[0][0], seen[-1][1])
    return is_split_anew and same_ends and len(covered) <= len(seen) + 1


def _size(spans: Spans) -> int:
    return sum(high - low + 1 for low, high in spans)


def _continues(covered: Spans, seen: Spans, is_folded: bool) -> bool:
    """Whether the totals `covered` carry on from those `seen`, by column or by row.

    Some may be repeated by mistake: a few, or any number where a fold is known.
    """
    repeated = _size(intersect(covered, seen))
    has_few_repeats = repeated <= max(1, (_size(covered) - repeated) * _REPEATS_PER_NEW_TOTAL)
    starts_later = covered[0][0] > seen[0][0]
    if is_folded and (starts_later or (has_few_repeats and repeated < _size(seen) / 2)):
        return True
    if not (starts_later and has_few_repeats):
        return False
    # The totals run along the rows, so this column starts one step after the first.
    if covered[0][0] < seen[-1][1]:
        return covered[0][0] - seen[0][1] <= _D66_STEP
    ends = [seen[-1], *covered]
    steps = [after[0] - before[1] for before, after in pairwise(ends)]
    return max(steps) <= _WIDEST_STEP and (len(covered) <= 2 or covered[0][0] < covered[0][1])


def _add_rows(candidate: Candidate, group: _ColumnGroup, section: GridSection) -> None:
    """Adds a group's rows. A row with an empty roll cell continues the text of the row above."""
    for row in section.body:
        rolls = [row[column] for column in group.rolls]
        results: list[list[Cell]] = [[row[column]] for column in group.results]
        if len(results) != len(candidate.names):
            # A later part may be wider than the first. Its extra cells join the last column.
            width = len(candidate.names)
            results[width - 1 :] = [[cell for cells in results[width - 1 :] for cell in cells]]
            results += [[] for _ in range(width - len(results))]
        if rolls[0].range or not all(cell.is_blank for cell in rolls):
            candidate.entries.append(CandidateRow(rolls, results))
        elif not any(cell.text for cells in results for cell in cells):
            continue
        elif candidate.entries and not any(cell.text for cell in rolls):
            for cells, more in zip(candidate.entries[-1].results, results, strict=False):
                cells += more
        elif not all(cell.is_blank for cells in results for cell in cells):
            candidate.entries.append(CandidateRow(rolls, results))
