"""Which lists are dice tables. Most numbered lists are steps, so their die must be named."""

import re

from wardenpress.read.grid import FoundTable, Hints, words
from wardenpress.read.grid.instruction import instructions
from wardenpress.read.grid.named_dice import named_dice

_FEWEST_PER_SIDE, _MOST_PER_SIDE = 0.75, 1.5
"""A list under a heading like `d20 Names` may miscount its items by this much."""
_LABEL_LENGTH = 40
"""A shorter sentence that names a die is a label for the list, not a rule that mentions one."""
_LONG_LIST = 6
"""A list this long seldom fits a die by chance, so any heading above may name the die."""
_VERY_LONG_LIST = 8
"""For a list this long, so may any sentence just above."""


def is_rolled_list(hints: Hints, found: FoundTable) -> bool:
    """Whether a heading, a short label or an order to roll names the list's die."""
    table = found.table
    if hints.rolled:
        return True
    if not (found.named and table.dice) or any(table.modifier):
        return False

    def names_it(text: str) -> bool:
        return any(each.dice.text == table.roll for each in named_dice(text))

    if not found.fits:
        is_close = _FEWEST_PER_SIDE <= len(table.rows) / table.dice.terms[0].sides <= _MOST_PER_SIDE
        return is_close and not hints.lead.endswith(".") and names_it(hints.context[0])
    if names_it(hints.context[0]) or any(
        row.spans[0][0] < row.spans[0][1] for row in table.rows if row.spans
    ):
        return True
    sentence = re.split(r"(?<=[.!?])\s+(?=\w.{25})", hints.lead)[-1]
    if names_it(sentence):
        is_label = len(sentence) < _LABEL_LENGTH or f"({table.roll})" in sentence.lower()
        return is_label or sentence.endswith(":") or bool(words.says_roll(sentence))
    return len(table.rows) >= _LONG_LIST and any(map(names_it, hints.context))


def is_introduced_list(hints: Hints, found: FoundTable) -> bool:
    """Whether text of any length just above the list names the die that it fits."""
    dice, count = found.table.dice, len(found.table.rows)
    if not (dice and found.fits) or any(found.table.modifier):
        return False
    if found.named and dice.terms[0].keep:
        return True
    if count >= _VERY_LONG_LIST:
        return any(each.dice.terms == dice.terms for each in named_dice(hints.lead))
    said = instructions(hints._replace(title="", below=""))
    return any(own.terms == dice.terms for each in said for own in each.dice)
