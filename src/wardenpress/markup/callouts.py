"""Callouts that open with a line of their own, such as `!!! note`, `::: note` or `/// note`."""

import re
from typing import NamedTuple

from markdown_it.rules_block import StateBlock
from markdown_it.rules_block import fence as code_fence

from wardenpress.markup.tables.pipes import line_at

_INDENTED = re.compile(
    r'(!!!|\?\?\?\+?|===[+!]?(?= "))(?: +|(?=[\w-]+(?: +".*")?$))([\w-]*)([^"]*)(?:"(.*)")?'
)
_COLONS = re.compile(r":::+ ?\{?\.?([\w-]+)\}?(.*)")
_SLASHES = re.compile(r"///+ ?([a-zA-Z][\w-]*) *(?:\|(.*))?")
_OPTION = re.compile(r"(type|open|attrs|name|new|select|markdown):\s*(.*)")
_CODE_FENCE = re.compile(r"`{3,}+(?!.*`)|~{3,}")
_ADMONITION = re.compile(r"(`{3,}|~{3,})\s*ad-([\w-]*).*", re.IGNORECASE)
_ADMONITION_OPTION = re.compile(r"(title|collapse|icon|color):\s*(.*)")
_UNTITLED = ("caption", "figure-caption", "table-caption", "define", "html", "admonition")


class _Opening(NamedTuple):
    kind: str
    title: str
    folded: bool = False
    fence: str = ""
    """The mark that closes it; with none, its text is indented."""


def callout(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if state.src[state.bMarks[start] + state.tShift[start]] not in "!?=:/":
        return False
    opening = None if state.is_code_block(start) else _opening(line_at(state, start))
    if not opening or silent:
        return bool(opening)
    last = _closing_line(state, start, end, opening.fence) if opening.fence else end
    token = state.push("callout_open", "div", 1)
    token.info, token.content, token.map = opening.kind.lower(), opening.title, [start, start + 1]
    token.meta["folded"] = opening.folded
    token.meta["unclosed"] = bool(opening.fence) and last == end
    state.line = start + 1
    while opening.fence == "///" and state.line < last and state.is_code_block(state.line):
        if not (option := _OPTION.fullmatch(line_at(state, state.line))):
            break
        token.info = option[2].lower() if option[1] == "type" else token.info
        state.line += 1
    before = state.blkIndent, state.lineMax
    state.blkIndent, state.lineMax = state.blkIndent + (0 if opening.fence else 4), last
    state.md.block.tokenize(state, state.line, last)
    state.blkIndent, state.lineMax = before
    state.push("callout_close", "div", -1)
    if opening.fence == "///" and last < end and not line_at(state, last).strip("/"):
        state.line = last + 1
    token.meta["last_line"] = state.line
    return True


def fenced_callout(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The fences of Obsidian's Admonition plug-in end as code does, but hold Markdown."""
    if state.src[state.bMarks[start] + state.tShift[start]] not in "`~":
        return False
    opening = _ADMONITION.fullmatch(line_at(state, start))
    if not (opening and code_fence(state, start, end, False)):
        return False
    after, code = state.line, state.tokens.pop()
    last = min(
        after, start + 1 + len(code.content.removesuffix("\n").split("\n")) * bool(code.content)
    )
    token = state.push("callout_open", "div", 1)
    token.info, token.map, token.markup = opening[2].lower(), [start, start + 1], opening[1]
    first, options = start + 1, {}
    while first < last and (option := _ADMONITION_OPTION.fullmatch(line_at(state, first))):
        first, options[option[1]] = first + 1, option[2]
    token.content = options.get("title", token.info.capitalize())
    token.meta["folded"] = bool(token.content) and options.get("collapse", "").startswith("close")
    token.meta["last_line"] = after
    before, state.lineMax = state.lineMax, last
    state.md.block.tokenize(state, first, last)
    state.lineMax, state.line = before, after
    state.push("callout_close", "div", -1)
    return True


def _opening(line: str) -> _Opening | None:
    if colons := _COLONS.fullmatch(line):
        return _Opening(colons[1], colons[2].strip(" []"), fence=":::")
    if slashes := _SLASHES.fullmatch(line):
        kind, title = slashes[1], (slashes[2] or "").strip() * (slashes[1] != "html")
        title = title or kind.capitalize() * (kind not in _UNTITLED)
        return _Opening(kind, title, kind == "details", "///")
    if not (indented := _INDENTED.fullmatch(line)):
        return None
    mark, kind, words, title = indented.groups()
    if not (title or (kind.isascii() and kind[:1].isalpha())):
        return None
    words = re.sub(r"^ inline(?: end)?\b", "", words).rstrip()
    if title is None:
        title = kind.capitalize() + words
    elif words:
        title = f'{kind.capitalize()}{words} "{title}"' if " " in words.strip() else title
    return _Opening(kind, title, mark == "???")


def _closing_line(state: StateBlock, start: int, end: int, fence: str) -> int:
    depth, code = 0, ""
    for index in range(start, end):
        line = line_at(state, index)
        if code:
            code = "" if line.startswith(code) and not line.strip(code) else code
        elif opening := _CODE_FENCE.match(line):
            code = opening[0]
        elif line.startswith(fence):
            depth += 1 if line.strip(fence) else -1
        if not depth or (line and state.sCount[index] < state.blkIndent):
            return index
    return end
