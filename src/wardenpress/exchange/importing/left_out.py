"""The last step of an import: names any text that reached neither a table nor a warning."""

import re
from collections.abc import Iterable, Iterator

from wardenpress.codes import Code
from wardenpress.dice import looks_like_dice
from wardenpress.exchange.formula import respelt
from wardenpress.exchange.importing.problems import FileWarnings, some_of
from wardenpress.exchange.importing.spreadsheet.entries import is_name_heading
from wardenpress.exchange.importing.spreadsheet.odds_column import is_odds_heading
from wardenpress.exchange.importing.spreadsheet.roll_columns import is_end_heading
from wardenpress.exchange.importing.spreadsheet.weights import is_weight
from wardenpress.exchange.importing.spreadsheet.worksheet import SourceRow
from wardenpress.exchange.table_data import TableData, YamlValue
from wardenpress.read.grid import words
from wardenpress.read.grid.notation import recognise_range
from wardenpress.read.grid.sections import is_roll_heading

_FOREIGN = re.compile(
    r"\[\[(?:/\w|\d*[dt][\d[])[^]]{0,40}\]*|[@&]\w{2,30}\[[^]]{0,40}\]?|(?:@|\{)\{[^}]{0,40}\}*"
)
_WORD = re.compile(r"[^\W\d_]{2,}")
_LONGEST_QUOTE = 200


def report_left_out(
    lines: Iterable[SourceRow], tables: list[TableData], warnings: FileWarnings
) -> None:
    cells = {cell for data in tables for row in data.rows for cell in row.cells}
    doubtful = [(n, cell) for n, row in lines for cell in row if cell not in cells and _words(cell)]
    if not doubtful:
        return
    kept = _words(
        " ".join(
            (
                *cells,
                *(row.key or "" for data in tables for row in data.rows),
                *(text for data in tables for text in _texts(data.keys)),
                *(problem.message for problem in warnings.problems),
            )
        )
    )
    for number, cell in doubtful:
        if not all(map(_is_notation, _words(cell) - kept)) and not _is_number(cell):
            text = " ".join(cell.split())
            quote = text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
            hint = "To keep it, add it to a table's note: or to a page."
            warnings.warn(Code.NOT_IMPORTED, f"'{quote}' is in no table", number, hint)


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))


def _is_number(cell: str) -> bool:
    found = recognise_range(cell)
    is_dice = looks_like_dice(respelt(cell.lower()))
    return is_dice or is_weight(cell) or bool(found and not found.has_unknown_words)


def _is_notation(word: str) -> bool:
    """Words such as Roll, Name and Weight only say how a table is laid out."""
    kinds = (is_roll_heading, words.heads_number, is_odds_heading, is_end_heading, is_name_heading)
    return any(is_kind(word) for is_kind in kinds)


def _texts(value: YamlValue) -> Iterator[str]:
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        yield from (text for item in value for text in _texts(item))
    else:
        yield str(value)


def report_foreign_markup(data: TableData, warnings: FileWarnings) -> None:
    """Names the commands of other tools that are still in a table, whatever file it came from."""
    texts = (*(cell for row in data.rows for cell in row.cells), str(data.keys.get("note", "")))
    if found := some_of(match[0] for text in texts for match in _FOREIGN.finditer(text)):
        message = f"in {data.name}, readers will see another tool's markup as it is: {found}"
        warnings.warn(Code.NOT_IMPORTED, message, hint="Reword it in the table's file.")
