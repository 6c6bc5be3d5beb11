"""The grammar around a result. templates/scripts/core/roll/words.js does the same."""

from collections.abc import Mapping
from dataclasses import replace

from wardenpress.model.rolls.grammar import separators
from wardenpress.model.wording import capitalised
from wardenpress.roll.result import Cell, Result


def capitalised_parts(parts: Cell) -> Cell:
    """A copy with a capital, however deep in nested results the first letter stands."""
    copy = inner = list(parts)
    while inner and isinstance(first := inner[0], Result):
        inner[0] = first = replace(first, cells=[list(cell) for cell in first.cells])
        inner = first.cells[0] if first.cells else []
    if inner and isinstance(inner[0], str):
        inner[0] = capitalised(inner[0])
    return copy


def as_list(items: list[Result], strings: Mapping[str, str]) -> Cell:
    """Opal, jet and opal."""
    parts: Cell = []
    for before, item in zip(separators(len(items), "and", strings), items, strict=True):
        parts += [before, item] if before else [item]
    return parts or [strings["list.none"]]
