"""Pipe tables. markdown-it's own rule loses cells silently, and makes three tokens for each."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.markup.cells import plain_tokens
from wardenpress.markup.problems import report

_is_rule = re.compile(r"(?=.*[|])[|+:\s]*[-–—][-–—|+:\s]*").fullmatch
_is_inner_rule = re.compile(r"\|?(?:\s*:?[-=]{3,}:?\s*(?:\||$))+").fullmatch
_RULED = [True, False, True]
_MOST_WRAPPED_LINES = 30
_PIPES = re.compile(r"\\\||\[\[[^\[\]]{1,300}\]\]|\(\((?:[^()]|\([^()]{0,40}\)){1,300}\)\)|\|")
_PIPES_OUTSIDE_CODE = re.compile(rf"`[^`]{{1,300}}`|{_PIPES.pattern}")


@dataclass(slots=True)
class PipeTable:
    """Rows may be shorter than `aligns`, which has an item for each column."""

    rows: list[list[str]]
    lines: list[int]
    aligns: list[str]
    has_header: bool
    marked: dict[tuple[int, int], list[Token]] = field(default_factory=dict)
    """The tokens of each cell that is not plain text, by row and column."""
    spans: dict[tuple[int, int], tuple[int, int]] = field(default_factory=dict)
    """In an HTML table, how many rows and columns a cell takes, if more than one."""

    def text(self, row: int, column: int, show_roll: Callable[[str], str] = str) -> str:
        tokens = self.marked.get((row, column))
        return self.rows[row][column] if tokens is None else plain_tokens(tokens, show_roll)


def line_at(state: StateBlock, index: int) -> str:
    return state.src[state.bMarks[index] + state.tShift[index] : state.eMarks[index]].rstrip()


def pipe_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if start + 2 > end or "|" not in (first := line_at(state, start)):
        return False
    if state.is_code_block(start) or not _in_block(state, start + 1):
        return False
    if start + 2 < end and [bool(_is_rule(line_at(state, start + n))) for n in range(3)] == _RULED:
        # Jekyll allows a rule above the header too.
        return pipe_table(state, start + 1, end, silent)
    second, header = line_at(state, start + 1), _cells(first)
    aligns = [_align(cell) for cell in _cells(second.replace("+", "|"))] if _is_rule(second) else []
    if len(aligns) != len(header) or second.startswith("- "):
        # Jekyll needs no header, and no rule of the right width. Outer pipes show what is meant.
        is_boxed = first[0] == first[-1] == second[:1] == second[-1:] == "|"
        if not (is_boxed and len(header) > 1) and not (aligns and _is_inner_rule(second)):
            return False
    if silent:
        return True
    if aligns and len(aligns) != len(header):
        message = f"the header has {len(header)} cells, but the line under it has {len(aligns)}"
        report(state.env, Code.CELL_COUNT, message, start, "Give both the same number of pipes.")
    table = PipeTable([header], [start + 1], aligns, bool(aligns))
    state.line = _read_rows(state, table, start + 1 + table.has_header, end)
    _fit_rows(state, table)
    push_table(state, table, start)
    return True


def push_table(state: StateBlock, table: PipeTable, start: int) -> Token:
    """Its `markup` is left empty for a table that was written with pipes."""
    token = state.push("pipe_table", "table", 0)
    token.map, token.meta = [start, state.line], {"table": table}
    return token


def _in_block(state: StateBlock, index: int) -> bool:
    return state.sCount[index] >= state.blkIndent and not state.is_code_block(index)


def _read_rows(state: StateBlock, table: PipeTable, start: int, end: int) -> int:
    width = len(table.rows[0])
    is_boxed = line_at(state, table.lines[0] - 1).endswith("|")
    following = start
    while (index := following) < end:
        line = line_at(state, index)
        if "|" not in line or state.sCount[index] < state.blkIndent:
            return index
        wrapped = _wrapped_lines(state, index, end, width, is_boxed)
        following = index + 1 + len(wrapped)
        line = " ".join((line, *wrapped))
        cells = _cells(line)
        if len(cells) > width and "`" in line:
            cells = _cells(line, _PIPES_OUTSIDE_CODE)
        if line[0] != "|" and (len(cells) != width or line.startswith(("![[", "<!--"))):
            others = state.md.block.ruler.getRules("blockquote")
            if len(cells) == 1 or any(rule(state, index, end, True) for rule in others):
                return index
        if not _is_inner_rule(line):
            table.rows.append(cells)
            table.lines.append(index + 1)
    return end


def _wrapped_lines(state: StateBlock, row: int, end: int, width: int, is_boxed: bool) -> list[str]:
    """The lines under a row that are the rest of it, as when an editor has wrapped long lines."""
    text = line_at(state, row)
    if _is_inner_rule(text) or (text.endswith("|") and len(_cells(text)) >= width):
        return []
    lines: list[str] = []
    index = row + 1
    while index < min(end, row + _MOST_WRAPPED_LINES) and _is_loose_text(state, index, end):
        line = line_at(state, index)
        is_own_row = "|" in line.rstrip("|") and not text.startswith("|")
        if is_own_row or len(_cells(" ".join((text, *lines, line)))) > width:
            break
        lines.append(line)
        index += 1
        if line.endswith("|"):
            return lines
    # The rest may instead be a subheading, or a paragraph that lacks its blank line.
    below = line_at(state, index) if index < end and state.sCount[index] >= state.blkIndent else ""
    is_open = is_boxed and not text.endswith("|")
    if is_open and not lines and width > 1 and re.fullmatch(r"\|[^|]*\w[^|]*\|", below):
        lines = [below[1:].strip()]
    if not lines or not (is_open or "|" in below):
        return []
    hint = "Write the row on one line, or put a blank line before text that is not part of it."
    report(state.env, Code.GUESSED, "this line is joined to the row above", row + 1, hint)
    return lines


def _is_loose_text(state: StateBlock, index: int, end: int) -> bool:
    line = line_at(state, index)
    if not line or line[0] == "|" or state.sCount[index] < state.blkIndent:
        return False
    if line.endswith("|"):
        return True
    return not any(
        rule(state, index, end, True) for rule in state.md.block.ruler.getRules("blockquote")
    )


def _fit_rows(state: StateBlock, table: PipeTable) -> None:
    """Fits rows to the table's width. Surplus cells are joined into the last column."""
    widths = [len(table.rows[0]), len(table.aligns)] if table.has_header else map(len, table.rows)
    width = min(max(widths), limits.COLUMNS)
    table.aligns = (table.aligns + [""] * width)[:width]
    for cells, line in zip(table.rows, table.lines, strict=True):
        if len(cells) <= width:
            continue
        if any(cells[width:]):
            message = f"this row has {len(cells)} cells, but the table has {width} columns"
            hint = r"The rest is shown in the last column. A pipe that is text is written \|."
            report(state.env, Code.CELL_COUNT, message, line - 1, hint)
        cells[width - 1 :] = [" | ".join(filter(None, cells[width - 1 :]))]


def _cells(line: str, pipes: re.Pattern[str] = _PIPES) -> list[str]:
    if "\\" in line or "[[" in line or "((" in line or pipes is not _PIPES:
        cuts = [match.start() for match in pipes.finditer(line) if match[0] == "|"]
        ends = zip([-1, *cuts], [*cuts, len(line)], strict=True)
        cells = [line[left + 1 : right].replace("\\|", "|") for left, right in ends]
    else:
        cells = line.split("|")
    return [cell.strip() for cell in cells[not cells[0] : len(cells) - (not cells[-1])]] or [""]


def _align(cell: str) -> str:
    if cell.endswith(":"):
        return "center" if cell.startswith(":") else "right"
    return ""
