"""Writes a page's inline tokens as cell Markdown: no raw HTML, wikilinks or footnotes."""

import re
from collections.abc import Iterable
from urllib.parse import quote

from markdown_it.token import Token

from wardenpress.markup.cells import plain_tokens

_SPECIAL = re.compile(r"[*_`\[\]\\<~]|&(?=#?\w+;)|\((?=\()|!\Z")
_EMPHASIS = {"strong": "**", "em": "*", "s": "~~"}


def cell_markdown(tokens: Iterable[Token]) -> str:
    parts = []
    address = ""
    for token in tokens:
        if token.type == "text":
            parts.append(escape_cell(token.content.replace("\n", " ")))
        elif token.type in ("dice", "roll"):
            parts.append(
                token.content if token.type == "dice" else f"(({escape_cell(token.content)}))"
            )
        elif token.type == "code_inline":
            parts.append(f"{token.markup} {token.content} {token.markup}")
        elif token.type == "link_open":
            address = _address(token.attrs["href"])
            parts.append("[")
        elif token.type == "link_close":
            parts.append(f"]({address})")
        elif token.type == "image":
            text = plain_tokens(token.children) if token.children else token.content
            parts.append(f"![{escape_cell(text)}]({_address(token.attrs['src'])})")
        elif token.type == "hardbreak":
            parts.append("\n")
        elif token.type == "softbreak" or token.tag in ("p", "li", "div"):
            parts.append(" ")
        elif token.nesting:
            parts.append(_EMPHASIS.get(token.tag, ""))
    return "".join(parts).strip()


def escape_cell(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def _address(href: object) -> str:
    return quote(str(href), safe="/#?&=:%+@,;~", errors="replace")
