"""Takes every kind of comment out of a page before it is parsed, so that nothing can show one.

The page is read once from left to right, and a mark within a comment or within code opens nothing.
Where it is unclear how far a comment reaches, more is hidden rather than less, with a warning.
"""

import re
from itertools import groupby
from typing import Any

from wardenpress.codes import Code
from wardenpress.markup.layout import is_page_break
from wardenpress.markup.problems import report
from wardenpress.markup.text.comment_kinds import (
    KINDS,
    OPENINGS,
    TEMPLATE_KINDS,
    VOID_ELEMENTS,
    CommentKind,
    comment_kind,
    may_have_comments,
)
from wardenpress.markup.text.page_text import BlockParser, Edit, MarkFinder, PageText

_MOST_PASSES = 3
_GAP = "\0"
"""Stands for a comment until the lines are tidied. The text has none of its own."""
_STAND_IN = re.compile(r"<!--\ufdd0([0-9]{1,9})-->")
"""Stands for an HTML comment, by its number. U+FDD0 is set aside for a program's own use."""
_is_only_comments = re.compile(rf"[\s>]*+(?:(?:\0|{_STAND_IN.pattern})\s*+)+").fullmatch
_is_emptied_bullet = re.compile(rf"[\s>]*+[-*+] \s*+(?:(?:\0|{_STAND_IN.pattern})\s*+)+").fullmatch
_ends_in_number = re.compile(r"(?:[0-9]|(?<![^\W\d])[dD])\Z").search
_is_rule = re.compile(r"[\s>|:]*+-[-\s|:]*").fullmatch
_is_whole_comment = re.compile(r"%%[^`]{1,2000}?%%|<!--").match
_CODE_BY_ACCIDENT = {
    "code_block": (
        "this comment is hidden, though its indented line is read as code",
        "Take away the indentation. Or, to show it, put ``` above and below.",
    ),
    "code_inline": (
        "this comment is hidden, though it stands between two ` marks",
        r"Write \` for a mark that starts no code. Or, to show it, give it ` marks of its own.",
    ),
}


def hide_comments(page: PageText, parse: BlockParser, is_template: bool, env: Any) -> PageText:
    """Adds the comments to `env["comments"]`. `is_template` says that Jekyll would run Liquid."""
    if not may_have_comments(page.text):
        return page
    # Taking a comment out can turn what looked like code into text, so that is looked at again.
    for _ in range(_MOST_PASSES):
        reader = _Reader(page, parse, is_template, env)
        edits = [Edit(*each, _stand_in(page.text[slice(*each)], env)) for each in reader.comments()]
        breaks = (start for start, end, _ in edits if is_page_break(page.text, start, end))
        env["page_breaks"] += map(page.line_at, breaks)
        page = _tidied(page.edited(edits)) if edits else page
        if not (edits and reader.has_marks_in_code):
            break
    return page


def _stand_in(comment: str, env: Any) -> str:
    """The parser must see where an HTML comment stood, since it may be about the table below."""
    env["comments"].append(comment)
    return f"<!--\ufdd0{len(env['comments']) - 1}-->" if comment.startswith("<!--") else _GAP


def restored(html: str, comments: list[str] | None) -> str:
    """The HTML with its comments as typed, for a token that is never shown; or with none."""
    return _STAND_IN.sub(lambda mark: comments[int(mark[1])] if comments else "", html)


def _tidied(page: PageText) -> PageText:
    """A line of comments parts two blocks, but is dropped from among a table's rows."""
    lines = page.text.split("\n")
    kept: dict[int, str] = {}
    for is_comment, run in groupby(range(len(lines)), lambda n: bool(_is_only_comments(lines[n]))):
        indexes = list(run)
        above = lines[indexes[0] - 1] if indexes[0] else ""
        below, further = [*lines[indexes[-1] + 1 : indexes[-1] + 3], "", ""][:2]
        if not is_comment:
            kept |= {n: _closed_up(lines[n]) for n in indexes if not _is_emptied_bullet(lines[n])}
        elif not ("|" in above and "|" in below and not _is_rule(further)):
            kept |= {n: lines[n].replace(_GAP, "") for n in indexes}
    return PageText("\n".join(kept.values()), [page.lines[n] for n in kept])


def _closed_up(line: str) -> str:
    return re.sub(r"^(?:\0[ \t]*)+|\0", "", _STAND_IN.sub(_GAP, line))


