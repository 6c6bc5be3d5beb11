"""Tables whose rows are picked by a card: lists of ranks, suits or cards, or ranks by suits."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.dice import Dice, RangeError, Spans
from wardenpress.dice.decks import Deck, deck_named, deck_names, parse_deck
from wardenpress.dice.ranges import intersect, merge
from wardenpress.model.problem import Problem
from wardenpress.model.table import Row, Table
from wardenpress.read.grid import words
from wardenpress.read.grid.assembly import cell_roles, read_results
from wardenpress.read.grid.die import has_numeric_results
from wardenpress.read.grid.explanation import explain
from wardenpress.read.grid.model import (
    BLANK,
    Candidate,
    CandidateRow,
    Cell,
    CellRange,
    Cells,
    FoundTable,
    Grid,
    Hints,
)
from wardenpress.read.grid.roll_column import DiceGuess

_LABELLED = re.compile(r"(.{1,40}?)(?::|\s[-–—=])\s+(\S.*)", re.DOTALL)
_MOST_ROWS = 100
"""More than any deck has cards, with room for titles."""
_LEAST_UNANNOUNCED_ROWS = 3
"""With no word of cards, two rows such as Red and Black may be anything."""
_SHARE_IF_DRAWN = 0.75
"""Where the text says to draw, this much of the deck and of the rows must match."""


class _Match(NamedTuple):
    """A way to read the grid, with one deck."""

    dice: Dice
    candidate: Candidate
    rows_read: float
    """The share of the rows that name cards."""
    cards_named: float
    """The share of the deck that has a row."""


def card_table(rows: list[Cells], grid: Grid, hints: Hints) -> FoundTable | None:
    """`hints.roll` is a deck, or nothing."""
    if not rows or len(rows[0]) > limits.COLUMNS or (len(rows) > _MOST_ROWS and not hints.roll):
        return None
    decks = filter(None, map(parse_deck, [hints.roll] if hints.roll else deck_names()))
    matches = [
        _match(dice, candidate)
        for dice in decks
        for candidate in _layouts(rows, deck_named(dice.deck), bool(hints.roll))
        if candidate.entries
    ]
    best = max(matches, key=lambda each: each.rows_read * each.cards_named, default=None)
    if not (best and best.rows_read and (hints.roll or _is_drawn(best, hints))):
        return None
    return _assemble(best, grid, hints)


def _match(dice: Dice, candidate: Candidate) -> _Match:
    named = [cell.range.spans for entry in candidate.entries if (cell := entry.rolls[0]).range]
    cards = sum(high - low + 1 for low, high in merge(span for each in named for span in each))
    return _Match(dice, candidate, len(named) / len(candidate.entries), cards / dice.terms[0].sides)


def _is_drawn(match: _Match, hints: Hints) -> bool:
    candidate = match.candidate
    labels = [entry.rolls[0].text for entry in candidate.entries]
    # Bare numbers, Roman or not, count many things besides cards.
    if all(re.fullmatch(r"[\d\WIVX]*(?<![♠-♧\ufe0f])", label) for label in labels):
        return False
    share = min(match.rows_read, match.cards_named)
    said = " ".join((*candidate.heads, *hints.context[:1], hints.lead))
    if words.says_draw(said):
        return share >= _SHARE_IF_DRAWN
    is_long = len(labels) >= _LEAST_UNANNOUNCED_ROWS or words.says_cards(said)
    return share == 1 and bool(is_long) and not has_numeric_results(candidate)


def _layouts(rows: list[Cells], deck: Deck, is_told: bool) -> Iterator[Candidate]:
    if len(rows[0]) == 1:
        split = [_split_label(row[0]) for row in rows]
        yield _listed(split, deck)
    else:
        yield from _crossed(rows, deck)
        yield _listed(rows, deck)
        if len(rows) == 2:
            yield _listed(list(zip(*rows, strict=True)), deck)
    if is_told and (above := len(rows) - len(deck.cards)) in (0, 1):
        yield _in_deck_order(rows[:above], rows[above:], deck)


def _split_label(cell: Cell) -> Cells:
    """`Hearts: A friend`, as a list has it."""
    plain, written = _LABELLED.fullmatch(cell.text), _LABELLED.fullmatch(cell.written)
    if not plain:
        return BLANK._replace(line=cell.line), cell
    label = cell._replace(text=plain[1], at=None)
    return label, cell._replace(text=plain[2], written=(written or plain)[2])


def _with_cards(cell: Cell, spans: Spans, label: str) -> Cell:
    return cell._replace(text=label, range=CellRange(spans, label) if spans else None)


def _listed(rows: list[Cells], deck: Deck) -> Candidate:
    """Cards down the first column, and down any other that repeats its heading."""
    # A heading such as `Major arcana` also names cards: those of the rows under it.
    first, *others = (deck.cards_in(row[0].text) for row in rows)
    below = merge(span for spans in others for span in spans)
    has_header = not first or (len(others) > 1 and intersect(first, below) == first == below)
    header = [cell.text for cell in rows[0]] if has_header else [""] * len(rows[0])
    width = header.index(header[0], 1) if header[0] and header[0] in header[1:] else len(header)
    width = len(header) if width < 2 or len(header) % width else width
    entries = [
        CandidateRow(
            [_with_cards(row[at], deck.cards_in(row[at].text), row[at].text)],
            [[cell] for cell in row[at + 1 : at + width]],
        )
        for at in range(0, len(header), width)
        for row in rows[has_header:]
        if any(cell.text for cell in row[at : at + width])
    ]
    return Candidate(header[:1], header[1:width], entries)


def _crossed(rows: list[Cells], deck: Deck) -> Iterator[Candidate]:
    """Suits or colours along one side, and ranks along the other."""
    header, *body = rows
    tops = [deck.cards_in(cell.text) for cell in header[1:]]
    if len(tops) < 2 or not all(tops):
        return
    entries = []
    for side, *cells in body:
        down, own = deck.cards_in(side.text), []
        for top, across, cell in zip(header[1:], tops, cells, strict=True):
            names = (f"{top.text} {side.text}", f"{side.text} of {top.text}")
            spans = intersect(down, across) or deck.cards_in(names[0])
            if spans and cell.text:
                label = deck.label(spans, *(names[::-1] if len(tops) > 2 else names))
                own.append(CandidateRow([_with_cards(cell, spans, label)], [[cell]]))
        # A row such as Joker belongs to no column.
        rest = [[cell for cell in cells if not cell.is_blank]]
        entries += own or [CandidateRow([_with_cards(side, down, side.text)], rest)]
    yield Candidate([header[0].text], [""], entries)


def _in_deck_order(header: list[Cells], body: list[Cells], deck: Deck) -> Candidate:
    entries = [
        CandidateRow(
            [_with_cards(BLANK._replace(line=row[0].line), ((number, number),), name)],
            [[cell] for cell in row],
        )
        for number, (name, row) in enumerate(zip(deck.cards, body, strict=True), 1)
    ]
    names = [cell.text for cell in header[0]] if header else [""] * len(body[0])
    return Candidate([""], names, entries)


def _assemble(match: _Match, grid: Grid, hints: Hints) -> FoundTable:
    candidate, deck = match.candidate, deck_named(match.dice.deck)
    results = read_results(candidate, hints, has_die_each=False)
    rows, problems = [], []
    for entry, cells in zip(candidate.entries, results.rows, strict=True):
        label = entry.rolls[0]
        rows.append(Row(label.text, label.range.spans if label.range else (), cells, label.line))
        try:
            deck.parse(label.text)
        except RangeError as error:
            problems.append(Problem(Code.BAD_RANGE, str(error), grid.file, label.line, error.hint))
    fits = match.rows_read == match.cards_named == 1
    table = Table(
        id="",
        title="",
        file=grid.file,
        line=grid.lines[0],
        kind="ranged",
        dice=match.dice,
        rows=tuple(rows),
        columns=results.columns,
        read=results.reading.read,
        label=candidate.heads[0],
        is_sparse=results.is_sparse,
        why=explain(
            DiceGuess(match.dice, fits, "comment" if hints.roll else "cards"), results.reading
        ),
    )
    doubts = tuple(filter(None, [results.reading.doubt]))
    places = cell_roles(candidate, table)
    return FoundTable(table, problems, places, bool(hints.roll), fits, doubts)
