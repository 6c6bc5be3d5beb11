"""Whether several result columns are read across, picked from, or each rolled."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import mean
from typing import NamedTuple, cast

from wardenpress.markup.anchors import loose_key
from wardenpress.model.table import READ_BY_DEFAULT, Reading, is_blank
from wardenpress.read.grid import words
from wardenpress.read.grid.instruction import nearest_paragraph, sentences, single_dice
from wardenpress.read.grid.model import Doubt, Hints
from wardenpress.read.grid.named_dice import named_dice

ColumnText = Sequence[str]
"""The text of a result column's cells."""
_NUMBERING = re.compile(r"\s*\b(?:[0-9]+|[A-D]|I+)$")
_has_range = re.compile(r"[0-9] ?[-–] ?[0-9]|^[0-9]+\+?$").search
_SHARED_RESULTS = 0.25
"""Neighbouring columns are alike if this share of one's results are also in the other."""
_ALIKE_NEIGHBOURS = 0.6
"""If this share of neighbours are alike, the columns are alternatives, such as one a terrain."""
_LEAST_SORTED_ROWS = 8
_SORTED_SHARE = 0.9
"""Lists that were sorted by hand have a few slips."""
_SHORT_RESULT = 25
"""Results that average fewer characters than this may be parts to combine."""
_LEAST_PARALLEL_COLUMNS = 4
_STEM = 5
"""The letters of a heading that are looked for in the text, which may inflect it."""
_SETTLE = (
    "Above the table, put <!-- read: each --> to roll for every column, "
    "<!-- read: pick --> to choose one, or <!-- read: across --> to leave it as it is."
)


class ColumnsGuess(NamedTuple):
    read: Reading
    why: str = ""
    doubt: Doubt | None = None


def guess_reading(
    names: Sequence[str], columns: Sequence[ColumnText], hints: Hints, has_die_each: bool
) -> ColumnsGuess:
    guess = _guess(names, columns, hints, has_die_each)
    if hints.shared and guess.why == READ_BY_DEFAULT:
        told = _guess(names, columns, hints.as_shared(), has_die_each)
        if hints.is_shared_surely:
            guess = guess if told.why == guess.why and not told.doubt else told
        elif told.read != guess.read:
            message = "one roll gives all the columns, but earlier text asks for several rolls"
            guess = guess._replace(doubt=Doubt(message, _SETTLE))
    if guess.read == "each" and not hints.read:
        return guess._replace(doubt=_count_doubt(names, columns))
    return guess


def _count_doubt(names: Sequence[str], columns: Sequence[ColumnText]) -> Doubt | None:
    """A column such as `# of Traits` says how often to roll the column `Trait`."""
    for name, column in zip(names, columns, strict=True):
        counted = words.heads_count(name)
        stem = counted[1].casefold().removesuffix("s") if counted else ""
        other = next((each for each in names if each.casefold().removesuffix("s") == stem), "")
        if other and all(map(str.isdecimal, column)):
            hint = (
                "To roll that many, write a generator with ((N different TABLE)). "
                "To leave it as it is, put <!-- read: each --> above the table."
            )
            return Doubt(f"a roll gives one {other}, whatever its '{name}' comes to", hint)
    return None


def _guess(
    names: Sequence[str], columns: Sequence[ColumnText], hints: Hints, has_die_each: bool
) -> ColumnsGuess:
    """Defaults to "across", which shows every column, so that a wrong guess hides nothing."""
    if len(names) < 2:
        return ColumnsGuess("across")
    if hints.read:
        return ColumnsGuess(cast(Reading, hints.read), "the comment says so")
    if hints.is_called_apart:
        return ColumnsGuess("each", "the page rolls them one by one")
    if has_die_each:
        return ColumnsGuess("each", "there is a die for each")
    if words.says_each(" ".join((*hints.context[:1], hints.lead))):
        return ColumnsGuess("each", "the text above says so")
    if _are_choices(names):
        return ColumnsGuess("pick", "their headings are choices, such as seasons or terrains")
    if any(_says_roll_again(text, names) for text in hints.intro):
        return ColumnsGuess("each", "the text above says to roll again")
    if words.says_across(nearest_paragraph(hints) or hints.lead):
        return ColumnsGuess("across", "the text above says so")
    stems = [_NUMBERING.sub("", name) for name in names]
    if not any(stems) or (any(map(words.says_counted, stems)) and len(set(stems)) == 1):
        return ColumnsGuess("pick", "their headings are numbers or levels")
    if stems.count(stems[0]) > 1:
        return ColumnsGuess("each", "their headings are numbered parts")
    if _share_results(columns):
        return ColumnsGuess("pick", "they draw on the same results")
    if all(map(_is_alphabetical, columns)):
        return ColumnsGuess("each", "each is a list in its own alphabetical order")
    return ColumnsGuess("across", READ_BY_DEFAULT, _doubt(names, columns, hints))


