"""Inline Markdown with rolls. It adds two kinds of token, `roll` and `dice`."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from wardenpress.markup.rolls import LONGEST_ROLL, ROLL, may_have_rolls, split_rolls
from wardenpress.markup.spans import wikilink
from wardenpress.markup.text.secret_marks import SPAN_CLOSING, SPAN_OPENING

_TIMES = re.compile(r"(?<=[0-9%])\*[0-9]")
_TIMES_IN_ROLL = re.compile(r"(?<=[\w)])\*[\w(]")
_OTHER_TOOLS_ROLL = re.compile(r"\[\[\s*(?:/|[0-9(]*[dt][0-9%F\[]|[0-9 +*-]+\]\])")
"""Foundry's and Roll20's `[[1d6]]` is no link."""
_PLURAL = re.compile(r"^[^()0-9]*\(\(plural [^()]*\)\)[^()0-9]*$", re.IGNORECASE)
_UNCLOSED = re.compile(r"(?:\[[^\[\]]*+){8}")


def rolls_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("emphasis", "times", _times)
    parser.inline.ruler.before("link", "bracket", _bracket)
    # Escapes are still tokens of their own here, so `\((this))` stays text.
    parser.core.ruler.before("text_join", "rolls", _rolls)


def parse_cell(text: str) -> list[Token]:
    """A cell has no raw HTML: `<b>` is shown as typed."""
    return _cell_parser().parseInline(text)[0].children or []


@cache
def _cell_parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("strikethrough").use(rolls_plugin)
    parser.inline.ruler.before("autolink", "secret", _secret)
    parser.inline.ruler.before("link", "wikilink", _wikilink)
    return parser


def _wikilink(state: StateInline, silent: bool) -> bool:
    return not _OTHER_TOOLS_ROLL.match(state.src, state.pos) and wikilink(state, silent)


def _secret(state: StateInline, silent: bool) -> bool:
    """Only the Warden's edition has these spans. The reader has given them all one form."""
    if silent or not state.src.startswith(SPAN_OPENING, state.pos):
        return False
    start, limit = state.pos + len(SPAN_OPENING), state.posMax
    if (end := state.src.find(SPAN_CLOSING, start, limit)) < 0:
        return False
    state.push("secret_open", "span", 1)
    state.pos, state.posMax = start, end
    state.md.inline.tokenize(state)
    state.push("secret_close", "span", -1)
    state.pos, state.posMax = end + len(SPAN_CLOSING), limit
    return True


def _times(state: StateInline, silent: bool) -> bool:
    """The star of `2d6*10` or `((str*2))` multiplies, and opens no emphasis."""
    at = state.pos
    if _TIMES_IN_ROLL.match(state.src, at):
        near = ROLL.finditer(state.src, max(0, at - LONGEST_ROLL), at + LONGEST_ROLL)
        if any(roll.start() < at < roll.end() for roll in near):
            return _as_text(_TIMES_IN_ROLL, state, silent)
    return _as_text(_TIMES, state, silent)


def _bracket(state: StateInline, silent: bool) -> bool:
    """No link has brackets this deep in its text, and looking for their ends is slow."""
    return _as_text(_UNCLOSED, state, silent)


def _as_text(pattern: re.Pattern[str], state: StateInline, silent: bool) -> bool:
    if not pattern.match(state.src, state.pos):
        return False
    if not silent:
        state.pending += state.src[state.pos]
    state.pos += 1
    return True


def _rolls(state: StateCore) -> None:
    for block in state.tokens:
        if not block.children:
            continue
        tokens: list[Token] = []
        in_link = False
        for token in block.children:
            if token.type in ("link_open", "link_close"):
                in_link = token.type == "link_open"
            # A roll is a button, which a link cannot hold. A plural is only a word.
            has_rolls = _PLURAL.search if in_link else may_have_rolls
            if token.type != "text" or not has_rolls(token.content):
                tokens.append(token)
                continue
            for kind, text in split_rolls(token.content):
                tokens.append(Token(kind, "", 0, map=token.map, content=text))
        block.children = tokens
