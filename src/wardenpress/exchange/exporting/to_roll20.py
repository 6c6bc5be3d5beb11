"""Chat commands for Roll20's TableExport script."""

import re
from math import gcd

from wardenpress.dice import Dice
from wardenpress.exchange.exporting.flat import (
    WORD_JOINER,
    FlatTable,
    FormatTag,
    Losses,
    RichText,
    TableLink,
    as_one_text,
    countable,
)
from wardenpress.exchange.formula import ROLL20, formula
from wardenpress.model.row_odds import ways

FILE = "tables.txt"
_ESCAPES = {"[": "<%%91%%>", "]": "<%%93%%>", " --": "[TABLEEXPORT:ESCAPE]", "--": "<%%-%%>"}
_ESCAPED = re.compile("|".join(map(re.escape, _ESCAPES)))
# Chat would run these as attributes, abilities, queries, templates, macros and inline rolls.
# RecursiveTable puts a result in with JavaScript's replace(), which acts on $& and the like.
_NEEDS_ESCAPE = re.compile(r"[@%?&](?=\{)|#(?=[^\W\d])|\[(?=\[|$)|<(?=%%)|\$(?=[$&`'[]|$)")


def to_roll20(flats: list[FlatTable], losses: Losses) -> dict[str, str]:
    lines = []
    for flat in flats:
        _note_losses(flat, losses)
        weights = _weights(flat, losses)
        if not all(weights):
            losses.add(flat.table, "rows that its dice alone cannot reach are left out")
        lines.append(f"!import-table --{flat.name} --{'hide' if flat.is_helper else 'show'}\n")
        lines += [
            f"!import-table-item --{flat.name} --{_text(entry.wording)} --{weight} --\n"
            for entry, weight in zip(flat.entries, weights, strict=True)
            if weight
        ]
    return {FILE: "".join(lines)}


def _weights(flat: FlatTable, losses: Losses) -> list[int]:
    counts = [ways(flat.dice, entry.spans) for entry in flat.entries]
    # Exploding dice have billions of outcomes, even where the rows' odds are simple.
    common = gcd(*counts) if any(term.explodes for term in flat.dice.terms) else 1
    return countable([count // common for count in counts], flat.table, losses)


def _note_losses(flat: FlatTable, losses: Losses) -> None:
    if flat.is_unique:
        losses.add(flat.table, flat.repeats_lost)
    if flat.notes:
        losses.add(flat.table, "its notes are left out")
    if flat.credit:
        losses.add_at("wardenpress.yaml", 1, "credit", "it is left out, so give it when you share")
    if any(isinstance(part, FormatTag) for entry in flat.entries for part in entry.wording):
        losses.add(flat.table, "its formatting and web links are plain text")


def _text(wording: RichText) -> str:
    """Inline rolls are for the RecursiveTable script, which expands them within a result."""
    runs = []
    for part in as_one_text(part for part in wording if not isinstance(part, FormatTag)):
        if isinstance(part, str):
            runs.append(_NEEDS_ESCAPE.sub(rf"\g<0>{WORD_JOINER}", part))
        elif isinstance(part, Dice):
            runs.append(f"[[{formula(part, ROLL20)}]]")
        elif isinstance(part, TableLink):
            runs.append(f"[[1t[{part.name}]]]")
    line = " ".join("".join(runs).split()) or "—"
    return _ESCAPED.sub(lambda match: _ESCAPES[match[0]], line)
