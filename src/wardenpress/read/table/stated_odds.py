"""Warns when a table's own words give other odds than those that it is rolled with."""

import re
from collections.abc import Iterator

from wardenpress.codes import Code
from wardenpress.dice import Dice
from wardenpress.model.problem import Problem
from wardenpress.model.table import Table
from wardenpress.read.percentages import are_percentages

_may_name_dice = re.compile(r"(?i)(?<![^\W\d])[dw][0-9%]|twice|sided|advantage").search
_has_weight = re.compile(r"\S ?\^[0-9.]+$").search
"""Matches a weight as Perchance writes it, such as `Rain ^3`."""
_MOST_CHANCES = 100


def stated_odds(tables: list[Table], text: str) -> Iterator[Problem]:
    """Warns of a table whose words state other odds than it has. `text` is the whole file."""
    may_have_odds = "^" in text or "%" in text
    for table in tables:
        if not table.dice or table.dice.deck or table.kind == "weighted":
            continue
        may_differ = _may_name_dice(f"{table.title} {table.note}")
        if may_differ and (said := _other_dice(table, table.dice)):
            message = f"the title or note says {said.text}, but the roll is {table.dice.text}"
            hint = f"Write roll: {said.text}, or reword it."
            yield Problem(Code.GUESSED, message, table.file, table.line, hint, "warning")
        if may_have_odds and table.kind == "listed" and _rows_give_odds(table):
            message = "these rows seem to give their own odds, but in a list those are only text"
            hint = "Write roll: weighted, and rows like 'Rain: 3', without a dash."
            yield Problem(Code.GUESSED, message, table.file, table.line, hint, "warning")


def _rows_give_odds(table: Table) -> bool:
    texts = [] if table.columns else [row.cells[0] for row in table.rows[:_MOST_CHANCES]]
    return any(map(_has_weight, texts)) or are_percentages([each for each in texts if "%" in each])


def _other_dice(table: Table, own: Dice) -> Dice | None:
    # The reader of Markdown tables is slow to load, and few YAML tables need it.
    from wardenpress.read.grid import Hints
    from wardenpress.read.grid.instruction import as_instructed, other_dice
    from wardenpress.read.grid.roll_column import DiceGuess

    rolled = [own, *(each.dice for each in table.variants if each.dice)]
    told = as_instructed(DiceGuess(own), Hints(title=table.title, intro=(table.note,))).dice
    if told.terms not in [each.terms for each in rolled]:
        return told
    # A title may name the dice that are thrown, and leave out which of them count.
    rolled += [own._replace(terms=tuple(term._replace(keep=0) for term in own.terms))]
    columns_rolled = len(table.columns) if table.read == "each" else 1
    return other_dice(rolled, columns_rolled, Hints(title=table.title))
