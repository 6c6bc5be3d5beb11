"""What is doubtful about a dice table that was found in a sheet."""

import re

from wardenpress.codes import Code
from wardenpress.exchange.importing.problems import FileWarnings
from wardenpress.read.grid import FoundTable
from wardenpress.read.page.missed_rows import ditto_rows

_is_formula_error = re.compile(r"#(?:REF!|VALUE!|DIV/0!|NAME\?|N/A|ERROR!)").fullmatch


def report_doubts(found: FoundTable, warnings: FileWarnings) -> None:
    table = found.table
    for doubt in found.doubts:
        hint = "If that is wrong, change roll: or read: in the table's file."
        warnings.warn(Code.GUESSED, doubt.message, table.line, hint)
    warnings.problems += (problem.as_warning() for problem in ditto_rows(found))
    if empty := next((row for row in table.rows if not any(row.cells)), None):
        hint = "If cells were merged, give their row one range, such as 1-3. For nothing, write -."
        warnings.warn(Code.GUESSED, f"a roll of {empty.label} gives no text", empty.line, hint)
    for row in table.rows:
        if error := next(filter(_is_formula_error, row.cells), ""):
            message = f"'{error}' is a spreadsheet's error, and is kept as text"
            warnings.warn(Code.GUESSED, message, row.line, "Mend the formula, and import again.")
