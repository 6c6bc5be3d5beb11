"""Tables as they are pasted from a book or a spreadsheet: a range, a tab and a result."""

import re

from markdown_it.rules_block import StateBlock

from wardenpress.markup.tables.pipes import PipeTable, line_at, push_table

_RANGE = r"[*_]*[<>≤≥=−-]{0,2} ?[0-9][0-9 ,+%*_‐‑‒–—−-]{0,15}(?: (?:[^\W\d]+ ?){1,3}[0-9]{0,4})?"
_ROW = re.compile(rf"(?![-*] )({_RANGE})(?<! ) *(?:\t|(?<=  )(?=\S))\s*(\S.*)")
_GAP = re.compile(r" *\t *| {3,}")
_LEAST_ROWS_WITHOUT_TABS = 3
"""Editors turn tabs into spaces, but two spaces also turn up by chance."""


def tabbed_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    first = line_at(state, start)
    if ("\t" not in first and "  " not in first) or state.is_code_block(start):
        return False
    has_header = not _ROW.fullmatch(first)
    if has_header and not _GAP.search(first):
        return False
    table = PipeTable([_GAP.split(first)] * has_header, [start + 1] * has_header, [], has_header)
    line = _read_rows(state, table, start + has_header, end, _LEAST_ROWS_WITHOUT_TABS * silent)
    has_tabs = "\t" in line_at(state, line - 1) or "\t" in first
    if len(table.rows) - has_header < (2 if has_tabs else _LEAST_ROWS_WITHOUT_TABS):
        return False
    if not silent:
        table.aligns = [""] * max(map(len, table.rows))
        state.line = line
        push_table(state, table, start).markup = "\t"
    return True


def _read_rows(state: StateBlock, table: PipeTable, start: int, end: int, enough: int) -> int:
    """Reads until the rows end, or there are `enough`. Returns the line after the last."""

    def row_at(index: int) -> re.Match[str] | None:
        is_inside = index < end and state.sCount[index] >= state.blkIndent
        return _ROW.fullmatch(line_at(state, index)) if is_inside else None

    index = start
    while index < end and not (enough and len(table.rows) > enough):
        if row := row_at(index):
            table.rows.append([row[1], *_GAP.split(row[2])])
            table.lines.append(index + 1)
        elif index == start or not _goes_on(table, row_at(index + 1)):
            break
        elif text := line_at(state, index):
            if _GAP.search(text) or text[0] in "#>|<":
                break
            table.rows[-1][-1] += f" {text}"
        index += 1
    return index


def _goes_on(table: PipeTable, row: re.Match[str] | None) -> bool:
    """Whether a row after a blank or wrapped line belongs to the table: its number is higher."""
    if not row:
        return False
    before, after = (re.findall("[0-9]+", text) for text in (table.rows[-1][0], row[1]))
    return int(after[0]) > int(before[0])
