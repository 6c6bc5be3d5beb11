"""A whole page's Markdown to tokens.

Beyond markdown-it's own, the block tokens are `pipe_table`, `embed`, `directive`, `comment`,
`callout_open` and `footnotes_open`. An inline token's `map` holds its offset in its block.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, Literal

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from wardenpress import limits
from wardenpress.markup.blocks import blocks_plugin
from wardenpress.markup.inline import rolls_plugin
from wardenpress.markup.liquid import resolve_template_tags
from wardenpress.markup.problems import MarkupProblem
from wardenpress.markup.spans import spans_plugin
from wardenpress.markup.tags import filter_tags, index_tags, split_html, tags_plugin

_TASKS = {"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}
# Each branch starts with one fixed character, which lets the search skip plain text quickly.
_has_markup = re.compile(r"\*|_|`|\[|\\|&|<|~|\{|\^|\(\(|==|:[a-z]|\n\s|\n(?<=\s\n)").search


def parse_document(text: str, front: Mapping[str, str]) -> tuple[list[Token], list[MarkupProblem]]:
    @cache
    def bracketed_twice() -> set[str]:
        counts = Counter(re.findall(r"\[[^\[\]]+\]", text.casefold()))
        return {label for label, count in counts.items() if count > 1}

    env: dict[str, Any] = {"faults": [], "bracketed_twice": bracketed_twice}
    text = resolve_template_tags(text, front, env)
    if "<" in text:
        env |= index_tags(text)
    return _parser().parse(text, env), env["faults"]


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": limits.MARKDOWN_DEPTH + 10})
    parser.enable("strikethrough").use(footnote_plugin, inline=False, move_to_end=False)
    parser.use(blocks_plugin).use(spans_plugin).use(tags_plugin).use(rolls_plugin)
    parser.core.ruler.at("inline", _inline)
    parser.core.ruler.push("gather", _collect_cells_and_footnotes)
    return parser


class _PositionedState(StateInline):
    """Notes where each token stands, so that a broken link is reported on its own line."""

    def push(self, ttype: str, tag: str, nesting: Literal[-1, 0, 1]) -> Token:
        token = super().push(ttype, tag, nesting)
        token.map = [self.pos]
        return token

    def pushPending(self) -> Token:
        token = super().pushPending()
        token.map = [self.pos]
        return token


def _parse_inline(state: StateCore, text: str, line: int) -> list[Token]:
    if not _has_markup(text):
        return [Token("text", "", 0, content=text)]
    inline = _PositionedState(text, state.md, state.env, [])
    state.md.inline.tokenize(inline)
    for rule in state.md.inline.ruler2.getRules(""):
        rule(inline)
    return filter_tags(inline.tokens, state.env, line) if "<" in text else inline.tokens


def _inline(state: StateCore) -> None:
    """Parses all inline Markdown. Table cells are put among the blocks, to be collected later."""

    def block(text: str, line: int, **meta: Any) -> Token:
        children = _parse_inline(state, text, line)
        return Token("inline", "", 0, map=[line], children=children, content=text, meta=meta)

    tokens = []
    for token in _wanted(state.tokens):
        line = token.map[0] if token.map else 0
        tokens.append(token)
        if token.type == "inline":
            if token.content[:4] in _TASKS and token.level > 2:
                token.content = _TASKS[token.content[:4]] + token.content[4:]
            token.children = _parse_inline(state, token.content, line)
        elif token.type == "html_block":
            token.children = filter_tags(list(split_html(token.content)), state.env, line)
            is_comment = not any(t.content.strip() or t.attrs for t in token.children)
            token.type, token.info = "comment" if is_comment else "inline", "html"
        elif token.type == "callout_open" and token.content:
            tokens.append(block(token.content, line, title_of=token))
        elif token.type == "pipe_table":
            table = token.meta["table"]
            for row, cells in enumerate(table.rows):
                if _has_markup("|".join(cells)):
                    tokens += [
                        block(cell, table.lines[row] - 1, cell=(table, row, column))
                        for column, cell in enumerate(cells)
                        if _has_markup(cell)
                    ]
    state.tokens = tokens


def _wanted(tokens: list[Token]) -> Iterator[Token]:
    """The tokens, without the blocks marked "unwanted", such as a placeholder contents list."""
    unwanted = None
    for token in tokens:
        if unwanted:
            unwanted = None if token.meta.get("opening") is unwanted else unwanted
        elif token.meta.get("unwanted"):
            unwanted = token
        else:
            yield token


def _collect_cells_and_footnotes(state: StateCore) -> None:
    """Hands cells to their tables, and moves footnotes, even unused ones, to the end."""
    body: list[Token] = []
    notes: list[list[Token]] = []
    into = [body]
    for token in state.tokens:
        if "cell" in token.meta:
            table, row, column = token.meta["cell"]
            table.marked[row, column] = token.children
            continue
        if token.type == "footnote_reference_open":
            into.append([])
            notes.append(into[-1])
        into[-1].append(token)
        if token.type == "footnote_reference_close":
            into.pop()
    if notes:
        numbers = state.env["footnotes"]["refs"]
        for note in notes:
            number = numbers.pop(f":{note[0].meta['label']}", -1)
            note[0].meta["number"] = number + 1
        notes.sort(key=lambda note: (not note[0].meta["number"], note[0].meta["number"]))
        body.append(Token("footnotes_open", "ol", 1))
        body += [token for note in notes for token in note]
        body.append(Token("footnotes_close", "ol", -1))
    state.tokens = body
