"""Rows of text cells, from any source."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from wardenpress import limits
from wardenpress.exchange.importing.problems import CannotImport

TOO_MANY_CELLS = f"a file's sheets may span {limits.SHEET_CELLS:,} cells at most"
_KEPT_AS_TEXT = re.compile(r"""="([^"]*)"|'([0-9]+ ?[-–] ?[0-9]+)""").fullmatch


class SourceRow(NamedTuple):
    """`number` is the row or line as the spreadsheet or editor shows it."""

    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Worksheet(NamedTuple):
    name: str
    lines: list[SourceRow]


def trimmed(lines: Iterable[SourceRow]) -> list[SourceRow]:
    """A rectangle with no empty row or column."""
    stripped = (SourceRow(number, list(map(_typed, cells))) for number, cells in lines)
    kept = [line for line in stripped if any(line.cells)]
    used = sorted({index for line in kept for index, cell in enumerate(line.cells) if cell})
    # A header and a title may come on top of the rows.
    if len(kept) > limits.ROWS + 2:
        raise CannotImport.too_large(f"a sheet may have {limits.ROWS:,} rows at most")
    if len(kept) * len(used) > limits.SHEET_CELLS:
        raise CannotImport.too_large(TOO_MANY_CELLS)
    return [SourceRow(n, [cells[i] if i < len(cells) else "" for i in used]) for n, cells in kept]


def _typed(cell: str) -> str:
    """A cell's text, without the ="1-3" or '1-3 that stops a spreadsheet making a date of it."""
    match = _KEPT_AS_TEXT(cell.strip())
    return (match[1] or match[2] or "" if match else cell).strip()
