"""Leaves out what only another tool's plug-in could draw, such as a Dataview query."""

import re
from typing import Any

from wardenpress.codes import Code
from wardenpress.markup.problems import report
from wardenpress.markup.text.page_text import BlockParser, Edit, MarkFinder, PageText

_FENCES = re.compile(
    r"dataview(?:js)?|datacore\w*|query|tasks|base|leaflet|button|meta-bind[\w-]*|js-engine|mermaid"
    r"|encounter(?:-table)?|chart|timeline[\w-]*|tracker|randomness|text-mapper|compressed-json"
)
_CONTENTS = ("toc", "table-of-contents")
_MARKS = (
    r"(?P<code>(?:\$= |\$?= *+(?:this\.|dv\.|\[\[)|(?:INPUT|VIEW|BUTTON)\[)[^`\n]{0,500}`)"
    r"|(?<!\{)<%[^%]{1,2000}%>"
)
_HINT = "Plug-ins are not run. Put the text or a picture in the page."
_has_sign = re.compile(r"`(?:\$?=|INPUT|VIEW|BUTTON)|<%").search


def is_plugin_fence(info: str, line: int, follows_settings: bool, env: Any) -> bool:
    """Homebrewery starts a file with its settings and styles, each in a fence."""
    name = info.strip().partition(" ")[0].lower()
    if _FENCES.fullmatch(name) or (name == "css" and follows_settings):
        report(env, Code.LEFT_OUT, f"this {name} block is left out", line, _HINT)
        return True
    return name in ("metadata", *_CONTENTS)


def without_plugin_spans(page: PageText, parse: BlockParser, env: Any) -> PageText:
    if not ("`" in page.text or "<%" in page.text) or not _has_sign(page.text):
        return page
    finder, edits, position = MarkFinder(page, _MARKS, parse), [], 0
    while step := finder.next(position):
        mark, code = step
        start, position = mark.start() - bool(mark["code"]), mark.end()
        if (code == "code_inline" and page.text[start] == "`") if mark["code"] else not code:
            typed = " ".join(page.text[start:position].split())[:80]
            report(env, Code.LEFT_OUT, f"{typed} is left out", page.line_at(start), _HINT)
            edits.append(Edit(start, position, ""))
    return page.edited(edits)
