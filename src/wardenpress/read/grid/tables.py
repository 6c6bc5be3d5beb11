"""Runs the steps, and makes tables of what they find."""

from collections.abc import Iterator
from typing import cast

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import OPEN, Spans, format_spans, odds_of, parse_dice
from wardenpress.markup.anchors import Names, slug
from wardenpress.model.problem import Problem
from wardenpress.model.table import Range, Reading, Row, Table, Variant
from wardenpress.read.grid import words
from wardenpress.read.grid.bands import bands, is_otherwise
from wardenpress.read.grid.column import Column, Roll
from wardenpress.read.grid.die import find_roll
from wardenpress.read.grid.notation import column_spans, named_dice, read_mark, without_dice
from wardenpress.read.grid.orientations import cells_of, turns
from wardenpress.read.grid.pairs import crossed, nested
from wardenpress.read.grid.read_mode import guess_reading
from wardenpress.read.grid.unfold import unfold
from wardenpress.read.grid.values import (
    At,
    Cell,
    Cells,
    Draft,
    Entry,
    Found,
    Grid,
    Hints,
    Mark,
    Part,
)


def find_tables(grid: Grid, hints: Hints) -> list[Found]:
    """The dice tables in a grid. `hints.roll`, if given, must be sound dice."""
    if len(grid.rows) > limits.ROWS:
        return []
    rows = cells_of(grid)
    best: list[Found] = []
    for drafts in _layouts(rows):
        found = [each for draft in drafts if (each := _table(draft, grid, hints))]
        if found and all(each.fits for each in found):
            return found
        best = best or found
    if not best and len(rows) > 1 and (draft := _unnumbered(rows, hints)):
        return [found for found in [_table(draft, grid, hints)] if found]
    return best


def continues(before: Grid, after: Grid) -> bool:
    """Whether the second grid's numbers go on where those of the first leave off."""

    def marks(grid: Grid) -> Iterator[Mark]:
        return filter(None, (read_mark(text) for row in grid.rows for text in row))

    first = next(marks(after), None)
    if not first or first.low < 3:
        return False
    highs = {mark.high for mark in marks(before)}
    return any(first.low - step in highs for step in (1, 5, 45))


def _layouts(rows: list[Cells]) -> Iterator[list[Draft]]:
    if draft := crossed(rows):
        yield [draft]
    for turned in turns(rows):
        drafts: list[Draft] = []
        for band in bands(turned):
            drafts += [draft] if (draft := nested(band)) else unfold(band)
        yield drafts


def _unnumbered(rows: list[Cells], hints: Hints) -> Draft | None:
    """One total a row: on the author's word, or under a header like `d6 Names` with six."""
    head, *others = (cell.text for cell in rows[0])
    named = () if any(map(named_dice, others)) else named_dice(head.partition(" ")[0])
    if not (hints.roll or (named and not any(row[0].mark for row in rows))):
        return None
    totals = odds_of(parse_dice(hints.roll) if hints.roll else named[0].dice).totals
    has_header = len(rows) != len(totals)
    if not hints.roll and (len(rows) != len(totals) + 1 or words.says_counted(head)):
        return None
    if others and not any(row[0].written for row in rows[1:]):
        rows = [row[1:] for row in rows]
    draft = Draft([head], [without_dice(cell.text) * has_header for cell in rows[0]])
    for index, row in enumerate(rows[has_header:]):
        total = totals[index] if index < len(totals) else totals[-1] + index - len(totals) + 1
        label = str(total)
        roll = Cell(label, label, None, row[0].line, Mark(((total, total),), label))
        draft.entries.append(Entry([roll], [[cell] for cell in row]))
    return draft


