"""A page's blocks to HTML."""

import re
from html import escape
from itertools import groupby

from markdown_it.token import Token

from wardenpress.markup.layout import BOXES
from wardenpress.markup.spans import wikilink_text
from wardenpress.markup.tables.pipes import PipeTable
from wardenpress.markup.text.secret_marks import is_secret_name
from wardenpress.model.maps.contents import embedded_map
from wardenpress.model.page import Page, Place
from wardenpress.model.project.embedded_notes import EmbeddedNotes, Note, embedded_table
from wardenpress.model.rolls.rows import scope_at
from wardenpress.model.rolls.scope import Scope
from wardenpress.render.cleaning import Tag, clean
from wardenpress.render.maps.figure import map_figure
from wardenpress.render.prose_table import Places, place_attributes, table_html
from wardenpress.render.secret_marks import secret_tag
from wardenpress.render.text import TextRenderer


def render_prose(renderer: TextRenderer, page: Page, anchor: str) -> str:
    tokens = page.section(anchor) if anchor else page.tokens
    whole = Note(page, tokens, ((page.path, ""),))
    return _Writer(renderer, whole, EmbeddedNotes(renderer.library), not anchor).blocks(tokens)


class _Picture(str):
    """The HTML of a picture that stands apart from the text."""


class _WrappedPicture(_Picture):
    """One that the text runs round."""


