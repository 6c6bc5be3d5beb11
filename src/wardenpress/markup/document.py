"""A whole page's Markdown to tokens.

Beyond markdown-it's own, the block tokens are `pipe_table`, `embed`, `directive`, `comment`,
`callout_open` and `footnotes_open`. An inline token's `map` holds its offset in its block.
"""

import re
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from wardenpress import limits
from wardenpress.markup.blocks import blocks_plugin
from wardenpress.markup.footnotes import footnotes_plugin
from wardenpress.markup.inline import rolls_plugin
from wardenpress.markup.layout import layout_plugin, report_unused_breaks
from wardenpress.markup.problems import MarkupProblem
from wardenpress.markup.spans import spans_plugin
from wardenpress.markup.tables.forms import table_forms_plugin
from wardenpress.markup.tags import filter_tags, index_tags, split_html, tags_plugin
from wardenpress.markup.text.comments import hide_comments, restored
from wardenpress.markup.text.editions import in_edition
from wardenpress.markup.text.homebrewery import without_homebrewery
from wardenpress.markup.text.liquid import resolve_template_tags
from wardenpress.markup.text.mdx import without_javascript
from wardenpress.markup.text.page_text import BlockParser, PageText
from wardenpress.markup.text.plugins import without_plugin_spans
from wardenpress.markup.tooltips import abbreviations_pattern, tooltips_plugin

