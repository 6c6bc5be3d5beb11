"""Blocks beyond CommonMark: embeds, callouts, and directives.

A directive is a line meant for another tool, such as Jekyll's `{: .note }`. It is not shown.
"""

import re
from itertools import dropwhile, takewhile

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.markup.callouts import callout, fenced_callout
from wardenpress.markup.problems import report
from wardenpress.markup.spans import BRACED_ATTRIBUTES, is_image, named_anchor
from wardenpress.markup.tables.pipes import line_at, pipe_table
from wardenpress.markup.text.plugins import is_plugin_fence

_EMBED = re.compile(r"!\[\[([^\[\]]+)\]\]")
_DIRECTIVE = re.compile(rf"{BRACED_ATTRIBUTES}|\^[A-Za-z0-9-]+|\[\[?_?(?i:toc)_?\]\]?|:::+")
_QUOTED = re.compile(r"\[!([\w-]+)[^\]\n]*\]([-+]?)(.*)\n?")
_TIPS = {"!> ": "important", "?> ": "tip"}
"""Docsify starts a paragraph with these."""
_STYLED = re.compile(r"\.(note|tip|important|warning|highlight|new|info|danger|notice)\b")
_NOT_DISPLAYED = re.compile(r"[\s:]\.d-none\s*\}|[\s:]\.?hidden\b(?!-)|display: *none")
_SPEECH = re.compile(r"(\[[^\]]+\]):\s*+(?!\S*(?:[/#<]|\.[a-z]|:\S)).*")
_INTERRUPTS = ["paragraph", "reference", "blockquote"]


def blocks_plugin(parser: MarkdownIt) -> None:
    ruler = parser.block.ruler
    ruler.before("table", "too_deep", _too_deep)
    ruler.before("table", "pipe_table", pipe_table, {"alt": ["paragraph", "reference"]})
    ruler.after("fence", "marked_line", _marked_line, {"alt": _INTERRUPTS})
    ruler.after("fence", "callout", callout, {"alt": _INTERRUPTS})
    ruler.before("fence", "fenced_callout", fenced_callout)
    _add_definition_lists(parser)
    ruler.at("reference", _reference)
    parser.core.ruler.after("block", "restyle", _apply_markers)


def _add_definition_lists(parser: MarkdownIt) -> None:
    """Only with colons: `~ Name` signs a quotation, and `: Title` above a table is its caption."""
    ruler = parser.use(deflist_plugin).block.ruler
    deflist = ruler.getRules("")[ruler.get_active_rules().index("deflist")]

    def rule(state: StateBlock, start: int, end: int, silent: bool) -> bool:
        first = start if silent else state.skipEmptyLines(start + 1)
        if first >= end or not line_at(state, first).startswith(":"):
            return False
        after = state.skipEmptyLines(first + 1)
        is_caption = first > start + 1 and after < end and pipe_table(state, after, end, True)
        return not is_caption and deflist(state, start, end, silent)

    ruler.at("deflist", rule, {"alt": _INTERRUPTS})


