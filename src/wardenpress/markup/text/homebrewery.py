"""Rewrites Homebrewery's boxes, breaks and definitions as our own, before parsing.

`{{note` at the end of a line opens a box, and `{{pen words}}` within a line only styles its words.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from wardenpress.codes import Code
from wardenpress.markup.problems import report
from wardenpress.markup.text.page_text import BlockParser, Edit, MarkFinder, PageText

_STYLE = r"""(?:[\w-]++[:=](?:"[^"\n]{0,200}"|[^\s,{}"]++)|\#?[A-Za-z][\w-]*+)"""
# A single name in braces, or one before a filter, is a template's value.
_OPENING = (
    rf"\{{\{{(?!#[a-z]+ )(?P<styles>{_STYLE}(?:, ?{_STYLE})*+(?=\s++[^|\s]|\s*+\Z)"
    rf"|{_STYLE}(?:,{_STYLE})++(?=\}}\}})|(?=[ \t]*+$))[ \t]*+"
)
_BREAK = r"^\\(?P<break>(?:new)?page(?:break|Num)*|column(?:break)?)(?: *\{[^{}\n]*\})?[ \t]*$"
_DEFINITION = (
    r"^(?P<item>[ \t]*+(?:(?:[-*+>]|[0-9]+\.) )*+)"
    r"(?P<term>[^\n:|#`<{]{1,80}?) ?::(?: ++|(?<=\*::)|(?<=\* ::))(?![:\s])"
)
_INJECTED = r"\{[\w,#-]{0,200}[\w-]:[\w#%.-]++(?:,[^\s{}]{1,200})?\}(?!\})"
_MARKS = (
    rf"{_OPENING}|(?P<other>\{{\{{)|(?P<closing>\}}\}})|{_BREAK}|{_DEFINITION}"
    rf"|^(?P<colons>:++)(?P<own>.*)|(?P<injected>(?:^|(?<=[)}}])) ?{_INJECTED})"
)
_SIGNS = {"{{": _OPENING, "\\": _BREAK, "::": _DEFINITION}
_BOXES = {"monster": "statblock", "descriptive": "read-aloud", "note": "note", "quote": "quote"}
_PAGE_FURNITURE = {"pageNumber", "footnote", "toc"}
"""Each of our pages and PDFs has its own."""


class _Open(NamedTuple):
    start: int
    box: str = ""
    is_block: bool = False
    is_furniture: bool = False
    is_ours: bool = True


def without_homebrewery(page: PageText, parse: BlockParser, env: Any) -> PageText:
    text = page.text
    signs = (pattern for sign, pattern in _SIGNS.items() if sign in text)
    if "endraw" in text or not any(re.search(each, text, re.MULTILINE) for each in signs):
        return page
    return page.edited(_Rewriter(page, env).edits(MarkFinder(page, _MARKS, parse)))


class _Rewriter:
    def __init__(self, page: PageText, env: Any) -> None:
        self._page, self._env = page, env
        self._open: list[_Open] = []
        self._own_boxes = 0
        self._furniture: int | None = None

    def edits(self, finder: MarkFinder) -> Iterator[Edit]:
        position = 0
        while step := finder.next(position):
            mark, code = step
            position = mark.end("colons") if mark["colons"] else mark.end()
            if code in ("fence", "code_inline") or (code and mark["term"]):
                continue
            shown = self._shown(mark)
            if self._furniture is None and shown is not None:
                yield Edit(mark.start(), position, shown)
            elif self._furniture is not None and not any(e.is_furniture for e in self._open[:9]):
                yield Edit(self._furniture, position, "")
                self._furniture = None
        for each in (each for each in self._open if each.is_ours):
            line = self._page.line_at(each.start)
            report(self._env, Code.BAD_LAYOUT, "this {{ is never closed", line, "End it with }}.")

    def _shown(self, mark: re.Match[str]) -> str | None:
        """What takes a mark's place; None leaves it as typed."""
        if mark["styles"] is not None:
            return self._opening(mark)
        if mark["other"]:
            self._open.append(_Open(mark.start(), is_ours=False))
        elif mark["closing"] and self._open and (closed := self._open.pop()).is_ours:
            return f"\n{':::' * bool(closed.box)}\n" * closed.is_block
        elif mark["break"]:
            return "" if mark["break"].startswith("column") else "\n<!-- page-break -->\n"
        elif mark["term"]:
            term = mark["item"] + mark["term"].rstrip()
            if self._open and self._open[-1].box == "statblock":
                return f"{term} "
            return f"{term}: " if mark["item"] else f"\n{term}\n: "
        elif mark["colons"]:
            return self._colons(mark)
        return "" if mark["injected"] else None

    def _opening(self, mark: re.Match[str]) -> str:
        styles = re.split(", ?", mark["styles"])
        is_block = self._page.text[mark.end() : mark.end() + 1] in ("", "\n")
        box = next((_BOXES[each] for each in styles if each in _BOXES), "") * is_block
        is_furniture = len(self._open) < 9 and not _PAGE_FURNITURE.isdisjoint(styles)
        self._open.append(_Open(mark.start(), box, is_block, is_furniture))
        if is_furniture and self._furniture is None:
            self._furniture = mark.start()
        return f"\n:::{box}" if box else ""

    def _colons(self, mark: re.Match[str]) -> str | None:
        """A line of colons is only space, unless it closes a box of our own."""
        is_fence = len(mark["colons"]) > 2
        if mark["own"].strip():
            self._own_boxes += is_fence
        elif is_fence and self._own_boxes:
            self._own_boxes -= 1
        else:
            return ""
        return None