class _Reader:
    def __init__(self, page: PageText, parse: BlockParser, is_template: bool, env: Any) -> None:
        self.page, self.text, self.env = page, page.text, env
        self.is_template = is_template
        self.finder = MarkFinder(page, OPENINGS, parse)
        self.has_marks_in_code = False
        self.unbalanced: set[CommentKind] = set()
        self.never_closed: set[CommentKind] = set()
        self.first_doubt: int | None = None
        """Where the first `%%` stands that may have been closed by the next comment's opening."""

    def comments(self) -> list[tuple[int, int]]:
        found: list[tuple[int, int]] = []
        position, is_raw = 0, False
        while step := self.finder.next(position):
            mark, code = step
            name, start, position = str(mark.lastgroup), mark.start(), mark.end()
            self.has_marks_in_code |= bool(code)
            if self._is_in_code_by_accident(start, code):
                message, hint = _CODE_BY_ACCIDENT[code]
                self._warn(Code.LEFT_OUT, message, start, hint)
                code = ""
            if name in ("raw", "endraw"):
                is_raw = name == "raw"
            elif name == "program":
                # The parser leaves out scripts and styles whole, whatever marks are in them.
                position = (not code and self._nested_end(comment_kind(mark), mark)) or position
            elif is_raw and name in TEMPLATE_KINDS:
                continue
            elif (end := self._end_in_code(mark) if code else self._end(mark)) is None:
                return self._to_the_end(found, mark)
            elif end:
                found.append((start, end))
                self.finder.pass_over(start, end)
                position = end
        return found

    def _is_in_code_by_accident(self, start: int, code: str) -> bool:
        """A fence is always meant, and so is a span that opens just before the comment."""
        if code not in _CODE_BY_ACCIDENT or not _is_whole_comment(self.text, start):
            return False
        before = self.text[max(start - 2, 0) : start].removesuffix(" ")
        return code == "code_block" or not before.endswith("`")

    def _end(self, mark: re.Match[str]) -> int | None:
        """Where a comment ends; 0 if it is none after all, and None if it is never closed."""
        if mark["whole"]:
            is_link = mark["label"] and mark["label"].casefold() in self.env["used_labels"]()
            return 0 if is_link else mark.end()
        if mark["obsidian"]:
            return self._obsidian_end(mark)
        if (mark["name"] or "").lower() in VOID_ELEMENTS:
            return mark.end()
        return self._nested_end(comment_kind(mark), mark)

    def _end_in_code(self, mark: re.Match[str]) -> int:
        """Jekyll runs Liquid before it looks for code, so such a comment was never published."""
        if not (mark["liquid"] and self.is_template):
            return 0
        if end := self._nested_end(KINDS["liquid"], mark):
            hint = "To show it, put {% raw %} and {% endraw %} round the code."
            self._warn(Code.LEFT_OUT, "a Liquid comment is hidden even in code", mark.start(), hint)
        return end or 0

    def _nested_end(self, kind: CommentKind, opening: re.Match[str]) -> int | None:
        """The closing mark that balances the opening one, or else the first."""
        if kind in self.never_closed:
            return None
        depth, first = 1, None
        marks = re.compile(f"(?P<closing>{kind.closing})|{kind.opening}")
        for mark in marks.finditer(self.text, opening.end()):
            depth += -1 if mark["closing"] else 1
            first = first or (mark.end() if mark["closing"] else None)
            if not depth:
                return mark.end()
            if first and kind in self.unbalanced:
                break
        (self.unbalanced if first else self.never_closed).add(kind)
        if first:
            self._warn_of_run_on(opening.start(), first, kind.closing_as_typed)
        return first

    def _warn_of_run_on(self, start: int, end: int, closing: str) -> None:
        line = self.page.line_at(end) + 1
        message = f"this comment hides everything up to line {line}, where another seems to be"
        self._warn(Code.LEFT_OUT, message, start, f"End each comment with its own {closing}")

    def _obsidian_end(self, mark: re.Match[str]) -> int | None:
        start, text = mark.start(), self.text
        rest_of_line = text[mark.end() : mark.end() + 2000].partition("\n")[0]
        is_percent = (
            _ends_in_number(text[max(start - 2, 0) : start]) and not rest_of_line[:1].isalnum()
        )
        if is_percent and rest_of_line.count("%%") % 2 == 0:
            hint = r"Write one % for a percentage, or put a space before a comment's %%."
            self._warn(Code.GUESSED, "this %% after a number is shown as text", start, hint)
            return 0
        closing = re.compile(KINDS["obsidian"].closing).search(text, mark.end())
        if not closing:
            return None
        after = text[closing.end() : closing.end() + 2]
        if "\n" in text[start : closing.start()] and re.match(r" ?[^\s|]", after):
            self.first_doubt = start if self.first_doubt is None else self.first_doubt
            if "\n\n" in text[start : closing.start()] and text[closing.start() - 1].isspace():
                self._warn_of_run_on(start, closing.start(), "%%")
        return closing.end()

    def _to_the_end(
        self, found: list[tuple[int, int]], mark: re.Match[str]
    ) -> list[tuple[int, int]]:
        start = mark.start()
        if mark["obsidian"]:
            # With one %% missing, each pair after it holds the text between two comments.
            line_start = self.text.rfind("\n", 0, start) + 1
            on_line = (at for at, _ in found if at >= line_start and self.text[at] == "%")
            start = next(on_line, start) if self.first_doubt is None else self.first_doubt
        message = "this comment is never closed, so the rest of the page is hidden"
        self._warn(
            Code.LEFT_OUT, message, start, f"End it with {comment_kind(mark).closing_as_typed}"
        )
        return [*(each for each in found if each[0] < start), (start, len(self.text))]

    def _warn(self, code: Code, message: str, position: int, hint: str) -> None:
        report(self.env, code, message, self.page.line_at(position), hint)
