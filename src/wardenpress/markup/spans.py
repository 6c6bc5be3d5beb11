"""Inline markup from other tools: wikilinks, highlights, attribute lists and block names."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from wardenpress.codes import Code
from wardenpress.markup.placing import PLACES
from wardenpress.markup.problems import report

_WIKILINK = re.compile(r"(!?)\[\[([^\[\]|\n]{1,300})(?:\|([^\[\]\n]{0,300}))?\]\](?!\()")
_IMAGE = re.compile(
    r"\.(?:png|jpe?g|gif|svg|webp|avif|bmp|excalidraw(?:\.md)?)\s*(?:\||$)", re.IGNORECASE
)
_ATTRIBUTE = r"""(?:[.#][^\W\d][\w:.-]*|[\w-]+=(?:"[^"\n]*"|'[^'\n]*'|[\w%]+(?:\.\w+%?)?))"""
BRACED_ATTRIBUTES = r"\{:(?! *\w+[,;!?]? \w[\w,;!?' ]{0,300}\.?\})[^{}\n]{0,300}\}"
"""kramdown's `{: .note }`, but not a run of plain words."""
_ATTRIBUTES = re.compile(rf"{BRACED_ATTRIBUTES}|\{{ ?{_ATTRIBUTE}(?: +{_ATTRIBUTE})* ?\}}")
_PLACE = re.compile(rf"\.(?:{'|'.join(PLACES)})(?![\w-])")
_ANCHOR = re.compile(r"[{:\s]#([\w:.-]+)")
# A short number after the mark is a power, as in `x ^2`.
_BLOCK_NAME = re.compile(r"(?<=\s)\^(?![0-9-]{1,5}\Z|-)[A-Za-z0-9-]+\Z")
_HIGHLIGHT = re.compile(r"(?<![=\w])==(?=[^\s=])([^=\n]{1,1000})(?<=\S)==(?![=\w])")
_ICON = re.compile(r":(?:material|fontawesome|octicons|simple)-[a-z0-9-]+:")


def spans_plugin(parser: MarkdownIt) -> None:
    parser.inline.ruler.before("link", "wikilink", wikilink)
    parser.inline.ruler.push("highlight", _highlight)
    parser.inline.ruler.push("directive", _directive)
    # Rolls are tokens of their own by now, and escaped brackets still are.
    parser.core.ruler.before("text_join", "unclosed_rolls", _report_unclosed_rolls)


def is_image(name: str) -> bool:
    return bool(_IMAGE.search(name))


def named_anchor(attributes: str) -> str:
    """The `#name` in `{: #name .class }`."""
    found = _ANCHOR.search(attributes)
    return found[1] if found else ""


def wikilink(state: StateInline, silent: bool) -> bool:
    """Its address keeps the double brackets, since it is looked up by name and not by path."""
    match = _WIKILINK.match(state.src, state.pos, state.posMax)
    if not match or state.linkLevel or not match[2].strip():
        return False
    name, label = match[2].strip(), (match[3] or "").strip()
    if not silent and match[1] and is_image(name):
        token = state.push("image", "img", 0)
        token.attrs["src"] = f"[[{name}]]"
        if size := re.fullmatch(r"([0-9]{1,4})(?:x[0-9]+)?", label):
            token.attrs["width"] = size[1]
        token.content = "" if size else label
    elif not silent:
        link = state.push("link_open", "a", 1)
        link.attrs["href"] = f"[[{name}]]"
        if not label:
            # Nobody chose these words, so a secret's folder and heading must not stay in them.
            page = name.partition("#")[0].rpartition("/")[2]
            link.meta["words_if_cut"] = "" if match[1] else page or wikilink_text(name)
        state.push("text", "", 0).content = label or wikilink_text(name)
        state.push("link_close", "a", -1)
    state.pos = match.end()
    return True


def wikilink_text(name: str) -> str:
    return " › ".join(part for part in name.partition("^")[0].split("#") if part) or name


def _highlight(state: StateInline, silent: bool) -> bool:
    if silent or not (match := _HIGHLIGHT.match(state.src, state.pos, state.posMax)):
        return False
    end = state.posMax
    state.push("mark_open", "mark", 1)
    state.pos, state.posMax = match.span(1)
    state.md.inline.tokenize(state)
    state.push("mark_close", "mark", -1)
    state.pos, state.posMax = match.end(), end
    return True


def _directive(state: StateInline, silent: bool) -> bool:
    pattern = {"{": _ATTRIBUTES, "^": _BLOCK_NAME, ":": _ICON}.get(state.src[state.pos])
    match = pattern and pattern.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    # Without a colon, `{...}` may be ordinary text. It counts as attributes only straight after a
    # link or styled text, or as a class or id that ends the block.
    is_bare = pattern is _ATTRIBUTES and match[0][1] != ":"
    ends_block = match.end() == len(state.src) and match[0].strip("{ ")[0] in ".#"
    follows_mark = state.src[state.pos - 1 : state.pos] in (")", "]", "*", "`")
    image = _image_before(state) if pattern is _ATTRIBUTES else None
    if is_bare and not (ends_block or follows_mark or image):
        return False
    if not silent:
        if image:
            image.meta["attributes"] = image.meta.get("attributes", "") + match[0]
        elif is_bare and (place := _PLACE.search(match[0])):
            message = f"'{place[0]}' follows no picture, so it does nothing"
            hint = "Put it straight after one: ![A ghoul](ghoul.png){.right}"
            line = state.env["line"] + state.src.count("\n", 0, state.pos)
            report(state.env, Code.BAD_LAYOUT, message, line, hint)
        if anchor := match[0] if pattern is _BLOCK_NAME else named_anchor(match[0]):
            state.push("anchor", "", 0).attrs["id"] = anchor
    state.pos = match.end()
    return True


def _image_before(state: StateInline) -> Token | None:
    """One that only spaces, a line's end or the end of its link part from this place."""
    last = [each for each in state.tokens[-3:] if each.type not in ("softbreak", "link_close")][-1:]
    return last[0] if last and last[0].type == "image" and not state.pending.strip() else None


def _report_unclosed_rolls(state: StateCore) -> None:
    for block in state.tokens:
        if not block.children or "((" not in block.content:
            continue
        text = "".join(token.content if token.type == "text" else " " for token in block.children)
        opened: list[int] = []
        for bracket in re.finditer("[()]", text):
            if bracket[0] == "(":
                opened.append(bracket.start())
            elif opened:
                opened.pop()
        if (start := next((at for at in opened if text.startswith("((", at)), None)) is not None:
            typed = " ".join(text[start : start + 40].split()[:3])
            above = block.content.count("\n", 0, max(block.content.find(typed.split()[0]), 0))
            message = f"'{typed}' opens a roll that is never closed, so it is shown as text"
            hint = r"End the roll with )), or write \(( for plain brackets."
            report(state.env, Code.BAD_DICE, message, (block.map or [0])[0] + above, hint)
