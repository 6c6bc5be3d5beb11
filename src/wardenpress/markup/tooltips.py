"""Words that show when the pointer rests on something: abbreviations, and the titles of links."""

import re
from collections.abc import Iterator
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from wardenpress.codes import Code
from wardenpress.markup.problems import report
from wardenpress.markup.tables.pipes import line_at

_DEFINITION = re.compile(r"\*\[([^\[\]]{1,60})\] ?:\s*(.{0,300})")
_MOST_ABBREVIATIONS = 500


def tooltips_plugin(parser: MarkdownIt) -> None:
    parser.block.ruler.before("reference", "abbreviation", _define, {"alt": ["paragraph"]})
    parser.core.ruler.after("text_join", "tooltips", _add_tooltips)


def abbreviations_pattern(env: Any) -> re.Pattern[str] | None:
    names = sorted(env["abbreviations"], key=len, reverse=True)
    return re.compile(rf"(?<!\w)({'|'.join(map(re.escape, names))})(?!\w)") if names else None


def _define(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if not state.src.startswith("*[", state.bMarks[start] + state.tShift[start]):
        return False
    known, match = state.env["abbreviations"], _DEFINITION.fullmatch(line_at(state, start))
    if not match or match[1] in known or len(known) >= _MOST_ABBREVIATIONS:
        return False
    if not silent:
        known[match[1]] = match[2], start
        state.line = start + 1
    return True


def _add_tooltips(state: StateCore) -> None:
    known, pattern = state.env["abbreviations"], abbreviations_pattern(state.env)
    unused = dict(known)

    def abbreviated(tokens: list[Token], names: re.Pattern[str]) -> Iterator[Token]:
        for token in tokens:
            parts = names.split(token.content) if token.type == "text" else []
            if not parts:
                yield token
            for index, part in enumerate(parts):
                text = token.copy(content=part)
                if index % 2:
                    unused.pop(part, None)
                yield from _titled("abbr", known[part][0], [text]) if index % 2 else [text]

    for block in state.tokens:
        if block.children and any("title" in token.attrs for token in block.children):
            block.children = list(_with_titles(block.children))
        if block.children and pattern:
            block.children = list(abbreviated(block.children, pattern))
    if unused:
        message = f"the page never uses {', '.join(unused)}, so what it stands for is not shown"
        hint = "An abbreviation holds for its own page only."
        report(state.env, Code.LEFT_OUT, message, next(iter(unused.values()))[1], hint)


def _with_titles(tokens: list[Token]) -> Iterator[Token]:
    closing: list[Token] = []
    for token in tokens:
        title = str(token.attrs.get("title", ""))
        if title and token.type == "link_open":
            opening, *closing = _titled("span", title, [], token)
            yield from (token, opening)
        elif token.type == "link_close":
            yield from (*closing, token)
            closing = []
        else:
            yield from _titled("span", title, [token], token) if title else [token]


def _titled(tag: str, title: str, tokens: list[Token], owner: Token | None = None) -> list[Token]:
    """The owner is the link or picture whose title it is. If that is cut, so is its title."""
    opening, closing = (
        Token("html_inline", tag, 0, content=html, meta={"title_of": owner})
        for html in (f'<{tag} title="{escape(title)}">', f"</{tag}>")
    )
    return [opening, *tokens, closing]
