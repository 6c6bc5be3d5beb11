"""From a band to plain lists of rows, whatever stands side by side in it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from wardenpress.dice import Spans
from wardenpress.dice.ranges import intersect, merge
from wardenpress.read.grid.bands import Band
from wardenpress.read.grid.notation import column_spans, is_ordered, named_dice
from wardenpress.read.grid.values import Cell, Draft, Entry

_WIDEST_STEP = 45
"""From 166 to 211, on a d666."""


@dataclass(slots=True)
class _Strip:
    """Roll columns, and the result columns that go with them."""

    rolls: list[int]
    results: list[int] = field(default_factory=list)
    continues: bool = False


def unfold(band: Band) -> Iterator[Draft]:
    strips, titles = _strips(band), band.titles
    before = list(range(band.key))
    if not strips[-1].results and before:
        # The numbers follow their results.
        lefts = [before, *(strip.results for strip in strips)]
        for strip, results in zip(strips, lefts, strict=False):
            strip.results = results
    elif before and len(labels := {row[0].text for row in band.body} - {""}) <= 1:
        titles = (*labels, *titles)
        before = before[1:]
        strips[0].results[:0] = before
    else:
        strips[0].results[:0] = before
    drafts: list[Draft] = []
    for strip in strips:
        if not strip.continues:
            heads = [band.header[column].text for column in strip.rolls]
            names = [band.header[column].text for column in strip.results]
            drafts.append(Draft(heads, names, [], titles, leads=not before))
        drafts[-1].folded = strip.continues
        _add_entries(drafts[-1], strip, band)
    for draft in drafts:
        if draft.folded:
            spans = column_spans([entry.rolls[0] for entry in draft.entries])
            if all(spans):
                order = sorted(range(len(spans)), key=spans.__getitem__)
                draft.entries = [draft.entries[index] for index in order]
        if draft.names:
            yield draft


def _strips(band: Band) -> list[_Strip]:
    strips = [_Strip([band.key])]
    head = band.header[band.key].text
    first = _ranges(band, band.key) or []
    seen = merge(span for spans in first for span in spans)
    for column in range(band.key + 1, len(band.header)):
        spans, own = _ranges(band, column), band.header[column].text
        covered = merge(span for each in spans or () for span in each)
        is_last = column + 1 == len(band.header) and not band.key
        if not (spans and covered and seen) or is_last:
            strips[-1].results.append(column)
        elif not strips[-1].results:
            is_roll = len(strips) == 1 and _is_other_roll(spans, covered, first, seen, own)
            (strips[-1].rolls if is_roll else strips[-1].results).append(column)
        elif len(strips[0].rolls) == 1 and _is_same_head(own, head) and _goes_on(covered, seen):
            strips.append(_Strip([column], continues=True))
            seen = merge((*seen, *covered))
        elif named_dice(own) or (own == head and covered[0][0] == seen[0][0]):
            strips.append(_Strip([column]))
            head, seen = own, covered
        else:
            strips[-1].results.append(column)
    return strips


def _ranges(band: Band, column: int) -> list[Spans] | None:
    """The column's totals, if it could be a roll column."""
    cells = [row[column] for row in band.body]
    marks = sum(bool(cell.mark) for cell in cells)
    if not marks or sum(not cell.is_blank for cell in cells) > marks * 1.25:
        return None
    spans = column_spans(cells)
    return spans if column == band.key or is_ordered(spans) else None


def _is_same_head(own: str, head: str) -> bool:
    return own in ("", head) or (bool(named_dice(own)) and named_dice(own) == named_dice(head))


def _is_other_roll(
    spans: list[Spans], covered: Spans, first: list[Spans], seen: Spans, head: str
) -> bool:
    """Another way to roll the same rows, and not a result that happens to be a number."""
    if named_dice(head):
        return len(covered) <= 2 or covered == seen
    is_split_anew = spans != first and any(not s or s[0][0] < s[0][1] for s in spans)
    same_ends = (covered[0][0], covered[-1][1]) == (seen[0][0], seen[-1][1])
    return is_split_anew and same_ends and len(covered) <= len(seen) + 1


def _goes_on(covered: Spans, seen: Spans) -> bool:
    """Whether these totals follow the others, down each column in turn or along each row."""
    shared = sum(high - low + 1 for low, high in intersect(covered, seen))
    if covered[0][0] <= seen[0][0] or shared > 1:
        return False
    if covered[0][0] < seen[-1][1]:
        return covered[0][0] - seen[0][1] <= 5
    ends = [seen[-1], *covered]
    steps = [after[0] - before[1] for before, after in pairwise(ends)]
    return max(steps) <= _WIDEST_STEP and (len(covered) <= 2 or covered[0][0] < covered[0][1])


def _add_entries(draft: Draft, strip: _Strip, band: Band) -> None:
    for row in band.body:
        rolls = [row[column] for column in strip.rolls]
        results: list[list[Cell]] = [[row[column]] for column in strip.results]
        if len(results) != len(draft.names):
            # What a fold has too many goes into its last column.
            width = len(draft.names)
            results[width - 1 :] = [[cell for cells in results[width - 1 :] for cell in cells]]
            results += [[] for _ in range(width - len(results))]
        if rolls[0].mark or not all(cell.is_blank for cell in rolls):
            draft.entries.append(Entry(rolls, results))
        elif not any(cell.text for cells in results for cell in cells):
            continue
        elif draft.entries and not any(cell.text for cell in rolls):
            for cells, more in zip(draft.entries[-1].results, results, strict=False):
                cells += more
        elif not all(cell.is_blank for cells in results for cell in cells):
            draft.entries.append(Entry(rolls, results))
