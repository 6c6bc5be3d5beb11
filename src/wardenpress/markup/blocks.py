"""Blocks beyond CommonMark: embeds, callouts, and directives.

A directive is a line meant for another tool, such as Jekyll's `{: .note }`. It is not shown.
"""

import re
from itertools import dropwhile, takewhile

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.markup.pipes import line_at, pipe_table
from wardenpress.markup.problems import report
from wardenpress.markup.spans import is_image, named_anchor

_EMBED = re.compile(r"!\[\[([^\[\]]+)\]\]")
_DIRECTIVE = re.compile(r"\{:[^{}]*\}|\^[A-Za-z0-9-]+|\[\[?_?(?i:toc)_?\]\]?|:::+")
_INDENTED = re.compile(r'(!!!|\?\?\?\+?|===[+!]?(?= ")) ([\w-]*)([^"]*)(?:"(.*)")?')
_FENCED = re.compile(r"(:::+) ?\{?\.?([\w-]+)\}?(.*)")
_QUOTED = re.compile(r"\[!([\w-]+)[^\]\n]*\]([-+]?)(.*)\n?")
_STYLED = re.compile(r"\.(note|tip|important|warning|highlight|new|info|danger|notice)\b")
_SPEECH = re.compile(r"(\[[^\]]+\]):\s*[^\s/#:.<]+\.*(?:\s.*)?")
_INTERRUPTS = ["paragraph", "reference", "blockquote"]


def blocks_plugin(parser: MarkdownIt) -> None:
    ruler = parser.block.ruler
    ruler.before("table", "too_deep", _too_deep)
    ruler.before("table", "pipe_table", pipe_table, {"alt": ["paragraph", "reference"]})
    ruler.after("fence", "marked_line", _marked_line, {"alt": _INTERRUPTS})
    ruler.at("reference", _reference)
    parser.core.ruler.after("block", "restyle", _apply_markers)


def _too_deep(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Shows over-nested blocks as a paragraph. markdown-it would drop the rest of the page."""
    if state.level < limits.MARKDOWN_DEPTH:
        return False
    message = f"lists and quotes may nest {limits.MARKDOWN_DEPTH // 2} deep"
    report(state.env, Code.TOO_LARGE, message, start, "What is deeper is shown as a paragraph.")
    return rules_block.paragraph(state, start, end, silent)


def _reference(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Reads `[Warden]: Hello` as a link definition only if something uses it; else it is speech."""
    speech = _SPEECH.fullmatch(line_at(state, start))
    if speech and speech[1].casefold() not in state.env["bracketed_twice"]():
        return False
    return rules_block.reference(state, start, end, silent)


def _marked_line(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    if state.src[state.bMarks[start] + state.tShift[start]] not in "!?=:{^[":
        return False
    if state.is_code_block(start):
        return False
    line = line_at(state, start)
    embed, directive = _EMBED.fullmatch(line), _DIRECTIVE.fullmatch(line)
    indented, fenced = _INDENTED.fullmatch(line), _FENCED.fullmatch(line)
    if embed and is_image(embed[1]):
        return False
    if indented and not (indented[4] or (indented[2].isascii() and indented[2][:1].isalpha())):
        return False
    if silent or not (embed or directive or indented or fenced):
        return bool(embed or directive or indented or fenced)
    state.line = start + 1
    if indented:
        mark, kind, words, title = indented.groups()
        words = "" if words.split()[:1] == ["inline"] else words.rstrip()
        _open_callout(state, start, kind, kind.capitalize() + words if title is None else title)
        state.tokens[-1].meta["folded"] = mark == "???"
        _fill_callout(state, start, end, 4)
    elif fenced:
        _open_callout(state, start, fenced[2], fenced[3].strip(" []"))
        last = _closing_fence(state, start, end)
        _fill_callout(state, start, last, 0)
    else:
        token = state.push("embed" if embed else "directive", "", 0)
        token.content, token.map = embed[1].strip() if embed else line, [start, start + 1]
    return True


def _open_callout(state: StateBlock, start: int, kind: str, title: str) -> None:
    token = state.push("callout_open", "div", 1)
    token.info, token.content, token.map = kind.lower(), title, [start, start + 1]


def _closing_fence(state: StateBlock, start: int, end: int) -> int:
    depth = 0
    for index in range(start, end):
        line = line_at(state, index)
        if line.startswith(":::"):
            depth += 1 if line.strip(":") else -1
        if not depth or (line and state.sCount[index] < state.blkIndent):
            return index
    return end


def _fill_callout(state: StateBlock, start: int, end: int, indent: int) -> None:
    before = state.blkIndent, state.lineMax
    state.blkIndent, state.lineMax = state.blkIndent + indent, end
    state.md.block.tokenize(state, start + 1, end)
    state.blkIndent, state.lineMax = before
    state.push("callout_close", "div", -1)


def _apply_markers(state: StateCore) -> None:
    """Turns marked quotes into callouts, and acts on Jekyll's `{: ...}` lines."""
    tokens = state.tokens
    opened: list[Token] = []
    for index, token in enumerate(tokens):
        if token.nesting > 0:
            opened.append(token)
        elif token.nesting < 0:
            token.meta["opening"] = opened.pop()
        if token.type == "blockquote_open" and tokens[index + 1].type == "paragraph_open":
            first = tokens[index + 2]
            if first.map and (mark := _QUOTED.match(first.content)):
                token.type, token.info = "callout_open", mark[1].lower()
                token.content = mark[3].strip() or mark[1].capitalize()
                token.meta["folded"] = mark[2] == "-"
                first.content, first.map = first.content[mark.end() :], [first.map[0] + 1, 0]
                tokens[index + 1].hidden = tokens[index + 3].hidden = not first.content
        elif token.type == "directive":
            _apply_directive(tokens, index)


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
    if token.content.replace(" ", "") == "{:toc}" and above and above.tag in ("ul", "ol"):
        # The list only holds the place of a contents list, which every page has anyway.
        above.meta["unwanted"] = True
        _drop_contents_frame(tokens, index, above)
    if (style := _STYLED.search(token.content)) and target.tag in ("p", "blockquote"):
        target.type, target.info, target.hidden = "callout_open", style[1], False
