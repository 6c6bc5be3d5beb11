"""Inline Markdown with rolls. It adds two kinds of token, `roll` and `dice`."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from wardenpress.markup.rolls import has_markdown, split_rolls

_TIMES = re.compile(r"(?<=[0-9%])\*[0-9]")
_UNCLOSED = re.compile(r"(?:\[[^\[\]]*+){8}")
_EMPHASIS = re.compile(r"(?<![^ ])(\*\*?|__?)([^\W_](?:[^*_`\[\\&<~\n]*[^\W_])?)\1(?![^ .,;:!?])")
_TAGS = {"*": "em", "_": "em", "**": "strong", "__": "strong"}
_OPENING = {mark: Token(f"{tag}_open", tag, 1, markup=mark) for mark, tag in _TAGS.items()}
_CLOSING = {mark: Token(f"{tag}_close", tag, -1, markup=mark) for mark, tag in _TAGS.items()}


def rolls_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("emphasis", "times", _times)
    parser.inline.ruler.before("link", "bracket", _bracket)
    # Escapes are still tokens of their own here, so `\((this))` stays text.
    parser.core.ruler.before("text_join", "rolls", _rolls)


def parse_cell(text: str) -> list[Token]:
    """A cell has no raw HTML: `<b>` is shown as typed."""
    return _only_emphasis(text) or parse_cell_fully(text)


def parse_cell_fully(text: str) -> list[Token]:
    return _cell_parser().parseInline(text)[0].children or []


def _only_emphasis(text: str) -> list[Token]:
    """Most marked-up cells have a bold or italic phrase and no more. This is far quicker there."""
    parts = _EMPHASIS.split(text)
    if has_markdown("".join(parts[::3])):
        return []
    tokens = _text_tokens(parts[0])
    for mark, inside, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        tokens += (_OPENING[mark], *_text_tokens(inside), _CLOSING[mark], *_text_tokens(after))
    return tokens


def _text_tokens(text: str) -> list[Token]:
    return [Token(kind, "", 0, content=part) for kind, part in split_rolls(text)]


@cache
def _cell_parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable("strikethrough").use(rolls_plugin)


def _times(state: StateInline, silent: bool) -> bool:
    """The star of `2d6*10` multiplies, and opens no emphasis."""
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
            if token.type != "text" or in_link:
                tokens.append(token)
                continue
            for kind, text in split_rolls(token.content):
                tokens.append(Token(kind, "", 0, map=token.map, content=text))
        block.children = tokens
