"""Whether several result columns are read across, picked from, or each rolled."""

import re
from collections.abc import Sequence
from itertools import pairwise

from wardenpress.model.table import Reading, Row
from wardenpress.read.grid import words

_NUMBERING = re.compile(r"\s*\b(?:[0-9]+|[A-D]|I+)$")
_SHARED_RESULTS = 0.25
"""Neighbouring columns are alike if this share of one's results are also in the other."""
_ALIKE_NEIGHBOURS = 0.6
"""If this share of neighbours are alike, the columns are alternatives, such as one a terrain."""


def guess_reading(columns: Sequence[str], rows: Sequence[Row], about: str) -> Reading:
    """Defaults to "across", which shows every column, so that a wrong guess hides nothing."""
    if len(columns) < 2:
        return "across"
    if words.says_each(about):
        return "each"
    if sum(bool(words.names_a_choice(name)) for name in columns) >= max(2, len(columns) / 2):
        return "pick"
    stems = [_NUMBERING.sub("", name) for name in columns]
    if not any(stems) or (any(map(words.says_counted, stems)) and len(set(stems)) == 1):
        return "pick"
    if stems.count(stems[0]) > 1:
        return "each"
    # Columns that draw on the same results are alternatives.
    results = [{row.cells[i] for row in rows} - {"", "-", "—"} for i in range(len(columns))]
    worded = [{cell for cell in each if not cell[0].isdigit()} for each in results]
    shared = sum(
        bool(a & b) and len(a & b) >= len(a) * _SHARED_RESULTS for a, b in pairwise(worded)
    )
    return "pick" if shared >= max(1, (len(columns) - 1) * _ALIKE_NEIGHBOURS) else "across"
