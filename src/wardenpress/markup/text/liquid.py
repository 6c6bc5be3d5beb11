"""Resolves Jekyll's Liquid and Hugo's shortcodes before parsing.

Nothing is ever run. What stands for an address, an image or a known value becomes that. What only
the old tool could fill in is left out with a warning, and other text in braces stays as typed.
"""

import re
from collections.abc import Iterator, Mapping
from html import escape
from typing import Any

from wardenpress.codes import Code
from wardenpress.markup.problems import report
from wardenpress.markup.text.comment_kinds import liquid_tag
from wardenpress.markup.text.page_text import BlockParser, Edit, MarkFinder, PageText

_MARKS = (
    r"\{\{[<%]\s*+(?P<shortcode>/?[\w/-]++)(?P<arguments>[^{}]{0,2000}?)/?[>%]\}\}"
    r"|\{\{-?(?P<value>[^{}\n]{1,300}?)-?\}\}"
    r"|\{%-?\s*+(?P<tag>\w++)(?P<rest>(?:[^{}]|\{\{[^{}]{0,300}\}\}){0,2000}?)-?%\}"
    r'|(?P<snippet>--8<-- +"[^"\n]{1,300}")'
)
_ADDRESS = re.compile(r"""["']([^"']*)["']\s*\|\s*(?:relative_url|absolute_url|prepend:.*)""")
_ROOTS = ("site.baseurl", "site.url", "site.github.url", "base_url")
_SITE_DATA = re.compile(r"\b(?:site|page|include|layout|paginator|config)\.\w|^content$")
_ASSIGNMENT = re.compile(r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(-?[0-9.]+))""")
_ARGUMENT = re.compile(r"""(\w+)=(?:"([^"]*)"|'([^']*)'|`([^`]*)`|(\S+))""")
_BLOCKS = ("for", "if", "unless", "case", "capture", "tablerow", "macro")
_ALWAYS_TAGS = (
    "include",
    "include_relative",
    "include_cached",
    "render",
    "liquid",
    "assign",
    "set",
)
_LONGEST_VALUE = 300
_HINT = "Templates are not run. Put the text itself in the page."


def resolve_template_tags(
    page: PageText, parse: BlockParser, front: Mapping[str, str], env: Any
) -> PageText:
    if not any(mark in page.text for mark in ("{{", "{%", "--8<--")):
        return page
    return page.edited(_Resolver(page, front, env).edits(MarkFinder(page, _MARKS, parse)))


