"""Rows under a header that are neither header nor result: units, rules and subheadings."""

from wardenpress.codes import Code
from wardenpress.exchange.importing.problems import FileWarnings
from wardenpress.exchange.importing.spreadsheet.worksheet import SourceRow
from wardenpress.read.grid.notation import recognise_range
from wardenpress.read.grid.sections import is_roll_heading


def without_subheadings(
    lines: list[SourceRow], warnings: FileWarnings
) -> tuple[list[SourceRow], list[str]]:
    """The other rows, and the text of those that were set aside."""
    roll_at = next((at for at, cell in enumerate(lines[0].cells) if is_roll_heading(cell)), 0)
    kept: list[SourceRow] = []
    notes: list[str] = []
    header: SourceRow | None = None
    has_subheadings = False
    for line in lines:
        is_on_top = bool(kept) and kept[-1] is header
        if not (header and _has_no_roll(line, header, roll_at)):
            roll = line.cells[roll_at]
            may_head = not (kept and roll.isdecimal()) and len(line.filled) > 1
            if may_head and (is_roll_heading(roll) if kept else roll) and not recognise_range(roll):
                header, has_subheadings = line, False
            kept.append(line)
            continue
        is_subheading = line.filled == [line.cells[roll_at == 0]]
        # A row that names more columns than the one above is the real header.
        names_fewer = len(set(line.filled)) < len(set(header.filled))
        if not (names_fewer if is_on_top else has_subheadings and is_subheading):
            kept.append(line)
            continue
        has_subheadings = has_subheadings or (is_subheading and len(header.filled) > 2)
        pairs = [(n, cell) for n, cell in zip(header.cells, line.cells, strict=True) if _says(cell)]
        if text := "; ".join(c if is_subheading or not n else f"{n}: {c}" for n, c in pairs):
            notes.append(text)
            message = f"'{text[:60]}' has no range, so it is kept in the table's note"
            warnings.warn(Code.GUESSED, message, line.number)
    return kept, notes


def _has_no_roll(line: SourceRow, header: SourceRow, roll_at: int) -> bool:
    pairs = zip(header.cells, line.cells, strict=True)
    other_rolls = (cell for name, cell in pairs if is_roll_heading(name))
    return not (_says(line.cells[roll_at]) or any(map(recognise_range, other_rolls)))


def _says(cell: str) -> bool:
    return bool(cell.strip("-‐‒–—―_=:. "))