class _Writer:
    def __init__(
        self, renderer: TextRenderer, note: Note, notes: EmbeddedNotes, is_whole: bool = False
    ) -> None:
        self.renderer = renderer
        self.page, self.chain = note.page, note.chain
        self.notes = notes
        self.is_whole = is_whole
        self.is_embedded = len(note.chain) > 1

    def _anchor(self, name: str) -> str:
        """An embedded note has none, since they could clash with those of the page."""
        return "" if self.is_embedded else f'<span id="{escape(name)}"></span>'

    def blocks(self, tokens: list[Token]) -> str:
        # Each open block gathers its own parts, so that raw HTML cannot reach outside it.
        stack: list[tuple[Token | None, list[str]]] = [(None, [])]
        remaining = iter(tokens)
        for token in remaining:
            if fenced := token.meta.get("stat_block"):
                next(each for each in remaining if each.meta.get("opening") is token)
                html = self.renderer.fenced_entry(fenced.entry, self.blocks(fenced.text))
                stack[-1][1].append(html)
            elif token.nesting > 0:
                stack.append((token, []))
            elif token.nesting < 0:
                opening, parts = stack.pop()
                assert opening
                # Columns are never divided again. The check has warned of it.
                is_nested = _is_columns(opening) and any(_is_columns(t) for t, _ in stack)
                stack[-1][1].append(self._join(parts) if is_nested else self._close(opening, parts))
            elif token.type != "inline":
                stack[-1][1].append(self._leaf(token))
            elif callout := token.meta.get("title_of"):
                tag = "summary" if callout.meta.get("folded") else "p"
                title = self._callout_title(callout) or self._join(
                    self._inline(token.children or [])
                )
                if is_secret_name(callout.info):
                    title = str(secret_tag(self.renderer.theme)) + title * (
                        not is_secret_name(title)
                    )
                stack[-1][1].append(f'<{tag} class="callout-title">{title}</{tag}>')
            else:
                item = next((t for t, _ in reversed(stack) if t and "place" in t.meta), None)
                scope = self._scope(item.meta["place"] if item else None)
                keeps_lines = any(t and t.info == "statblock" for t, _ in stack)
                stack[-1][1].extend(self._inline(token.children or [], scope, keeps_lines))
        return self._join(stack[0][1])

    def _join(self, parts: list[str]) -> str:
        return clean(parts, self.renderer.theme) if Tag in map(type, parts) else "".join(parts)

    def _callout_title(self, callout: Token) -> str:
        """For one whose title is only the name of its kind."""
        if callout.content.lower() != callout.info:
            return ""
        return escape(self.renderer.theme.strings.get(f"callout.{callout.info}", ""))

    def _close(self, opening: Token, parts: list[str]) -> str:
        """A placed picture leaves its paragraph: wrapped ones go first, and others divide it."""
        if opening.type != "paragraph_open" or not any(isinstance(p, _Picture) for p in parts):
            return self._wrap(opening, self._join(parts))
        wrapped = [part for part in parts if isinstance(part, _WrappedPicture)]
        rest = (part for part in parts if not isinstance(part, _WrappedPicture))
        blocks = [
            "".join(run) if is_picture else self._wrap(opening, self._join(list(run)).strip())
            for is_picture, run in groupby(rest, lambda part: isinstance(part, _Picture))
        ]
        return "".join([*wrapped, *blocks])

    def _wrap(self, token: Token, html: str) -> str:
        tag, attributes = token.tag, ""
        if token.type == "paragraph_open":
            return html if token.hidden or not html else f"<p>{html}</p>\n"
        if token.type == "heading_open":
            heading = token.meta["heading"]
            if heading.level == 1:
                return self._anchor(heading.anchor)
            tag, attributes = f"h{heading.level}", f' id="{escape(heading.anchor)}"'
            attributes = "" if self.is_embedded else attributes
        elif token.type == "callout_open":
            html = f"<p>{html}</p>" if tag == "p" else html
            if is_secret_name(token.info) and not token.content:
                html = f'<p class="callout-title">{secret_tag(self.renderer.theme)}</p>{html}'
            tag = "details" if token.meta.get("folded") else "div"
            attributes = f' class="{_box_classes(token.info)}"'
        elif token.type == "footnotes_open":
            attributes = ' class="footnotes"'
        elif token.type == "footnote_reference_open":
            tag, number = "li", token.meta["number"]
            attributes = f' value="{number}"' if number else ""
            if number and self.is_whole:
                attributes += f' id="fn:{number}"'
                back = f'<a class="footnote-back" href="#fnref:{number}">↑</a>'
                html = re.sub(r"(</p>\n)?\Z", lambda end: f" {back}{end[0]}", html, count=1)
        elif "start" in token.attrs:
            attributes = f' start="{token.attrs["start"]}"'
        elif place := token.meta.get("place"):
            attributes = place_attributes(place)
        return self._frame(token, f"<{tag}{attributes}>{html}</{tag}>\n")

    def _leaf(self, token: Token) -> str:
        if token.type == "pipe_table":
            return self._frame(
                token, self._table(token.meta["table"], token.meta.get("places", {}))
            )
        if token.type == "embed":
            return self._embed(token.content)
        if token.type in ("fence", "code_block"):
            return f"<pre><code>{escape(token.content)}</code></pre>\n"
        if "page_break" in token.meta:
            return self.renderer.page_break()
        if token.type == "hr":
            return "<hr>\n"
        return self._anchor(str(token.attrs["id"])) if "id" in token.attrs else ""

    def _frame(self, token: Token, html: str) -> str:
        tables = token.meta.get("tables")
        if not tables:
            return html
        is_secret = self.renderer.catalog.is_secret
        if any(is_secret(table.id) for table in tables) and not is_secret(self.page.url):
            html = f"<p>{secret_tag(self.renderer.theme)}</p>{html}"
        shown = tuple(table for table in tables if not table.helper)
        return "".join(self._anchor(t.anchor) for t in tables) + self.renderer.frame(shown, html)

    def _embed(self, name: str) -> str:
        renderer = self.renderer
        if table := embedded_table(name, self.page.folder, renderer.catalog):
            return str(renderer.embed(renderer.library.table(table.id)))
        if region := embedded_map(name, self.page.folder, renderer.catalog):
            return str(map_figure(region, renderer)) + renderer.under_map(region)
        target, _, label = name.partition("|")
        found = renderer.catalog.link(f"[[{target}]]", self.page.path)
        if found and found.entry:
            return str(renderer.embed_entry(found.entry))
        if found and (note := self.notes.open(found, self.chain)):
            html = _Writer(renderer, note, self.notes).blocks(note.tokens)
            if renderer.catalog.is_secret(found.url) > renderer.catalog.is_secret(self.page.url):
                title = f'<p class="callout-title">{secret_tag(renderer.theme)}</p>'
                return f'<div class="{_box_classes("secret")}">{title}{html}</div>\n'
            return html
        opening, closing = renderer.link(found) if found else ("", "")
        return f"<p>{opening!s}{escape(label or wikilink_text(target))}{closing!s}</p>\n"

    def _table(self, table: PipeTable, places: Places) -> str:
        def cell(row: int, column: int, is_header: bool) -> str:
            # A header's die would be a second button, which lights no row.
            names_die = is_header and bool(places)
            tokens = table.marked.get((row, column))
            if tokens is None:
                text = table.rows[row][column]
                scope = self._scope(places.get((row, column))) if "((" in text else None
                return (
                    escape(text) if names_die else self.renderer.inline(text, self.page.path, scope)
                )
            if names_die:
                tokens = [t.copy(type="text") if t.type == "dice" else t for t in tokens]
            return self._join(self._inline(tokens, self._scope(places.get((row, column)))))

        return table_html(table, places, cell)

    def _scope(self, place: Place | None) -> Scope | None:
        if not place or place.column is None:
            return None
        return scope_at(place.table, place.row, place.column, self.renderer.catalog)

    def _inline(
        self, tokens: list[Token], scope: Scope | None = None, keeps_lines: bool = False
    ) -> list[str]:
        parts = self.renderer.parts(tokens, self.page.path, scope)
        for index, token in enumerate(tokens):
            if token.type == "softbreak":
                parts[index] = "<br>" if keeps_lines and not _is_placed(tokens[index - 1]) else "\n"
            elif token.type == "text" and keeps_lines:
                # Text with no markup is one token, with the ends of its lines in it.
                parts[index] = parts[index].replace("\n", "<br>")
            elif token.type == "html_inline":
                parts[index] = Tag(token.content)
            elif token.type == "anchor":
                parts[index] = self._anchor(str(token.attrs["id"]))
            elif token.type == "footnote_ref":
                parts[index] = self._note_mark(token.meta["id"] + 1, not token.meta["subId"])
            elif _is_placed(token):
                around = [each.type for each in tokens[max(index - 1, 0) : index + 2]]
                link = int(around == ["link_open", "image", "link_close"])
                span = slice(index - link, index + link + 1)
                parts[span] = [self._picture(token, "".join(parts[span])), *["", ""] * link]
        return parts

    def _picture(self, image: Token, html: str) -> _Picture:
        place, width = image.attrs["place"], str(image.attrs.get("width", ""))
        style = f' style="width: {escape(width)}{"px" * width.isdigit()}"' if width else ""
        if caption := str(image.attrs["caption"]):
            html += f'<p class="caption">{self.renderer.inline(caption, self.page.path)}</p>'
        kind = _WrappedPicture if place in ("left", "right") else _Picture
        return kind(f'<div class="picture {place}"{style}>{html}</div>\n')

    def _note_mark(self, number: int, is_first: bool) -> str:
        name = f' id="fnref:{number}"' if is_first else ""
        mark = f'<a href="#fn:{number}"{name}>{number}</a>' if self.is_whole else number
        return f'<sup class="footnote-mark">{mark}</sup>'


def _is_placed(token: Token) -> bool:
    return token.type == "image" and "place" in token.attrs


def _is_columns(token: Token | None) -> bool:
    return token is not None and token.type == "callout_open" and token.info == "columns"


def _box_classes(kind: str) -> str:
    if kind == "columns":
        return kind
    if is_secret_name(kind):
        return "callout secret"
    return f"callout callout-{escape(kind)}" + f" {kind}" * (kind in BOXES)
