"""An HTML <table> of ranges, read into the same token as a pipe table so that it can be rolled.

Any other <table> stays as the author's own HTML.
"""

import re
from html import escape, unescape
from html.parser import HTMLParser

from markdown_it.rules_block import StateBlock

from wardenpress import limits
from wardenpress.markup.tables.pipes import PipeTable, line_at, push_table

_WRAPPERS = (
    r"(?:\s*<(?:div|figure|center|section|p)\b[^<>]*>|\s*<(h[1-6]|p|figcaption)\b(?>.*?</\1>))"
)
_OPENING = re.compile(rf"{_WRAPPERS}{{0,4}}\s*(?=<table[\s>])", re.IGNORECASE)
_CLOSING = re.compile(r"</table\s*>", re.IGNORECASE)
_OPENING_LINES = 5
_starts_with_number = re.compile(r"[<>≤≥=+−-]{0,2} ?[0-9]").match
_STRUCTURE = ("thead", "tbody", "tfoot", "colgroup", "col")


def html_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if not line_at(state, start).startswith("<") or state.is_code_block(start):
        return False
    lines = range(start, min(end, start + _OPENING_LINES))
    if not _OPENING.match("\n".join(line_at(state, index) for index in lines)):
        return False
    last = _closing_line(state, start, end)
    source = "\n".join(line_at(state, index) for index in range(start, last + 1))
    opening, closing = _OPENING.match(source), _CLOSING.search(source)
    if not (opening and closing) or opening.end() > closing.start():
        return False
    reader = _Reader(start + opening[0].count("\n"))
    reader.feed(source[opening.end() : closing.end()])
    if not reader.is_dice_table():
        return False
    if silent:
        return True
    state.line = last + 1
    _push_html(state, opening[0] + reader.anchor, start)
    if caption := " ".join(reader.caption.split()):
        state.push("paragraph_open", "p", 1).map = [start, start + 1]
        inline = state.push("inline", "", 0)
        inline.content, inline.map = f"**{caption}**", [start, start + 1]
        inline.meta["part_of_table"] = True
        state.push("paragraph_close", "p", -1)
    push_table(state, reader.table(), start).markup = "<table>"
    _push_html(state, source[closing.end() :], last)
    return True


def _closing_line(state: StateBlock, start: int, end: int) -> int:
    """The line of the </table>, or of a second <table>, which ends the search for it."""
    opened = 0
    for index in range(start, end):
        line = line_at(state, index).lower()
        opened += line.count("<table")
        if "</table" in line or opened > 1 or (line and state.sCount[index] < state.blkIndent):
            return index
    return start


def _push_html(state: StateBlock, html: str, line: int) -> None:
    if html.strip():
        token = state.push("html_block", "", 0)
        token.content, token.map = html, [line, line + 1]
        token.meta["part_of_table"] = True


def _anchor(attributes: dict[str, str | None]) -> str:
    name = attributes.get("id")
    return f'<span id="{escape(name)}"></span>' if name else ""


def _span(value: str | None, most: int) -> int:
    return min(max(int(value), 1), most) if value and re.fullmatch("[0-9]{1,4}", value) else 1


class _Reader(HTMLParser):
    """Gathers each cell's own HTML. A cell that another one spans is empty."""

    def __init__(self, first_line: int) -> None:
        super().__init__(convert_charrefs=False)
        self.first_line = first_line
        self.rows: list[list[str]] = []
        self.lines: list[int] = []
        self.spans: dict[tuple[int, int], tuple[int, int]] = {}
        self.anchor = self.caption = self.inside = ""
        self.has_header = False
        self.is_regular = True
        """False if it holds anything that has no place in a grid of cells."""
        self._spanned_until: dict[int, int] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        self.is_regular &= tag not in ("script", "style") and "hidden" not in attributes
        if tag == "table":
            self.is_regular &= not (self.rows or self.inside)
            self.anchor += _anchor(attributes)
        elif tag == "tr":
            self.rows.append([])
            self.lines.append(self.first_line + self.getpos()[0])
            self.anchor += _anchor(attributes)
            self.inside = ""
        elif tag in ("td", "th") and self.rows:
            self._open_cell(attributes)
            self.inside = "cell"
            if len(self.rows) == 1:
                self.has_header = tag == "th" and (self.has_header or len(self.rows[0]) > 1)
        elif tag == "caption":
            self.inside = "caption"
        elif tag not in _STRUCTURE:
            self.handle_data(self.get_starttag_text() or "")

    def _open_cell(self, attributes: dict[str, str | None]) -> None:
        row, cells = len(self.rows) - 1, self.rows[-1]
        if cells and (before := self.spans.get((row, len(cells) - 1))):
            cells += [""] * (before[1] - 1)
        while self._spanned_until.get(len(cells), 0) > row:
            cells.append("")
        down = _span(attributes.get("rowspan"), limits.ROWS)
        across = _span(attributes.get("colspan"), limits.COLUMNS)
        self.is_regular &= len(cells) + across <= limits.COLUMNS
        if self.is_regular and (down, across) != (1, 1):
            self.spans[row, len(cells)] = down, across
            self._spanned_until |= dict.fromkeys(range(len(cells), len(cells) + across), row + down)
        cells.append(_anchor(attributes))

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "tr", "caption", "table", *_STRUCTURE):
            self.inside = ""
        else:
            self.handle_data(f"</{tag}>")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)

    def handle_entityref(self, name: str) -> None:
        self.handle_data(f"&{name};" if unescape(f"&{name};") != f"&{name};" else f"&{name}")

    def handle_charref(self, name: str) -> None:
        self.handle_data(f"&#{name};")

    def handle_data(self, data: str) -> None:
        if self.inside == "cell":
            self.rows[-1][-1] += data
        elif self.inside == "caption":
            self.caption += data
        elif data.strip():
            self.is_regular = False

    def is_dice_table(self) -> bool:
        """Whether two rows start with numbers, or one row holds nothing else."""
        numbers = [
            [bool(_starts_with_number(unescape(re.sub("<[^<>]*>", "", c)).strip())) for c in row]
            for row in self.rows
        ]
        runs_down = sum(any(row[:2]) for row in numbers) > 1
        runs_across = any(len(row) > 2 and all(row[1:]) for row in numbers[:2])
        return self.is_regular and (runs_down or runs_across)

    def table(self) -> PipeTable:
        rows = [[_cell(html) for html in row] for row in self.rows]
        ends = (column + across for (_, column), (_, across) in self.spans.items())
        aligns = [""] * max(*map(len, rows), *ends, 1)
        return PipeTable(rows, self.lines, aligns, self.has_header, spans=self.spans)


def _cell(html: str) -> str:
    """A cell's HTML on one line, without the paragraph that some editors wrap it in."""
    text = " ".join(html.split())
    wrapped = re.fullmatch(r"<p\b[^<>]*>((?:(?!<p\b).)*)</p>", text)
    return wrapped[1].strip() if wrapped else text
