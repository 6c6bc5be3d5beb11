"""Says in a sentence or two why a table was read as it was."""

from wardenpress.read.grid.read_mode import ColumnsGuess
from wardenpress.read.grid.roll_column import DiceGuess, DiceSource

_SOURCES: dict[DiceSource, str] = {
    "comment": "The comment above it names {}",
    "header": "Its header names {}",
    "text": "A heading or the text above names {}",
    "instruction": "The text above says which dice count, which makes {}",
    "layout": "The layout of its rows makes {}",
    "rows": "No dice are named, and its rows suggest {}",
    "cards": "Its rows name the cards of a deck: {}",
}
_READINGS = {
    "across": "One roll reads across the columns",
    "pick": "The reader picks one column",
    "each": "Each column gets a roll of its own",
}


def explain(roll: DiceGuess, columns: ColumnsGuess) -> str:
    dice = _SOURCES[roll.source].format(roll.dice.text)
    if any(roll.modifier):
        dice += ", and its rows need a modifier from {:+} to {:+}".format(*roll.modifier)
    if roll.others:
        dice += f", and it may also be rolled with {' or '.join(d.text for d in roll.others)}"
    return f"{dice}. {_READINGS[columns.read]}, as {columns.why}." if columns.why else f"{dice}."