_TASKS = {"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}
# Each branch starts with one fixed character, which lets the search skip plain text quickly.
_has_markup = re.compile(r"\*|_|`|\[|\\|&|<|~|\{|\^|\(\(|==|:[a-z]|\n\s|\n(?<=\s\n)").search


class Document(NamedTuple):
    tokens: list[Token]
    problems: list[MarkupProblem]
    comments: list[str]
    secrets: list[tuple[int, str]]
    """The line and the mark of each."""


def parse_document(
    text: str,
    front: Mapping[str, str],
    is_mdx: bool = False,
    for_players: bool = False,
    rewrite: Callable[[PageText, BlockParser], PageText] = lambda page, _: page,
) -> Document:
    env = _environment(text)
    page = hide_comments(rewrite(_page_text(text), _parse_blocks), _parse_blocks, bool(front), env)
    page = in_edition(page, _parse_blocks, env, for_players)
    page = without_homebrewery(page, _parse_blocks, env)
    page = without_plugin_spans(page, _parse_blocks, env)
    page = resolve_template_tags(page, _parse_blocks, front, env)
    if is_mdx:
        page = without_javascript(page, _parse_blocks, env)
    parse_env = _environment(page.text) | {"comments": env["comments"]}
    tokens = _parser().parse(page.text, parse_env)
    problems = [each._replace(line=page.lines[each.line - 1] + 1) for each in parse_env["faults"]]
    if page.lines[-1] != len(page.lines) - 1:
        _restore_lines(tokens, [*page.lines, page.lines[-1] + 1])
    report_unused_breaks(tokens, env)
    return Document(
        tokens, list(dict.fromkeys(env["faults"] + problems)), env["comments"], env["secrets"]
    )


def value_in_edition(text: str, for_players: bool) -> tuple[str, list[str]]:
    """A value in the front matter without its comments, and the marks of its secrets."""
    env = _environment(text)
    page = hide_comments(_page_text(text), _parse_blocks, False, env)
    page = in_edition(page, _parse_blocks, env, for_players, is_cell=True)
    return restored(page.text, None).strip(), [mark for _, mark in env["secrets"]]


def cell_in_edition(text: str, for_players: bool) -> tuple[str, list[str], list[MarkupProblem]]:
    """A text from a YAML file, the marks of its secrets, and what is wrong with them."""
    env = _environment(text)
    page = in_edition(_page_text(text), _parse_blocks, env, for_players, is_cell=True)
    return page.text, [mark for _, mark in env["secrets"]], env["faults"]


def _page_text(text: str) -> PageText:
    """The two characters are kept for marking where comments stood."""
    return PageText(
        re.sub(r"\r\n?", "\n", text).replace("\0", "\ufffd").replace("\ufdd0", "\ufffd")
    )


def _environment(text: str) -> dict[str, Any]:
    @cache
    def used_labels() -> set[str]:
        """What stands in brackets, other than where it opens a line as `[label]:`."""
        found = re.findall(r"(?m)^[ \t>]*+\[[^\[\]]+\]:|(\[[^\[\]]+\])", text.casefold())
        return set(found)

    env: dict[str, Any] = {"faults": [], "comments": [], "page_breaks": [], "abbreviations": {}}
    env |= {"used_labels": used_labels, "secrets": []}
    return env | index_tags(text) if "<" in text else env


def _parse_blocks(text: str) -> list[Token]:
    tokens: list[Token] = []
    _parser().block.parse(text, _parser(), _environment(text), tokens)
    return tokens


def _restore_lines(tokens: list[Token], lines: Sequence[int]) -> None:
    """Gives each block the line that it had before comments and tags were taken out."""
    for token in tokens:
        if token.map:
            first = token.map[0]
            if token.type == "inline":
                token.meta["lines"] = lines[first : first + token.content.count("\n") + 1]
            token.map = [lines[line] for line in token.map]
        if table := token.meta.get("table"):
            table.lines = [lines[line - 1] + 1 for line in table.lines]


@cache
def _parser() -> MarkdownIt:
    # A list takes two of the parser's levels, and a paragraph or a link a few more.
    parser = MarkdownIt("commonmark", {"maxNesting": 2 * limits.MARKDOWN_DEPTH + 10})
    parser.enable("strikethrough").use(footnotes_plugin).use(blocks_plugin)
    parser.use(tags_plugin).use(rolls_plugin).use(spans_plugin).use(tooltips_plugin)
    parser.use(table_forms_plugin)
    parser.core.ruler.at("inline", _inline)
    parser.core.ruler.push("cells", _collect_cells)
    return parser.use(layout_plugin)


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
    state.env["line"] = line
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

    names = abbreviations_pattern(state.env)
    is_marked = (lambda text: _has_markup(text) or names.search(text)) if names else _has_markup
    tokens = []
    waiting = state.env["waiting"] = deque(_wanted(state.tokens))
    while waiting:
        token = waiting.popleft()
        line = token.map[0] if token.map else 0
        tokens.append(token)
        if token.type == "inline":
            if token.content[:4] in _TASKS and token.level > 2:
                token.content = _TASKS[token.content[:4]] + token.content[4:]
            token.children = _parse_inline(state, token.content, line)
        elif token.type == "html_block":
            token.children = filter_tags(list(split_html(token.content)), state.env, line)
            token.type, token.info = "inline", "html"
            if not any(t.content.strip() or t.attrs for t in token.children):
                token.type = "comment"
                token.content = restored(token.content, state.env["comments"])
        elif token.type == "callout_open" and token.content:
            tokens.append(block(token.content, line, title_of=token))
        elif token.type == "pipe_table":
            table = token.meta["table"]
            for row, cells in enumerate(table.rows):
                if is_marked("|".join(cells)):
                    tokens += [
                        block(cell, table.lines[row] - 1, cell=(table, row, column))
                        for column, cell in enumerate(cells)
                        if is_marked(cell)
                    ]
    state.tokens = tokens


def _wanted(tokens: list[Token]) -> Iterator[Token]:
    """The tokens, without the blocks marked "unwanted", such as a placeholder contents list."""
    unwanted = None
    for token in tokens:
        if unwanted:
            unwanted = None if token.meta.get("opening") is unwanted else unwanted
        elif token.meta.get("unwanted"):
            unwanted = token if token.nesting else None
        else:
            yield token


def _collect_cells(state: StateCore) -> None:
    """Hands cells back to their tables."""
    for token in state.tokens:
        if "cell" in token.meta:
            table, row, column = token.meta["cell"]
            table.marked[row, column] = token.children
    state.tokens = [token for token in state.tokens if "cell" not in token.meta]
