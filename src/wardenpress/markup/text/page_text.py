"""A page's text before it is parsed: what in it is code, and edits that keep its line numbers."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from markdown_it.token import Token

BlockParser = Callable[[str], list[Token]]

_ESCAPE_OR_TICKS = r"\\[\\`%<]|`+"
_CELL_END = re.compile(r"(?<!\\)\||$", re.MULTILINE)
_MAY_HOLD_CODE = re.compile(r"`|~~~|    |\t").search
_MOST_PARSES = 10


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class PageText:
    def __init__(self, text: str, lines: Sequence[int] | None = None) -> None:
        self.text = text
        self.lines = lines or range(text.count("\n") + 1)
        """For each line, the author's line that it came from. Both count from 0."""

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(end.end() for end in re.finditer("\n", self.text)), len(self.text) + 1]

    def line_at(self, position: int) -> int:
        return self.lines[bisect_right(self.line_starts, position) - 1]

    def edited(self, edits: Iterable[Edit]) -> "PageText":
        """The edits are in order, and do not overlap."""
        parts, lines = [], [self.lines[0]]
        position = index = 0
        for start, end, text in edits:
            kept = self.text.count("\n", position, start)
            lines += self.lines[index + 1 : index + 1 + kept]
            lines += [self.lines[index + kept]] * text.count("\n")
            parts += [self.text[position:start], text]
            position, index = end, index + self.text.count("\n", position, end)
        lines += self.lines[index + 1 :]
        return PageText("".join(parts) + self.text[position:], lines)


class _Block(NamedTuple):
    start: int
    end: int
    type: str


class MarkFinder:
    """Finds a pattern from left to right, and tells whether each match is within code.

    The page's own parser says where the blocks are, so the two cannot disagree about a fence.
    """

    def __init__(self, page: PageText, pattern: str, parse: BlockParser) -> None:
        self._page, self._parse = page, parse
        self._marks = re.compile(f"(?P<skipped>{_ESCAPE_OR_TICKS})|{pattern}", re.MULTILINE)
        self._has_marks = bool(re.search(pattern, page.text, re.MULTILINE))
        self._blocks: list[_Block] | None = None
        self._passed: list[Edit] = []
        self._parses = self._span_end = 0

    def next(self, position: int) -> tuple[re.Match[str], str] | None:
        """The next match, and `fence`, `code_block`, `code_inline` or nothing."""
        while self._has_marks and (mark := self._marks.search(self._page.text, position)):
            block = self._block_at(mark.start())
            in_span = mark.start() < self._span_end
            if not mark["skipped"]:
                is_code = block.type in ("fence", "code_block")
                return mark, "code_inline" if in_span else block.type * is_code
            if mark[0][0] == "`" and not in_span:
                self._span_end = self._end_of_span(mark, block)
            position = mark.end()
        return None

    def pass_over(self, start: int, end: int) -> None:
        """Text that is taken out cannot open a fence for the text after it."""
        block = self._block_at(end - 1)
        self._passed.append(Edit(start, end, "x\n" * self._page.text.count("\n", start, end) + "x"))
        if start < block.start and block.type in ("fence", "code_block"):
            self._blocks = None

    def _end_of_span(self, ticks: re.Match[str], block: _Block) -> int:
        text, end = self._page.text, block.end
        if block.type == "pipe_table" and (cell := _CELL_END.search(text, ticks.end())):
            end = cell.start()
        elif block.type != "inline":
            return 0
        closing = re.compile(f"(?<!`){ticks[0]}(?!`)").search(text, ticks.end(), end)
        return closing.end() if closing else 0

    def _block_at(self, position: int) -> _Block:
        if self._blocks is None:
            self._blocks = self._read_blocks()
        index = bisect_right(self._blocks, position, key=lambda block: block.start) - 1
        is_inside = index >= 0 and position < self._blocks[index].end
        return self._blocks[index] if is_inside else _Block(position, position, "")

    def _read_blocks(self) -> list[_Block]:
        """After many tries nothing counts as code, so that more is hidden rather than less."""
        self._parses += 1
        if self._parses > _MOST_PARSES or not _MAY_HOLD_CODE(self._page.text):
            return []
        starts = self._page.line_starts
        return [
            _Block(starts[first], starts[max(last, first + 1)], _block_type(token))
            for token in self._parse(self._page.edited(self._passed).text)
            if token.map and (not token.nesting or token.type == "callout_open")
            for first, last in [token.map]
        ]


def _block_type(token: Token) -> str:
    """A callout's title is inline text, and so is what follows a comment on its line."""
    is_inline = token.type == "callout_open" or (
        token.type == "html_block" and token.content.lstrip().startswith("<!--")
    )
    return "inline" if is_inline else token.type
