"""Inline text to HTML. Site and print differ only in how things point elsewhere."""

import posixpath
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import partial
from html import escape

from markdown_it.token import Token
from markupsafe import Markup

from wardenpress.dice import Dice, parse_dice
from wardenpress.markup.cells import cell_tokens, plain_tokens
from wardenpress.markup.rolls import has_markdown, split_own_words, split_rolls
from wardenpress.markup.text.secret_marks import SPAN_OPENING
from wardenpress.model.entries.entry import Entry, EntryPlace
from wardenpress.model.maps.contents import EmbeddedMap
from wardenpress.model.project.catalog import Target
from wardenpress.model.project.library import Library
from wardenpress.model.project.links import Destination
from wardenpress.model.rolls.nodes import DiceRoll, Node, is_simple
from wardenpress.model.rolls.scope import Scope
from wardenpress.model.settings import RuleSet
from wardenpress.model.table import Table
from wardenpress.render.rolls import RollWording
from wardenpress.render.secret_marks import secret_tag
from wardenpress.render.theme import Theme


class TextRenderer(ABC):
    """`origin` is always the path of the page, or the id of the table, that the text is from."""

    def __init__(self, library: Library, theme: Theme) -> None:
        self.library = library
        self.catalog = library.catalog
        self.theme = theme
        self._wording = RollWording(library, theme, partial(self.dice, rolled=True), self.reference)

    # What site and print each decide. All return HTML, so they escape what they are given.

    @abstractmethod
    def link(self, destination: Destination) -> tuple[str, str]:
        """What goes before and after a link's text."""

    @abstractmethod
    def image_address(self, destination: Destination) -> str | None:
        """An image's `src`, unescaped; None shows its description instead."""

    @abstractmethod
    def dice(self, dice: Dice, rolled: bool) -> str:
        """Dice in text; `rolled` if they stood in double brackets."""

    @abstractmethod
    def reference(self, target: Target, words: str) -> str:
        """A ((reference)) to a table."""

    @abstractmethod
    def embed(self, table: Table) -> str:
        """A table that a page embeds."""

    @abstractmethod
    def embed_entry(self, place: EntryPlace) -> str:
        """A stat block that a page embeds."""

    @abstractmethod
    def fenced_entry(self, entry: Entry, prose: str) -> str:
        """The stat block of a `statblock` fence."""

    def frame(self, tables: tuple[Table, ...], html: str) -> str:
        """A pipe table as its author laid it out, with the dice tables recognised in it."""
        return html

    def page_break(self) -> str:
        return ""

    def page_address(self, url: str) -> str | None:
        """The way to a page of the site, unescaped. There is none on paper."""
        return None

    def under_map(self, embedded: EmbeddedMap) -> str:
        return ""

    def roll_alone(self, node: Node, html: str) -> str:
        """A roll in no row that is more than dice or a table, such as ((3 x gems)) in prose."""
        return html

    # What they share

    def inline(self, text: str, origin: str, scope: Scope | None = None) -> Markup:
        """A cell, note or credit. `scope` is that of the row, if the text is in one."""
        if has_markdown(text):
            return Markup("".join(self.parts(cell_tokens(text), origin, scope)))
        html = (self._piece(*piece, origin, scope) for piece in split_rolls(text))
        return Markup("".join(self._wording.in_sentence(html)))

    def credit(self, rule_set: RuleSet) -> Markup:
        return self.inline(rule_set.credit, rule_set.origin)

    def parts(self, tokens: Iterable[Token], origin: str, scope: Scope | None = None) -> list[str]:
        """The HTML of each inline token."""
        html = []
        closing = ""
        for token in tokens:
            if token.type == "link_open":
                destination = self.catalog.link(str(token.attrs["href"]), origin)
                opening, closing = self.link(destination) if destination else ("", "")
                html.append(opening)
            elif token.type == "link_close":
                html.append(closing)
                closing = ""
            elif token.type == "image":
                html.append(self._image(token, origin, in_link=bool(closing)))
            elif token.type == "code_inline":
                html.append(f"<code>{escape(token.content)}</code>")
            elif token.type in ("softbreak", "hardbreak"):
                html.append("<br>")
            elif token.type == "secret_open":
                html.append(SPAN_OPENING + str(secret_tag(self.theme)))
            elif token.nesting:
                html.append(f"<{token.tag}>" if token.nesting > 0 else f"</{token.tag}>")
            else:
                html.append(self._piece(token.type, token.content, origin, scope))
        return self._wording.in_sentence(html) if scope else html

    def _piece(self, kind: str, text: str, origin: str, scope: Scope | None) -> str:
        if kind == "dice":
            return self.dice(parse_dice(text), rolled=False)
        if kind != "roll":
            return escape(text)
        within = scope or Scope(self.catalog, posixpath.dirname(origin))
        node, html = self._wording.roll(text, within, in_row=scope is not None)
        if not scope and isinstance(node, DiceRoll) and split_own_words(text)[1]:
            return self.roll_alone(node, html)
        return html if scope or is_simple(node) else self.roll_alone(node, html)

    def _image(self, token: Token, origin: str, in_link: bool) -> str:
        destination = self.catalog.link(str(token.attrs["src"]), origin)
        description = escape(plain_tokens(token.children) if token.children else token.content)
        if destination and destination.kind != "asset":
            # Nothing is loaded from another host.
            opening, closing = ("", "") if in_link else self.link(destination)
            return f"{opening}{description or escape(destination.url)}{closing}"
        address = destination and self.image_address(destination)
        if not address:
            return description
        # The width of a placed picture goes on the box that holds it and its caption.
        is_sized = "width" in token.attrs and "place" not in token.attrs
        width = f' width="{escape(str(token.attrs["width"]))}"' if is_sized else ""
        return f'<img src="{escape(address)}" alt="{description}"{width}>'