def _table(draft: Draft, grid: Grid, hints: Hints) -> Found | None:
    if len(draft.names) > limits.COLUMNS:
        return None
    otherwise = [each for each in draft.entries[-1:] if is_otherwise(each.rolls[0])]
    entries = draft.entries = [each for each in draft.entries if not is_otherwise(each.rolls[0])]
    rolled = [[entry.rolls[i] for entry in entries] for i in range(len(draft.heads))]
    spans = [column_spans(cells) for cells in rolled]
    roll = find_roll(draft, draft.heads[0], spans[0], hints)
    if not roll:
        return None
    if otherwise and (rest := Column(spans[0]).left_over(roll)):
        entries += otherwise
        for cells, own, cell in zip(rolled, spans, otherwise[0].rolls, strict=True):
            cells.append(cell)
            own.append(rest if is_otherwise(cell) else cell.mark.spans if cell.mark else ())
    columns = _column_names(draft.names)
    rows = tuple(
        Row(_label(entry.rolls[0], each), each, _results(entry, columns), entry.rolls[0].line)
        for entry, each in zip(entries, spans[0], strict=True)
    )
    line = min(grid.lines[0], rows[0].line)
    variants, names = [], Names(2)
    for head, cells, own in list(zip(draft.heads, rolled, spans, strict=True))[1:]:
        other = find_roll(draft, head, own, hints._replace(roll=""))
        dice = other.dice if other and (other.fits or without_dice(head) != head) else roll.dice
        ranges = tuple(Range(_label(*each), each[1]) for each in zip(cells, own, strict=True))
        name = names.take(slug(head) or "other")
        variants.append(Variant(name, head or name, line, dice, ranges))
    variants += [Variant(names.take(slug(d.text)), d.text, line, d) for d in roll.others]
    title = next(filter(None, map(without_dice, draft.titles)), "")
    table = Table(
        id="",
        title=title,
        file=grid.file,
        line=line,
        kind="ranged",
        dice=roll.dice,
        rows=rows,
        columns=columns,
        read=_reading(columns, rows, roll, hints),
        modifier=roll.modifier,
        variants=tuple(variants),
        label=_first_heading(draft, roll),
    )
    problems = [_bad_range(cell, grid.file) for cells in rolled for cell in cells if _is_bad(cell)]
    return Found(table, problems, _places(draft, table), roll.named, roll.fits)


def _first_heading(draft: Draft, roll: Roll) -> str:
    """The die heads the roll column, unless there are several, or the author said more of it."""
    head = draft.heads[0]
    return head if len(draft.heads) > 1 or (any(roll.modifier) and named_dice(head)) else ""


def _reading(columns: tuple[str, ...], rows: tuple[Row, ...], roll: Roll, hints: Hints) -> Reading:
    if len(columns) > 1 and (hints.read or roll.per_column):
        return cast(Reading, hints.read or "each")
    return guess_reading(columns, rows, " ".join((*hints.context[:1], hints.lead)))


def _column_names(heads: list[str]) -> tuple[str, ...]:
    """Columns without any names are joined into one."""
    heads = ["" if head.startswith("dice:") else " ".join(head.split()) for head in heads]
    if not any(heads):
        return ()
    taken = Names(2)
    names = [head or str(number) for number, head in enumerate(heads, 1)]
    return tuple(n + taken.take(n.casefold())[len(n.casefold()) :].replace("-", " ") for n in names)


def _results(entry: Entry, columns: tuple[str, ...]) -> tuple[str, ...]:
    texts = [
        cells[0].written if len(cells) == 1 else " ".join(c.written for c in cells if c.written)
        for cells in entry.results
    ]
    return tuple(texts) if columns else (" — ".join(filter(None, texts)),)


def _label(cell: Cell, spans: Spans) -> str:
    """As typed where a table file could say the same, and otherwise put in those terms."""
    if not cell.mark:
        return format_spans(spans) if cell.is_blank or is_otherwise(cell) else cell.text
    is_open = cell.mark.low == -OPEN or cell.mark.high == OPEN
    if spans and (cell.mark.vague or (is_open and spans != cell.mark.spans)):
        return format_spans(spans)
    return cell.text if cell.text.replace("–", "-") == cell.mark.text else cell.mark.text


def _is_bad(cell: Cell) -> bool:
    return not cell.mark.spans if cell.mark else not (cell.is_blank or is_otherwise(cell))


def _bad_range(cell: Cell, file: str) -> Problem:
    if cell.mark:
        hint = f"Did you mean {'-'.join(reversed(cell.mark.text.split('-')))}?"
        return Problem(Code.BAD_RANGE, f"'{cell.text}' runs backwards", file, cell.line, hint)
    hint = "Ranges look like 4, 1-3, 9+ or 3 or less. Is a pipe missing after it?"
    return Problem(Code.BAD_RANGE, f"'{cell.text[:60]}' is not a range", file, cell.line, hint)


def _places(draft: Draft, table: Table) -> dict[At, Part]:
    places = {}
    variants = ["", *(variant.name for variant in table.variants)]
    for row, entry in enumerate(draft.entries):
        for cell, variant in zip(entry.rolls, variants, strict=False):
            if cell.at:
                places[cell.at] = Part(row, None, variant)
        for column, cells in enumerate(entry.results):
            for cell in cells:
                if cell.at:
                    places[cell.at] = Part(row, column if table.columns else 0)
    return places