def _too_deep(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Shows over-nested blocks as a paragraph. markdown-it would drop the rest of the page."""
    if not state.level:
        return False
    depths = state.env.setdefault("depths", {0: 0})
    if (opening := state.tokens[-1]).nesting > 0:
        # An item is two of the parser's levels within what holds its list.
        depths[state.level] = depths.get(state.level - 1 - (opening.tag in ("li", "dd")), 0) + 1
    if depths.get(state.level, 0) <= limits.MARKDOWN_DEPTH:
        return False
    message = f"lists and quotes may nest {limits.MARKDOWN_DEPTH} deep"
    report(state.env, Code.TOO_LARGE, message, start, "What is deeper is shown as a paragraph.")
    return rules_block.paragraph(state, start, end, silent)


def _reference(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Reads `[Warden]: Hello` as a link definition only if something uses it; else it is speech."""
    speech = _SPEECH.fullmatch(line_at(state, start))
    if speech and speech[1].casefold() not in state.env["used_labels"]():
        return False
    return rules_block.reference(state, start, end, silent)


def _marked_line(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if state.src[state.bMarks[start] + state.tShift[start]] not in "!:{^[":
        return False
    if state.is_code_block(start):
        return False
    line = line_at(state, start)
    embed, directive = _EMBED.fullmatch(line), _DIRECTIVE.fullmatch(line)
    if not (embed or directive) or (embed and is_image(embed[1])):
        return False
    if not silent:
        state.line = start + 1
        token = state.push("embed" if embed else "directive", "", 0)
        token.content, token.map = embed[1].strip() if embed else line, [start, start + 1]
    return True


def _apply_markers(state: StateCore) -> None:
    """Turns marked quotes into callouts, and acts on Jekyll's `{: ...}` lines."""
    tokens = state.tokens
    opened: list[Token] = []
    for index, token in enumerate(tokens):
        if token.nesting > 0:
            opened.append(token)
        elif token.nesting < 0:
            token.meta["opening"] = opened.pop()
        if token.type == "blockquote_open" and _starts_with_text(tokens[index + 1]):
            first = tokens[index + 2]
            if first.map and (mark := _QUOTED.match(first.content)):
                if tokens[index + 1].type == "heading_open":
                    _undo_heading(tokens, index + 1, keeps_rule=mark.end() < len(first.content))
                token.type, token.info = "callout_open", mark[1].lower()
                token.content = mark[3].strip() or mark[1].capitalize()
                token.meta["folded"] = mark[2] == "-"
                first.content, first.map = first.content[mark.end() :], [first.map[0] + 1, 0]
                tokens[index + 1].hidden = tokens[index + 3].hidden = not first.content
        elif token.type == "paragraph_open" and (kind := _TIPS.get(tokens[index + 1].content[:3])):
            token.type, token.info, token.hidden = "callout_open", kind, False
            tokens[index + 1].content = tokens[index + 1].content[3:]
        elif token.type == "directive":
            _apply_directive(tokens, index)
        elif token.type == "fence" and token.info and token.map:
            follows_settings = bool(index) and tokens[index - 1].info == "metadata"
            if is_plugin_fence(token.info, token.map[0], follows_settings, state.env):
                token.meta["unwanted"] = True


def _starts_with_text(token: Token) -> bool:
    """A rule under a callout's first lines makes them look like a heading."""
    return token.type == "paragraph_open" or (
        token.type == "heading_open" and "#" not in token.markup
    )


def _undo_heading(tokens: list[Token], index: int, keeps_rule: bool) -> None:
    for token, kind in ((tokens[index], "paragraph_open"), (tokens[index + 2], "paragraph_close")):
        token.type, token.tag = kind, "p"
    if keeps_rule:
        tokens.insert(index + 3, Token("hr", "hr", 0, level=tokens[index].level))


def _drop_contents_frame(tokens: list[Token], index: int, contents: Token) -> None:
    """Removes the heading or <details> around a contents list. Anchors in <details> stay."""
    near = tokens[max(index - 20, 0) : index]
    before = list(takewhile(lambda token: token is not contents, near))[-4:]
    blocks = [token for token in before if token.type != "directive"]
    after = tokens[index + 1 : index + 2]
    if before and ".no_toc" in before[-1].content and blocks and "opening" in blocks[-1].meta:
        blocks[-1].meta["opening"].meta["unwanted"] = blocks[-1].type == "heading_close"
    elif after and after[0].content.strip() == "</details>":
        frame = list(dropwhile(lambda token: not token.content.startswith("<details"), blocks))
        for token in (
            (*frame, *after) if frame and all(t.type == "html_block" for t in frame) else ()
        ):
            names = re.findall(r' id="[^"<>]*"', token.content)
            token.content = "".join(f"<span{name}></span>" for name in names)


def _apply_directive(tokens: list[Token], index: int) -> None:
    """Applies a directive's anchor or style to the block above it, or else to the one below."""
    token = tokens[index]
    above = tokens[index - 1].meta.get("opening") if index else None
    if above and above.map and token.map and above.map[1] < token.map[0]:
        above = None
    target = above or next(iter(tokens[index + 1 : index + 2]), token)
    if anchor := token.content if token.content[0] == "^" else named_anchor(token.content):
        (target if target.type == "heading_open" else token).attrs["id"] = anchor
    if token.content[0] == "^" and index and (named := tokens[index - 1].meta.get("opening")):
        named.meta["block_id"] = token.content
    if token.content.replace(" ", "") == "{:toc}" and above and above.tag in ("ul", "ol"):
        # The list only holds the place of a contents list, which every page has anyway.
        above.meta["unwanted"] = True
        _drop_contents_frame(tokens, index, above)
    if _NOT_DISPLAYED.search(token.content) and target.nesting >= 0:
        target.meta["unwanted"] = True
    if (style := _STYLED.search(token.content)) and target.tag in ("p", "blockquote"):
        target.type, target.info, target.hidden = "callout_open", style[1], False
