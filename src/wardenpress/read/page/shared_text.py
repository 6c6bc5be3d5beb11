"""Remembers an instruction that stands above several tables, for those after the first."""

from collections.abc import Callable
from functools import cache

from markdown_it.token import Token

from wardenpress.read.grid import Grid, Hints, words
from wardenpress.read.grid.instruction import nearest_paragraph

_LABEL_LENGTH = 70
_LEAST_LETTERS = 4


class SharedText:
    def __init__(self, text_of: Callable[[list[Token]], str]) -> None:
        self._text_of = text_of
        self._openings: dict[int, Callable[[], str]] = {}
        """For each level of heading, the instruction above its subheadings. Few are ever read."""
        self._level = 0
        self._text, self._is_sure = "", False

    def start_section(self, level: int, intro: list[Token]) -> None:
        """`intro` is the text since the last heading or table."""
        self._openings = {above: each for above, each in self._openings.items() if above < level}
        if level > self._level:
            last, earlier = intro[-2:], self._text
            self._openings[self._level] = cache(lambda: self._instruction(last) or earlier)
        self._level, self._text = level, ""

    def above_heading(self) -> str:
        return next(filter(None, (each() for each in reversed(self._openings.values()))), "")

    def _instruction(self, paragraphs: list[Token]) -> str:
        return nearest_paragraph(Hints(intro=tuple(self._text_of([each]) for each in paragraphs)))

    def added_to(self, hints: Hints) -> Hints:
        """The hints of the next table. One with an instruction of its own needs no other."""
        if nearest_paragraph(hints):
            return hints
        text, is_sure = self._text, self._is_sure
        if not text:
            text = self.above_heading()
            is_sure = bool(words.says_tables(text))
        only_labels = all(len(t) <= _LABEL_LENGTH and not t.endswith(".") for t in hints.intro)
        return hints._replace(shared=text, is_shared_surely=is_sure and only_labels)

    def pass_table(self, hints: Hints, grid: Grid) -> None:
        """An instruction that names a column of the first table may be for that table alone."""
        if text := nearest_paragraph(hints):
            names = (*grid.rows[0], *hints.context[:1] * (not hints.title)) if grid.rows else ()
            said = text.casefold()
            is_named = any(len(n) >= _LEAST_LETTERS and n.casefold() in said for n in names)
            self._text, self._is_sure = text, bool(words.says_tables(text)) or not is_named
        elif not hints.is_shared_surely:
            self._is_sure = False