class _Resolver:
    def __init__(self, page: PageText, front: Mapping[str, str], env: Any) -> None:
        self.page, self.env = page, env
        self.is_template = bool(front)
        self.values = {f"page.{key}": value for key, value in front.items()}
        self.unclosed: set[str] = set()

    def edits(self, finder: MarkFinder) -> Iterator[Edit]:
        position, is_raw = 0, False
        while step := finder.next(position):
            mark, code = step
            position, tag = mark.end(), mark["tag"]
            if is_raw:
                is_raw = tag != "endraw"
                shown = None if is_raw else ""
            elif code in ("fence", "code_inline"):
                continue
            elif tag == "raw" and self._block_end(tag, position):
                is_raw, shown = True, ""
            elif tag in _BLOCKS and (end := self._block_end(tag, position)):
                lines = f"as far as line {self.page.line_at(end - 1) + 1}"
                position, shown = end, self._left_out(mark, f"is left out, {lines}")
                finder.pass_over(mark.start(), end)
            else:
                shown = self._shown(mark)
            if shown is not None:
                yield Edit(mark.start(), position, shown)

    def _shown(self, mark: re.Match[str]) -> str | None:
        """What takes a mark's place; None leaves it as typed."""
        if mark["shortcode"]:
            return self._shortcode(mark)
        if mark["value"]:
            return self._value(mark)
        return self._tag(mark) if mark["tag"] else self._left_out(mark)

    def _value(self, mark: re.Match[str]) -> str | None:
        expression = mark["value"].strip()
        if address := _ADDRESS.fullmatch(expression):
            return self._from_root(address[1], mark)
        if expression in _ROOTS:
            return ""
        if known := self.values.get(expression):
            return " ".join(known.split())[:_LONGEST_VALUE]
        if expression in self.values or _SITE_DATA.search(expression):
            return self._left_out(mark)
        self._left_out(mark, "is not filled in, and is shown as typed")
        return None

    def _tag(self, mark: re.Match[str]) -> str | None:
        tag, rest = mark["tag"], mark["rest"].strip()
        if tag in ("link", "post_url"):
            folder = "_posts/" * (tag == "post_url")
            return self._from_root(folder + rest.strip("\"'/"), mark)
        if tag in ("highlight", "endhighlight"):
            return "```"
        if tag in ("assign", "set"):
            literal = _ASSIGNMENT.fullmatch(rest)
            self.values[rest.partition("=")[0].strip()] = "".join(
                literal.groups("")[1:] if literal else ()
            )
            if literal:
                return ""
        if tag in _ALWAYS_TAGS or _SITE_DATA.search(rest):
            return self._left_out(mark)
        if not self.is_template:
            self._left_out(mark, "is not run, and is shown as typed")
            return None
        if tag.startswith("end"):
            return ""
        if _ARGUMENT.match(rest):
            return self._left_out(mark)
        # A plugin's tag. What it was given is the best guess at what it showed.
        self._left_out(mark, "is not run, and only its words are shown")
        return rest.strip("\"'")

    def _shortcode(self, mark: re.Match[str]) -> str:
        name, arguments = mark["shortcode"], mark["arguments"].strip()
        named = {key: "".join(value) for key, *value in _ARGUMENT.findall(arguments)}
        if name in ("ref", "relref"):
            return named.get("path", arguments.strip("\"'")).replace(" ", "%20")
        if name in ("highlight", "/highlight"):
            return "```"
        if name in ("figure", "img", "image") and "src" in named:
            return _figure(named)
        if name == "param" and (known := self.values.get("page." + arguments.strip("\"'").lower())):
            return " ".join(known.split())[:_LONGEST_VALUE]
        is_closing = name.startswith("/") and not arguments.startswith("*")
        return "" if is_closing else self._left_out(mark)

    def _from_root(self, path: str, mark: re.Match[str]) -> str:
        # After a slash of the author's, a second would make the address that of another site.
        has_slash = self.page.text[mark.start() - 1 : mark.start()] == "/"
        return "/" * (not has_slash) + path.lstrip("/").replace(" ", "%20")

    def _block_end(self, tag: str, start: int) -> int:
        """Where the matching end tag ends, or 0."""
        depth = 1
        marks = re.compile(liquid_tag(f"(end)?{tag}")).finditer(self.page.text, start)
        for mark in () if tag in self.unclosed else marks:
            depth += -1 if mark[1] else 1
            if not depth:
                return mark.end()
        self.unclosed.add(tag)
        return 0

    def _left_out(self, mark: re.Match[str], what: str = "is left out") -> str:
        message = f"{' '.join(mark[0].split())[:_LONGEST_VALUE]} {what}"
        report(self.env, Code.LEFT_OUT, message, self.page.line_at(mark.start()), _HINT)
        return ""


def _figure(named: Mapping[str, str]) -> str:
    shown = {"alt": named.get("caption", ""), **named}
    attributes = "".join(
        f' {key}="{escape(" ".join(shown[key].split()))}"'
        for key in ("src", "alt", "width")
        if key in shown
    )
    image = f"<img{attributes}>"
    if "link" in named:
        image = f'<a href="{escape(named["link"])}">{image}</a>'
    words = " — ".join(named[key] for key in ("title", "caption", "attr") if named.get(key))
    return f"{image}<br>{' '.join(words.split())}" if words else image
