"""Finds a text's secrets before it is parsed. The players' text is what is left without them.

Where it is unclear how far a secret reaches, more is secret rather than less.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from markdown_it.token import Token

from wardenpress.codes import Code
from wardenpress.markup.problems import report
from wardenpress.markup.tags import KEPT
from wardenpress.markup.text.comment_kinds import VOID_ELEMENTS
from wardenpress.markup.text.page_text import BlockParser, Edit, MarkFinder, PageText
from wardenpress.markup.text.secret_marks import MARKS, SPAN_CLOSING, SPAN_OPENING, is_secret_name

_CONTAINERS = re.compile(r"(?:[ \t>]|[-*+] |[0-9]{1,9}[.)] )*+")
_TWO_COLONS = re.compile(r"(?m)^::[ \t]*$")
_STYLED = re.compile(
    r"(?:!?\[\[[^\[\]]*\]\]|!?\[(?:[^\[\]]|\[[^\[\]]*\])*\](?:\([^()]*\))?|(\*{1,3}|_{1,3}|`)[^*_`]+\1)\Z"
)
_is_comment = re.compile(r"\.(?:hidden|d-none)\b").search
"""On a line of their own, these attributes hide a block from every edition."""


class SecretText(NamedTuple):
    start: int
    end: int
    mark: str
    """What made it secret, as typed."""
    marking: tuple[Edit, ...] = ()
    """What turns it into a callout or an element that the Warden's edition marks."""


def _tag_name(mark: re.Match[str]) -> str:
    return (mark["name"] or mark["own_name"] or mark["tag_name"] or "").lower()


