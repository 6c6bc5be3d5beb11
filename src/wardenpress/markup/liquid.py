"""Resolves Jekyll's Liquid, Hugo's shortcodes and Obsidian's comments before parsing.

Nothing is ever run. Tags that stand for an address become that address, comments and includes are
removed, and anything else stays as typed. Every line keeps its number.
"""

import re
from collections.abc import Mapping
from typing import Any

from wardenpress.codes import Code
from wardenpress.markup.problems import report

_MARKS = re.compile(
    r"^[ \t>]*+(?P<fence>```+|~~~+)[^`\n]*$|(?P<ticks>`++)[^`\n]{1,500}(?P=ticks)"
    r"|\{\{[<%]\s*+(?P<shortcode>/?[\w/-]++)(?P<arguments>[^{}]{0,500}?)[>%]\}\}"
    r"|\{\{-?(?P<value>[^{}\n]{1,300}?)-?\}\}"
    r"|\{%-?\s*+(?P<tag>\w++)(?P<rest>[^{}]{0,500}?)-?%\}"
    r"|(?<!\S)(?P<comment>%%)",
    re.MULTILINE,
)
_ADDRESS = re.compile(r"""["']([^"']*)["']\s*\|\s*(?:relative_url|absolute_url|prepend:.*)""")
_ROOTS = ("site.baseurl", "site.url", "site.github.url", "base_url")
_SITE_DATA = re.compile(r"\b(?:site|page|include)\.\w")
_BLOCKS = ("for", "if", "unless", "case", "capture")
_BUILT_IN = (*_BLOCKS, "assign", "else", "elsif", "when", "set", "raw", "comment", "block")


def resolve_template_tags(text: str, front: Mapping[str, str], env: Any) -> str:
    if not any(mark in text for mark in ("{{", "{%", "%%")):
        return text
    parts, start, line = [], 0, 0
    unclosed: set[str] = set()

    def end_of(pattern: str, after: int) -> re.Match[str] | None:
        found = None if pattern in unclosed else re.compile(pattern, re.M).search(text, after)
        if not found:
            unclosed.add(pattern)
        return found

    while mark := _MARKS.search(text, start):
        line += text.count("\n", start, mark.start())
        end, shown = mark.end(), None
        tag, rest = mark["tag"], (mark["rest"] or "").strip()
        if mark["fence"]:
            closing = end_of(rf"^[ \t>]*+{mark['fence']}+[ \t]*$", end)
            end = closing.end() if closing else len(text)
        elif mark["shortcode"]:
            is_address = mark["shortcode"] in ("ref", "relref")
            shown = mark["arguments"].strip("\"' ").replace(" ", "%20") * is_address
        elif mark["value"]:
            shown = _value(mark["value"].strip(), front)
        elif mark["comment"] and (closing := end_of("%%", end)):
            end, shown = closing.end(), ""
        elif tag in ("raw", "comment") and (closing := end_of(_tag(f"end{tag}"), end)):
            end, shown = closing.end(), text[end : closing.start()] if tag == "raw" else ""
        elif tag in ("link", "post_url"):
            shown = "/" + rest.strip("\"'/").replace(" ", "%20")
        elif tag in ("highlight", "endhighlight"):
            shown = "```"
        elif tag in ("include", "include_relative") or (tag and _SITE_DATA.search(rest)):
            end, shown = _block_end(text, tag, end), ""
            hint = "Liquid is not run. Put the text itself in the page."
            report(env, Code.LEFT_OUT, f"{{% {tag} {rest} %}} is left out", line, hint)
        elif tag and front and tag.removeprefix("end") not in _BUILT_IN:
            # A plugin's tag. What it was given is the best guess at what it showed.
            shown = rest.strip("\"'")
        typed = text[mark.start() : end]
        shown = typed if shown is None else shown
        parts += [text[start : mark.start()], shown, "\n" * (typed.count("\n") - shown.count("\n"))]
        start, line = end, line + typed.count("\n")
    return "".join(parts) + text[start:]


def _tag(name: str) -> str:
    return rf"\{{%-?\s*{name}\b[^{{}}]*%\}}"


def _block_end(text: str, tag: str, start: int) -> int:
    depth = 1
    if tag in _BLOCKS:
        for mark in re.compile(_tag(f"(end)?{tag}")).finditer(text, start, start + 20_000):
            depth += -1 if mark[1] else 1
            if not depth:
                return mark.end()
    return start


def _value(expression: str, front: Mapping[str, str]) -> str | None:
    if address := _ADDRESS.fullmatch(expression):
        return "/" + address[1].lstrip("/").replace(" ", "%20")
    if expression in _ROOTS:
        return ""
    known = front.get(expression.removeprefix("page.")) if expression.startswith("page.") else None
    return known and " ".join(known.split())[:300]
