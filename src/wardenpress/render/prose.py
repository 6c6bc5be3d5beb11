"""A page's blocks to HTML."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from wardenpress.model.page import Page

if TYPE_CHECKING:
    from wardenpress.render.renderer import Renderer


def render_prose(renderer: Renderer, page: Page, anchor: str) -> str:
    html = []
    for token in page.tokens:
        if token.type == "inline":
            html.append(renderer.tokens(token.children or [], page.path))
        elif token.nesting and not token.hidden:
            html.append(f"<{token.tag}>" if token.nesting > 0 else f"</{token.tag}>")
        else:
            html.append(escape(token.content))
    return "".join(html)