def is_sparse(names: Sequence[str], columns: Sequence[ColumnText]) -> bool:
    """Whether rows fill few of the columns, whose headings then say what a result is.

    `Copper | Silver | Gold` with one amount in each row is such a table.
    """
    filled = [sum(not is_blank(cell) for cell in row) for row in zip(*columns, strict=True)]
    used = [{cell for cell in column if not is_blank(cell)} for column in columns]
    most = 1 if _are_choices(names) else len(names) // 2
    return (
        sum(map(bool, used)) > 1
        and max(filled) <= most
        and filled.count(0) <= len(filled) / 3
        and all(not name.isdigit() for name in names)
    )


def _are_choices(names: Sequence[str]) -> bool:
    return sum(bool(words.names_a_choice(name)) for name in names) >= max(2, len(names) / 2)


def _unconditional(paragraph: str) -> str:
    """Without sentences such as "If it comes up twice, roll again"."""
    return " ".join(each for each in sentences(paragraph) if not words.says_if(each))


def _speaks_of_more_rolls(text: str) -> bool:
    is_kept = words.says_lowest(text) or words.says_highest(text)
    return bool(words.says_roll(text) and words.says_again(text) and not is_kept)


def _says_roll_again(paragraph: str, names: Sequence[str]) -> bool:
    text = _unconditional(paragraph)
    if not _speaks_of_more_rolls(text) or words.says_across(text):
        return False
    return _mentioned(names, text) > 1 or bool(words.says_in_turn(text))


def _mentioned(names: Sequence[str], text: str) -> int:
    """How many of the columns the text names."""
    text = text.casefold()
    longest = (max(name.casefold().split(), key=len) for name in names)
    return sum(len(word) > 1 and word.removesuffix("s")[:_STEM] in text for word in longest)


def _worded(column: ColumnText) -> set[str]:
    return {cell for cell in column if not (is_blank(cell) or cell[0].isdigit())}


def _share_results(columns: Sequence[ColumnText]) -> bool:
    shared = sum(
        bool(a & b) and len(a & b) >= len(a) * _SHARED_RESULTS
        for a, b in pairwise(map(_worded, columns))
    )
    return shared >= max(1, (len(columns) - 1) * _ALIKE_NEIGHBOURS)


def _is_alphabetical(column: ColumnText) -> bool:
    """Two columns can hardly both be in order if each row's cells belong together."""
    keys = [loose_key(cell) for cell in column]
    if len({key[:1] for key in keys if key[:1].isalpha()}) < _LEAST_SORTED_ROWS - 2:
        return False
    in_order = sum(a[:1] <= b[:1] for a, b in pairwise(keys))
    return len(keys) >= _LEAST_SORTED_ROWS and in_order >= _SORTED_SHARE * (len(keys) - 1)


def _doubt(names: Sequence[str], columns: Sequence[ColumnText], hints: Hints) -> Doubt | None:
    """Signs that one roll is not meant to give every column, too weak to act on."""
    if sum(bool(_has_range(name)) for name in names) > 1:
        message = "one roll gives all the columns, but some are headed by the ranges of another"
        hint = "Name both dice above the table: 'Roll d6 for the row and d4 for the column.' "
        return Doubt(message, f"{hint}To leave it as it is, put <!-- read: across --> there.")
    sizes = {sum(not is_blank(cell) for cell in column) for column in columns}
    if len(sizes) > 1 and sizes <= set(single_dice(hints)):
        message = "one roll gives all the columns, but the text names a die for each"
        hint = "Give each column its own column of numbers, headed by its die. "
        return Doubt(message, f"{hint}To leave it as it is, put <!-- read: across --> above it.")
    if any(words.heads_detail(name) or words.says_counted(name) for name in names):
        return None
    if any(len(_worded(column)) <= len(set(column)) / 2 for column in columns):
        return None
    lengths = [mean(map(len, column)) for column in columns]
    if max(lengths) < _SHORT_RESULT and _hints_at_more_rolls(names, hints):
        message = "one roll gives all the columns, but the text above may ask for several rolls"
        return Doubt(message, _SETTLE)
    if said := words.hints_at_columns("".join(hints.intro[-1:])):
        return Doubt(f"one roll gives all the columns, but the text says '{said[0]}'", _SETTLE)
    if len(names) >= _LEAST_PARALLEL_COLUMNS and max(lengths) < 2 * min(lengths):
        message = f"one roll gives all {len(names)} columns, but they look like separate lists"
        return Doubt(message, _SETTLE)
    return None


def _hints_at_more_rolls(names: Sequence[str], hints: Hints) -> bool:
    text = _unconditional(nearest_paragraph(hints) or "".join(hints.intro[-1:]))
    dice = [each.dice for each in named_dice(text)]
    if _speaks_of_more_rolls(text) or len(set(dice)) < len(dice):
        return True
    return _mentioned(names, text) == len(names) and (
        not words.is_english(text) or bool(words.says_roll(text) and words.says_then(text))
    )
