"""A rule set's theme, fonts and colours, as a PDF needs them."""

import re
from xml.etree.ElementTree import Element

from wardenpress.model.look import Font
from wardenpress.model.project.library import Library
from wardenpress.model.settings import RuleSet
from wardenpress.press.elements import own_text, rewrite_text
from wardenpress.render.colours import on_paper
from wardenpress.render.fonts import face_bytes, fonts_needed, heading_face
from wardenpress.render.glyphs import Glyphs, advances
from wardenpress.render.print_styles import HEADINGS, font_stacks, print_styles, styles_at
from wardenpress.render.theme import Theme

_ADDED_FONT = re.compile(r"@font-face\s*\{[^}]*?font-family\s*:\s*[\"']?([^\"';}]+)")


class PrintLook:
    def __init__(self, library: Library, theme: Theme, rule_set: RuleSet) -> None:
        self._library, self._theme, self._rule_set = library, theme, rule_set
        self.accent = on_paper(rule_set.accent)
        stacks = font_stacks(rule_set.look.fonts)
        self._stacks = {use: list(dict.fromkeys(each)) for use, each in stacks.by_use().items()}
        self.fonts = fonts_needed(stacks)
        self.glyphs = Glyphs(self._file(font, "table") for font in self._stacks["table"])

    def styles(self, kind: str) -> str:
        return "\n".join(print_styles(self._theme, self._rule_set, kind))

    def name_fonts(self, page: Element, kind: str) -> None:
        """Fills in the credits' `{fonts}`, which depends on the characters in the finished text."""
        unfilled = self._theme.say("print.made_with")
        if "{fonts}" in unfilled and any(unfilled in text for text in page.itertext()):
            *others, last = self._fonts_used(page, "text" if kind == "booklet" else "table")
            names = self._theme.say("print.and", others=", ".join(others), last=last)
            filled = self._theme.say("print.made_with", fonts=names if others else last)
            rewrite_text(page, lambda text: text.replace(unfilled, filled))

    def _fonts_used(self, page: Element, body_use: str) -> list[str]:
        characters: dict[str, set[str]] = {use: set() for use in self._stacks}
        waiting = [(page, body_use)]
        while waiting:
            element, use = waiting.pop()
            if element.tag == "table" or element.tag in HEADINGS:
                use = "table" if element.tag == "table" else "heading"
            characters[use].update(own_text(element))
            waiting += [(child, use) for child in element]
        names = []
        for use, stack in self._stacks.items():
            left = {each for each in characters[use] if each.isprintable() and each != " "}
            for font in stack:
                if drawn := left and left & advances(self._file(font, use)).keys():
                    names.append(font.name)
                    left -= drawn
        names += [name.strip() for name in _ADDED_FONT.findall(styles_at(self._theme, "custom"))]
        return list(dict.fromkeys(names))

    def _file(self, font: Font, use: str) -> bytes:
        face = heading_face(font) if use == "heading" else font.faces[0]
        return face_bytes(self._library, font, face)
