"""CSV and TSV."""

import csv
import io
import re
from collections import Counter

from clevercsv import Detector
from clevercsv.dialect import SimpleDialect

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.exchange.importing.problems import CannotImport, FileWarnings
from wardenpress.exchange.importing.spreadsheet.worksheet import TOO_MANY_CELLS, SourceRow

_SEPARATORS = [",", ";", "\t", "|"]
_SAMPLE = 10_000


def read_separated(text: str, warnings: FileWarnings, separator: str = "") -> list[SourceRow]:
    if declared := re.match(r'"?sep=([^\n"])"?\n', text):
        text, separator = text[declared.end() - 1 :], declared[1]
    dialect = _dialect(text, separator, warnings)
    csv.field_size_limit(limits.FILE_BYTES)
    # A space after the separator is skipped only before a quote: rejoined cells need theirs.
    opening = f"{dialect.delimiter}{dialect.quotechar}"
    reader = csv.reader(
        io.StringIO(text),
        dialect.to_csv_dialect(),
        skipinitialspace=" ".join(opening) in text and opening not in text,
        strict=True,
    )
    lines, number, count = [], 1, 0
    try:
        for cells in reader:
            if cells:
                lines.append(SourceRow(number, cells))
            if (count := count + len(cells)) > limits.SHEET_CELLS:
                raise CannotImport.too_large(TOO_MANY_CELLS, number)
            number = reader.line_num + 1
    except csv.Error as error:
        hint = 'Put the whole cell in quotes, and double each one within it: "Say ""no"" twice"'
        message = "a quotation mark here does not close at the end of a cell"
        raise CannotImport(Code.NOT_IMPORTED, message, hint, number) from error
    return _rejoined(lines, opening[0], warnings)


def _dialect(text: str, separator: str, warnings: FileWarnings) -> SimpleDialect:
    sample = text[: text.find("\n", _SAMPLE) + 1 or None][: _SAMPLE * 2]
    dialect = Detector().detect(sample, delimiters=separator or _SEPARATORS)
    dialect = dialect or SimpleDialect(",", '"', "")
    dialect.delimiter = separator or dialect.delimiter or ","
    if '"' not in sample:
        # The first cell that needs quotes may come later.
        dialect.quotechar = dialect.quotechar or '"'
    for mark in f"{dialect.quotechar}{dialect.escapechar}".replace('"', ""):
        message = f"{mark} is read as a mark that quotes or escapes text here, and is left out"
        hint = 'If it belongs to the text, put those cells in "double quotes".'
        warnings.warn(Code.GUESSED, message, text.count("\n", 0, text.find(mark)) + 1, hint)
    return dialect


def _rejoined(lines: list[SourceRow], separator: str, warnings: FileWarnings) -> list[SourceRow]:
    """Joins surplus cells to the last one: in a hand-typed file, its commas are often unquoted."""
    widths = [len(line.cells) for line in lines if any(map(str.strip, line.cells))]
    wide = [width for width in widths if width > 1]
    if not wide or separator == "\t":
        return lines
    usual = Counter(wide).most_common(1)[0][0]
    width = 1 if len(wide) * 2 < len(widths) else max(usual, wide[0])
    for number, cells in lines:
        if any(map(str.strip, cells[width:])):
            cells[width - 1 :] = [separator.join(cells[width - 1 :]).rstrip(separator)]
            message = f"this row has too many cells, so '{separator}' is kept as text in the last"
            warnings.warn(
                Code.GUESSED, message, number, "If it belongs elsewhere, quote that cell."
            )
    return lines
