"""A rule set's theme, fonts and colours, as a PDF needs them."""

import re
from xml.etree.ElementTree import Element

from wardenpress.model.look import SOURCE_SANS, Font, Fonts
from wardenpress.model.project.library import Library
from wardenpress.model.settings import RuleSet
from wardenpress.press.glyphs import Glyphs, advances
from wardenpress.press.workarounds import rewrite_text
from wardenpress.render.colours import on_paper, shade
from wardenpress.render.fonts import face_bytes, family_list, fonts_needed, heading_face
from wardenpress.render.theme import Theme

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "figcaption")
_ADDED_FONT = re.compile(r"@font-face\s*\{[^}]*?font-family\s*:\s*[\"']?([^\"';}]+)")
_TINT = 0.88


class PrintLook:
    def __init__(self, library: Library, theme: Theme, rule_set: RuleSet) -> None:
        self._library, self._theme, self._look = library, theme, rule_set.look
        self.accent = on_paper(rule_set.accent)
        own = self._look.fonts
        # Source Sans comes last, for the signs and alphabets that most fonts lack.
        stacks = Fonts(
            heading=(*own.heading, *own.text, SOURCE_SANS),
            text=(*own.text, *own.table, SOURCE_SANS),
            table=(*own.table, *own.text, SOURCE_SANS),
        )
        self._stacks = {use: list(dict.fromkeys(each)) for use, each in stacks.by_use().items()}
        self.fonts = fonts_needed(stacks)
        self.families = {use: family_list(each) for use, each in self._stacks.items()}
        """For each use, a value for `font-family`."""
        self.glyphs = Glyphs(self._file(font, "table") for font in self._stacks["table"])

    def styles(self, kind: str) -> str:
        """The variables, the default styles, the theme's, and last the project's custom.css."""
        theme, look = self._theme, self._look
        tint = shade(look.colours.paper or self.accent, _TINT)
        fonts = "".join(f"--{use}-font: {families}; " for use, families in self.families.items())
        parts = [f":root {{ {fonts}--accent: {self.accent}; --tint: {tint} }}"]
        parts += [self._own_styles("base/"), self._own_styles(kind)]
        if look.colours.paper:
            parts.append(self._own_styles("options/tinted"))
        if theme.direction == "rtl":
            parts.append(self._own_styles("options/right-to-left"))
        parts += [theme.theme_styles(look.theme, f"{n}.css", self.accent) for n in ("print", kind)]
        if look.colours.heading:
            colour = on_paper(look.colours.heading)
            parts.append(f"{', '.join(_HEADINGS)} .title {{ color: {colour} }}")
        return "\n".join([*parts, self._own_styles("custom")])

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
            if element.tag == "table" or element.tag in _HEADINGS:
                use = "table" if element.tag == "table" else "heading"
            characters[use].update(element.text or "", *(child.tail or "" for child in element))
            waiting += [(child, use) for child in element]
        names = []
        for use, stack in self._stacks.items():
            left = {each for each in characters[use] if each.isprintable() and each != " "}
            for font in stack:
                if drawn := left and left & advances(self._file(font, use)).keys():
                    names.append(font.name)
                    left -= drawn
        names += [name.strip() for name in _ADDED_FONT.findall(self._own_styles("custom"))]
        return list(dict.fromkeys(names))

    def _file(self, font: Font, use: str) -> bytes:
        face = heading_face(font) if use == "heading" else font.faces[0]
        return face_bytes(self._library, font, face)

    def _own_styles(self, start: str) -> str:
        paths = (path for path in self._theme.folder("print") if path.endswith(".css"))
        return "\n".join(self._theme.files[p] for p in paths if p.startswith(f"print/{start}"))
