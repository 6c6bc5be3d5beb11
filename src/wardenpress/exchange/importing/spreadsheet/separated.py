"""CSV and TSV."""

import csv
import io
import re
from collections import Counter

from clevercsv import Detector

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.exchange.importing.problems import CannotImport, FileWarnings
from wardenpress.exchange.importing.spreadsheet.worksheet import TOO_MANY_CELLS, SourceRow

_SEPARATORS = [",", ";", "\t", "|"]
_SAMPLE = 10_000


def read_separated(text: str, warnings: FileWarnings, separator: str = "") -> list[SourceRow]:
    if declared := re.match(r'"?sep=([^\n"])"?\n', text):
        text, separator = text[declared.end() - 1 :], declared[1]
    if not separator:
        dialect = Detector().detect(text[:_SAMPLE], delimiters=_SEPARATORS)
        separator = (dialect and dialect.delimiter) or ","
    csv.field_size_limit(limits.FILE_BYTES)
    # Text that is pasted with tabs often has quotation marks that are only text.
    has_literal_quotes = separator == "\t" and re.search(r'(?m)(?:^|\t)"[^"\t\n]*"[^"\t\n]', text)
    # A space after the separator is skipped only before a quote: rejoined cells need theirs.
    spaced = not has_literal_quotes and f'{separator} "' in text and f'{separator}"' not in text
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        quoting=csv.QUOTE_NONE if has_literal_quotes else csv.QUOTE_MINIMAL,
        skipinitialspace=spaced,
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
    return _rejoined(lines, separator, warnings)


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
