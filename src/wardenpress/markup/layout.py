"""Layout markup: placed pictures, page breaks, stat blocks, read-aloud boxes and columns.

A picture that stands apart from the text gets `place` in its `attrs`, and a comment that breaks the
page gets `page_break` in its `meta`. What cannot be honoured where it stands is reported.
"""

import re
from difflib import get_close_matches
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from wardenpress.codes import Code
from wardenpress.markup.placing import place_picture
from wardenpress.markup.problems import report

BOXES = ("statblock", "read-aloud", "columns")
FENCED_STATS = "statblock-fence"
"""The kind of box that a `statblock` fence is rewritten as."""
_BOX_SPELLINGS = {"stat-block": "statblock", "readaloud": "read-aloud"}
is_page_break = re.compile(r"(?i)\s*<!--\s*(?:page[-_ ]?break|new[-_ ]?page)\s*-->\s*").fullmatch
_BREAK_HINT = "Put <!-- page-break --> on a line of its own, outside any list, table or box."


def layout_plugin(parser: MarkdownIt) -> None:
    parser.core.ruler.after("inline", "layout", _read_layout)


def report_unused_breaks(tokens: list[Token], env: Any) -> None:
    """`env` has the line of every page break that was typed."""
    used = {token.map[0] for token in tokens if token.map and "page_break" in token.meta}
    for line in env["page_breaks"]:
        if line not in used:
            report(env, Code.BAD_LAYOUT, "a page cannot break here", line, _BREAK_HINT)


def _read_layout(state: StateCore) -> None:
    tokens, env = state.tokens, state.env
    opened: list[Token] = []
    for index, token in enumerate(tokens):
        if token.type == "callout_open":
            _read_box(token, opened, env)
        elif token.type == "comment" and not opened and is_page_break(token.content):
            token.meta["page_break"] = True
        elif token.type == "inline":
            after = tokens[index + 2 : index + 3]
            _read_pictures(token, opened, after[0] if after else None, env)
        if token.nesting > 0:
            opened.append(token)
        elif token.nesting < 0:
            opened.pop()


def _read_box(box: Token, opened: list[Token], env: Any) -> None:
    box.info = kind = _BOX_SPELLINGS.get(box.info, box.info)
    if kind not in BOXES:
        if near := get_close_matches(kind, BOXES, 1, 0.8):
            _report(env, box, f"'{kind}' is shown as a plain callout", f"Did you mean {near[0]}?")
        return
    if box.meta.get("unclosed"):
        message = f"this :::{kind} is never closed, so it takes in all that follows"
        _report(env, box, message, "End it with ::: on a line of its own.")
    if kind == "columns" and any(each.info == kind for each in opened):
        _report(env, box, "columns cannot be divided again", "Close the first :::columns.")
    elif kind == "columns" and box.content.isdigit():
        _report(env, box, "there are always two columns", "Remove the number, which is shown.")


def _read_pictures(inline: Token, opened: list[Token], after: Token | None, env: Any) -> None:
    """`after` is the block that follows the text's own."""
    children = inline.children or []
    images = [child for child in children if child.type == "image"]
    if not images:
        return
    in_paragraph = bool(opened) and opened[-1].type == "paragraph_open"
    can_stand_apart = (in_paragraph or inline.info == "html") and "cell" not in inline.meta
    has_text = any(each.content.strip() for each in children if each.type != "image")
    is_alone = in_paragraph and len(images) == 1 and not has_text
    # Jekyll's attribute list may stand on the line below.
    is_next = after and after.map and inline.map and after.map[0] == inline.map[-1]
    if is_alone and is_next and after and after.type == "directive":
        images[0].meta["attributes"] = after.content
    for image in images:
        line = (inline.map or [0])[0] + inline.content.count("\n", 0, (image.map or [0])[0])
        place_picture(image, image.meta.pop("attributes", ""), env, line)
        place = image.attrs.get("place")
        if place and not can_stand_apart:
            del image.attrs["place"]
            message = f"a picture in a heading or a table cannot be .{place}"
            report(env, Code.BAD_LAYOUT, message, line, "Give it a paragraph of its own.")
        elif place == "full" and len(opened) > 1:
            image.attrs["place"] = "wide"
            message = "a picture in a list or a box cannot have a page to itself"
            report(env, Code.BAD_LAYOUT, message, line, "It is set wide. Move it out.")
        elif not place and can_stand_apart and "caption" in image.attrs:
            image.attrs["place"] = "center"
        if "place" in image.attrs:
            # Markdown's own title is otherwise a tooltip, which paper cannot show.
            image.attrs.setdefault("caption", image.attrs.pop("title", ""))
        elif "caption" in image.attrs:
            message = "a picture in a heading or a table has no caption"
            report(env, Code.BAD_LAYOUT, message, line, "Give it a paragraph of its own.")
        if place == "full" and image.attrs.pop("width", ""):
            report(env, Code.BAD_LAYOUT, "a .full picture has no width", line, "Remove it.")


def _report(env: Any, token: Token, message: str, hint: str) -> None:
    report(env, Code.BAD_LAYOUT, message, (token.map or [0])[0], hint)
