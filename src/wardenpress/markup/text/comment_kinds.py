"""How each tool opens and closes a comment, and HTML that a browser would not display."""

import re
from typing import NamedTuple


class CommentKind(NamedTuple):
    opening: str
    closing: str
    closing_as_typed: str


def liquid_tag(name: str) -> str:
    return rf"\{{%-?\s*+{name}\b[^{{}}]{{0,500}}%\}}"


_VALUE = r"""\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s"'<>]++)"""
_UNSEEN = r"(?:display\s*+:\s*+none|visibility\s*+:\s*+hidden)"
_NOT_DISPLAYED = (
    rf"""style\s*+=\s*+(?:"[^"<]{{0,300}}{_UNSEEN}[^"<]*+"|'[^'<]{{0,300}}{_UNSEEN}[^'<]*+'"""
    rf"|{_UNSEEN};?)"
)
# Other bare words make it text in angle brackets, such as `<a hidden door>`.
_ATTRIBUTE = rf"\s++(?:[\w:-]++{_VALUE}|(?:markdown|open|inert|data-[\w-]++)\b)"
KINDS = {
    "obsidian": CommentKind(r"(?!(?<=[0-9d])%%%(?!%))%%", r"%%(?:%(?!%))?", "%%"),
    "html": CommentKind("<!--(?!\ufdd0)", r"--!?>|(?<=<!--)-?>", "-->"),
    # A phone or a word processor turns two hyphens into a dash.
    "mistyped_html": CommentKind(r"<!(?:-?[—–]|- )|<(?: !|! )--", r"(?:--|[—–]-?)>", "-->"),
    "kramdown": CommentKind(
        r"\{::comment\b[^{}]{0,300}(?<!/)\}", r"\{:/(?:comment)?\}", "{:/comment}"
    ),
    "liquid": CommentKind(liquid_tag("comment"), liquid_tag("endcomment"), "{% endcomment %}"),
    "liquid_line": CommentKind(r"\{%-?\s*+#", r"%\}", "%}"),
    # Not `{#anchor}`, nor any other braces that close without a #.
    "jinja": CommentKind(r"\{#(?!\}|[^{}]{0,300}(?<!#)\})", r"#\}", "#}"),
    "shortcode": CommentKind(
        r"\{\{[<%]\s*+comment\s*+[>%]\}\}",
        r"\{\{[<%]\s*+/\s*+comment\s*+[>%]\}\}",
        "{{< /comment >}}",
    ),
    "go": CommentKind(r"\{\{-? ?/\*", r"\*/ ?-?\}\}", "*/}}"),
    # Not a block of code that only starts with a comment.
    "mdx": CommentKind(r"\{\s*+/\*(?!(?:[^*]|\*(?!/)){0,2000}+\*/\s*+[^/}])", r"\*/\s*+\}", "*/}"),
    "critic": CommentKind(r"\{>>", r"<<\}", "<<}"),
}
_ELEMENT = (
    rf"(?i:<(?P<name>[a-z][a-z0-9]*+)(?:{_ATTRIBUTE}){{0,20}}?"
    rf"\s++(?:hidden(?:{_VALUE})?|{_NOT_DISPLAYED})(?:{_ATTRIBUTE})*+\s*+/?>)"
)
# These end where their pattern does: a link definition that leads nowhere, and a tag with no body.
_DEFINITION = (
    r"(?<![^\s>])(?P<label>\[(?!\^)[^\[\]\n]{1,300}\]):[ \t]*+(?:#|<>|(?<=\[//\]:)|(?<=\[//\]: ))"
    r"(?:[ \t]*+\((?![^\n]*\))(?:[^\n)]|\n(?!\n)){0,2000}+\).*|[ \t]*+[(\"'].*|[ \t]*+$)"
    r"|(?<![^\s>])\[(?://|(?i:comment))\]:.*"
)
_BODILESS = r"\{\{[<%]\s*+comment\s[^{}]{1,2000}[>%]\}\}"
_OPENINGS = "|".join(
    [
        *(f"(?P<{name}>{kind.opening})" for name, kind in KINDS.items()),
        f"(?P<element>{_ELEMENT})|(?P<whole>{_DEFINITION}|{_BODILESS})",
        rf"(?P<program>^(?i:<(?P<language>script|style)(?:\s++[\w-]++{_VALUE})*+>))",
        f"(?P<raw>{liquid_tag('raw')})|(?P<endraw>{liquid_tag('endraw')})",
    ]
)
# Looking at the first character alone passes over plain text quickly.
OPENINGS = rf"(?=[%<{{\[])(?:{_OPENINGS})"
_SIGNS = ("%%", "<!", "< !", "{", "]:", "hidden", "display")
TEMPLATE_KINDS = ("liquid", "liquid_line", "jinja")
VOID_ELEMENTS = ("img", "input", "br", "hr")


def may_have_comments(text: str) -> bool:
    return any(map(text.casefold().__contains__, _SIGNS))


def comment_kind(mark: re.Match[str]) -> CommentKind:
    if name := (mark["name"] or mark["language"] or "").lower():
        return CommentKind(rf"(?i:<{name}[\s>])", rf"(?i:</{name}\s*>)", f"</{name}>")
    return KINDS[str(mark.lastgroup)]