class SecretFinder:
    def __init__(self, page: PageText, parse: BlockParser, env: Any, is_cell: bool) -> None:
        self._page, self._text, self._env, self._is_cell = page, page.text, env, is_cell
        self._parse = parse
        self._finder = MarkFinder(page, MARKS, parse)

    def secrets(self) -> list[SecretText]:
        """In order. One that holds or overlaps another takes it in."""
        found: list[SecretText] = []
        for each in sorted(self._each(), key=lambda secret: (secret.start, -secret.end)):
            if found and each.start < found[-1].end:
                found[-1] = found[-1]._replace(end=max(each.end, found[-1].end))
            else:
                found.append(each)
        return found

    def _each(self) -> Iterator[SecretText]:
        position = 0
        while mark := self._next(position):
            secret = self._secret(mark)
            if secret:
                yield secret
            position = max(mark.end(), secret.end if secret else 0)

    def _next(self, position: int) -> re.Match[str] | None:
        """An indented line is seldom meant as code."""
        while step := self._finder.next(position):
            mark, code = step
            if mark["fence"]:
                fence = self._block(mark.start(), "fence", "callout_open")
                if fence.markup and self._lines(fence)[0] == self._line(mark):
                    return mark
            elif code not in ("fence", "code_inline"):
                return mark
            position = mark.end()
        return None

    def _secret(self, mark: re.Match[str]) -> SecretText | None:
        start, block = mark.start(), self._block(mark.start())
        match mark.lastgroup:
            case "colons":
                return SecretText(start, self._colons_end(mark), mark[0])
            case "two_colons":
                return self._two_colons(mark)
            case "element":
                return self._element(mark)
            case "own_tag":
                # Without its end, <GM> is a speaker or a name to fill in.
                name = _tag_name(mark)
                return self._element(mark) if name in ("secret", *self._closed_tags) else None
            case "shortcode":
                return self._shortcode(mark)
            case "braces":
                return self._braces(mark)
            case "attributes":
                return self._attributed(mark, block)
            case "quote":
                quote = self._block(start, "blockquote_open", "code_block", "fence")
                line = self._text[self._start_of(self._line(mark)) : start]
                first = start - len(line) + line.rfind(">") if ">" in line else start
                end = self._end_of(quote if quote.map else block, mark)
                return SecretText(first, end, mark[0], (Edit(start, mark.end(), "[!secret]"),))
            case "fence":
                return self._fence(mark, block)
            case "callout" | "option":
                callout = self._block(start, "callout_open")
                is_own = mark["option"] or self._lines(callout)[0] == self._line(mark)
                own = callout if callout.map and is_own else block
                first = self._after_containers(self._lines(own)[0]) if mark["option"] else start
                return SecretText(first, self._end_of(own, mark), mark[0])
        return None

    def _colons_end(self, opening: re.Match[str]) -> int:
        depth, position = 1, opening.end()
        while mark := self._next(position):
            position = mark.end()
            if mark["colons"] or mark["other_colons"]:
                starts_line = self._after_containers(self._line(mark)) == mark.start()
                rest = self._text[position : self._start_of(self._line(mark) + 1)]
                depth += 1 if mark["colons"] or (starts_line and rest.strip()) else -1
                if not depth:
                    return position
        return self._never_closed(opening, "::: on a line of its own")

    def _two_colons(self, opening: re.Match[str]) -> SecretText:
        """It has a colon too few, and its end may have too."""
        start = opening.start()
        marking = [Edit(start, start, ":")]
        if closing := _TWO_COLONS.search(self._text, opening.end()):
            marking.append(Edit(closing.start(), closing.start(), ":"))
        end = closing.end() if closing else self._colons_end(opening)
        return SecretText(start, end, opening[0], tuple(marking))

    @cached_property
    def _closed_tags(self) -> set[str]:
        return set(filter(is_secret_name, re.findall(r"</([\w-]+)>", self._text.lower())))

    def _element(self, opening: re.Match[str]) -> SecretText:
        name, typed = _tag_name(opening), " ".join(opening[0].split())
        closing, position, depth = None, opening.end(), int(name not in VOID_ELEMENTS)
        while depth and (mark := self._next(position)):
            position = mark.end()
            if _tag_name(mark) == name:
                depth += -1 if mark["slash"] else 1
                closing = None if depth else mark
        end = self._never_closed(opening, f"</{name}>") if depth else position
        if name in KEPT and not self._is_cell:
            return SecretText(opening.start(), end, typed)
        if name in ("a", "img") and not self._is_cell:
            return self._wrapped(opening.start(), opening.start(), end, end, typed)
        inner_end = closing.start() if closing else end
        return self._wrapped(opening.start(), opening.end(), inner_end, end, typed)

    def _shortcode(self, opening: re.Match[str]) -> SecretText:
        position, depth = opening.end(), 1
        while mark := self._next(position):
            position = mark.end()
            depth += bool(mark["shortcode"]) - bool(mark["shortcode_end"])
            if not depth:
                return self._wrapped(*opening.span(), *mark.span(), opening[0])
        if opening["arguments"].strip(" -"):
            start, end = opening.span("arguments")
            return self._wrapped(opening.start(), start, end, opening.end(), opening[0])
        end = self._never_closed(opening, "a closing tag")
        return self._wrapped(*opening.span(), end, end, opening[0])

    def _braces(self, opening: re.Match[str]) -> SecretText:
        """Homebrewery's `{{secret … }}`."""
        finder = self._braces_finder
        position, depth, typed = opening.end(), 1, opening[0].strip()
        while step := finder.next(position):
            mark, code = step
            position = mark.end()
            if code not in ("fence", "code_inline"):
                depth += 1 if mark[0] == "{{" else -1
            if not depth:
                return self._wrapped(*opening.span(), *mark.span(), typed)
        end = self._never_closed(opening, "}}")
        return self._wrapped(*opening.span(), end, end, typed)

    @cached_property
    def _braces_finder(self) -> MarkFinder:
        return MarkFinder(self._page, r"\{\{|\}\}", self._parse)

    def _fence(self, mark: re.Match[str], fence: Token) -> SecretText:
        first, last = self._lines(fence)
        start, end = self._after_containers(first), self._end_of(fence, mark)
        if fence.type == "callout_open":
            return SecretText(start, end, self._text[start : mark.end()])
        marking = [Edit(start, self._start_of(first + 1) - 1, ":::secret")]
        if (
            last > first + 1
            and (closing := self._text.rfind(fence.markup, start, end)) > mark.end()
        ):
            marking.append(Edit(closing, end, ":::"))
        return SecretText(start, end, self._text[start : mark.end()], tuple(marking))

    def _attributed(self, mark: re.Match[str], block: Token) -> SecretText | None:
        """Attributes belong to the styled words before them, or else to a whole block."""
        start, end = mark.span()
        line_start = self._start_of(self._line(mark))
        if block.type == "directive":
            if _is_comment(mark[0]):
                return None
            return self._blocks(self._marked_by(block), mark)
        if words := _STYLED.search(self._text, max(line_start, start - 2000), start):
            bracket = int(words[0][0] == "[" and words[0][-1] == "]" and words[0][1] != "[")
            return self._wrapped(
                words.start(), words.start() + bracket, start - bracket, end, mark[0]
            )
        if block.type == "pipe_table":
            cell = max(self._text.rfind("|", line_start, start) + 1, line_start)
            return self._wrapped(cell, cell, start, end, mark[0])
        heading = self._block(start, "heading_open")
        if heading.map:
            return self._blocks(heading, mark)
        first = self._after_containers(self._lines(block)[0])
        return self._wrapped(first, first, start, end, mark[0])

    def _marked_by(self, directive: Token) -> Token:
        """The block that ends just above a line of attributes, or else the one below it."""
        line = self._lines(directive)[0]
        beside = [t for t in self._tokens if t.level == directive.level and t is not directive]
        above = (t for t in beside if self._lines(t)[1] == line)
        below = (t for t in beside if self._lines(t)[0] > line)
        is_apart = not line or not self._text[self._start_of(line - 1) :][:200].partition("\n")[
            0
        ].strip("> \t")
        return (None if is_apart else next(above, None)) or next(below, directive)

    def _blocks(self, block: Token, mark: re.Match[str]) -> SecretText:
        """A block and the line of its mark. A heading takes all that is under it."""
        first, last = self._lines(block)
        if block.type == "heading_open":
            peers = (t for t in self._tokens if t.type == block.type and t.tag <= block.tag)
            later = (self._lines(t)[0] for t in peers if t.level <= block.level)
            last = next((line for line in later if line > first), len(self._page.lines))
        first, last = min(first, self._line(mark)), max(last, self._line(mark) + 1)
        start, end = self._start_of(first), self._start_of(last) - 1
        indent = re.split(r"[^ \t>]", self._text[start : start + 200])[0] * bool(block.level)
        marking = Edit(start, start, f"{indent}:::secret\n"), Edit(end, end, f"\n{indent}:::\n")
        return SecretText(start + len(indent), end, mark[0], marking)

    def _wrapped(self, start: int, inner: int, inner_end: int, end: int, mark: str) -> SecretText:
        is_block = not self._is_cell and self._text[inner:inner_end].startswith("\n")
        opening, closing = (
            ('<div class="secret">\n', "\n</div>\n") if is_block else (SPAN_OPENING, SPAN_CLOSING)
        )
        return SecretText(
            start, end, mark, (Edit(start, inner, opening), Edit(inner_end, end, closing))
        )

    def _never_closed(self, mark: re.Match[str], closing: str) -> int:
        message = "this secret is never closed, so all that follows is secret too"
        line = self._page.line_at(mark.start())
        report(self._env, Code.LEFT_OUT, message, line, f"End it with {closing}")
        return len(self._text)

    @cached_property
    def _tokens(self) -> list[Token]:
        return [token for token in self._parse(self._text) if token.map]

    @cached_property
    def _by_line(self) -> list[list[Token]]:
        """The blocks that hold each line, from the outside in."""
        holders: list[list[Token]] = [[] for _ in self._page.lines]
        for token in self._tokens:
            for line in holders[slice(*self._lines(token))]:
                line.append(token)
        return holders

    def _block(self, position: int, *types: str) -> Token:
        """The innermost block that holds a position. If there is none, it has no `map`."""
        holders = self._by_line[bisect_right(self._page.line_starts, position) - 1]
        found = (each for each in reversed(holders) if not types or each.type in types)
        return next(found, Token("", "", 0))

    def _lines(self, token: Token) -> tuple[int, int]:
        first, last = token.map or (0, 0)
        return first, max(token.meta.get("last_line", last), first + 1)

    def _line(self, mark: re.Match[str]) -> int:
        return bisect_right(self._page.line_starts, mark.start()) - 1

    def _start_of(self, line: int) -> int:
        return self._page.line_starts[min(line, len(self._page.lines))]

    def _end_of(self, block: Token, mark: re.Match[str]) -> int:
        return self._start_of(max(self._lines(block)[1], self._line(mark) + 1)) - 1

    def _after_containers(self, line: int) -> int:
        containers = _CONTAINERS.match(self._text, self._start_of(line))
        assert containers
        return containers.end()
