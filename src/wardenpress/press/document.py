"""Lays out and writes one PDF, and checks that no text was lost or clipped."""

from collections import defaultdict
from collections.abc import Iterator
from math import ceil
from typing import Any, NamedTuple, Self
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from weasyprint import HTML

from wardenpress.codes import Code
from wardenpress.markup.cells import plain
from wardenpress.model.print.paper import Paper
from wardenpress.model.problem import Problem
from wardenpress.model.project.library import Library
from wardenpress.press import geometry, workarounds
from wardenpress.press.fetcher import CONTENT, Fetcher, font_rules
from wardenpress.press.finishing import forms, tags
from wardenpress.press.fonts import PLACEHOLDER, PdfFonts
from wardenpress.press.glyphs import GLYPHS
from wardenpress.press.look import PrintLook
from wardenpress.press.origins import FileLine, Origins
from wardenpress.press.renderer import PrintRenderer
from wardenpress.press.shared.style_sheets import has_styling_attributes, style_sheet
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme

POINT, PIXEL = 25.4 / 72, 25.4 / 96
"""In millimetres."""
_CREDIT_SIZE = 7.5 * POINT


class PdfSpec(NamedTuple):
    """What kind of PDF to make, and on what paper."""

    kind: str
    """Its styles are templates/print/KIND*.css."""
    title: str
    source: str
    """An id or folder, which decides the rule set."""
    file: str
    """The file that a problem is reported in, if it cannot be traced to a table or a page."""
    paper: Paper
    landscape: bool = False
    forms: bool = False
    margin: float = 0
    """In millimetres. 0 means the smallest margin that suits a home printer."""


class Layout(NamedTuple):
    """WeasyPrint's HTML, and the document that it laid out from that."""

    html: Any
    document: Any


class PdfBuilder:
    """The page size, styles and fonts of one PDF.

    Use it in a `with` block, which removes the temporary copies of the fonts that Pango reads.
    """

    def __init__(self, library: Library, theme: Theme, spec: PdfSpec) -> None:
        self.spec, self.theme = spec, theme
        self.rule_set = library.catalog.settings.rule_set(spec.source)
        self.renderer = PrintRenderer(library, theme, Origins(spec.file, self.rule_set))
        self.renderer.is_secret = library.catalog.is_secret(spec.file)
        self.renderer.has_stat_blocks = spec.kind != "screen"
        self.look = PrintLook(library, theme, self.rule_set)
        across, down = spec.paper.width, spec.paper.height
        self.size = (down, across) if spec.landscape else (across, down)
        self.is_small = spec.paper.width < 160
        # Home printers leave up to a quarter of an inch unprinted.
        self._margin = spec.margin or (7.0 if self.is_small else 10.0)
        self.width = self.size[0] - 2 * self._margin
        """Within the margins, in millimetres, like `height`."""
        words = theme.say("secret.tag") * self.renderer.is_secret + plain(self.rule_set.credit)
        credit = self.look.glyphs.width(words) * _CREDIT_SIZE
        self._foot = 9 + ceil(credit / (0.92 * self.width)) * 1.2 * _CREDIT_SIZE
        self.height = self.size[1] - self._margin - self._foot
        self._fetcher, self._fonts = Fetcher(library, self.look.fonts), PdfFonts(self.look.glyphs)
        self._images: dict[str, Any] = {}
        self._setup = style_sheet(self._fonts_and_page(), self._fetcher, self._fonts)
        self._styles = style_sheet(self.look.styles(spec.kind), self._fetcher, self._fonts)

    def __enter__(self) -> Self:
        self._outer_glyphs = GLYPHS.set(self.look.glyphs)
        return self

    def __exit__(self, *_: object) -> None:
        GLYPHS.reset(self._outer_glyphs)
        self._fonts.__del__()

    def typeset(self, url: str, body: str, css: str = "") -> Made:
        """All the steps below, for HTML that needs no changes on the way."""
        return self.checked(url, self.lay_out(self.parse(body, css)))

    def checked(self, url: str, layout: Layout) -> Made:
        """The PDF, or the problem that some of its text does not fit."""
        if misfits := self.misfits(layout):
            return Made({}, (self.overflow(misfits[0]),))
        return self.made(url, layout.document)

    def parse(self, body: str, css: str = "") -> Any:
        """`css` overrides the style sheets. The result's `etree_element` may still be changed."""
        text = self.theme.render(
            "print/document.html",
            kind=self.spec.kind,
            title=self.spec.title,
            description=plain(self.rule_set.description),
            author=self.rule_set.author,
            credit=self.renderer.credit(self.rule_set),
            css=css,
            body=body,
        )
        html = HTML(string=str(text), base_url=CONTENT, url_fetcher=self._fetcher)
        page = html.etree_element.find("body")
        self.look.name_fonts(page, self.spec.kind)
        self._fonts.replace_missing(page)
        workarounds.colour_badges(page, self.look.accent)
        workarounds.tie_amounts(page)
        workarounds.move_spaces(page)
        tags.title_drawings(page)
        return html

    def lay_out(self, html: Any) -> Layout:
        options = {
            "pdf_forms": self.spec.forms,
            "presentational_hints": has_styling_attributes(html.etree_element),
            "cache": self._images,
            "stylesheets": [self._setup, self._styles],
        }
        return Layout(html, html.render(self._fonts, **options))

    def made(self, url: str, document: Any, finish: Any = None) -> Made:
        """Writes a checked document as a PDF, and warns of missing glyphs and pictures.

        `finish` is given the document and the PDF's objects, just before they are written.
        """

        def finisher(document: Any, pdf: Any) -> None:
            forms.mend_fields(document, pdf)
            tags.repair_tags(document, pdf)
            if finish:
                finish(document, pdf)

        workarounds.untie(document)
        data = document.write_pdf(pdf_tags=True, pdf_forms=self.spec.forms, finisher=finisher)
        self._fonts.note_missing_after_writing(document)
        return Made({url: data}, (*self._missing_glyphs(), *self._missing_pictures()))

    def misfits(self, layout: Layout) -> list[geometry.Misfit]:
        """Text that was lost, clipped or overprinted."""
        wrappers: dict[Element, Any] = {}

        def is_hidden(element: Element) -> bool:
            if not wrappers:
                every = layout.html.wrapper_element.iter_subtree()
                wrappers.update((each.etree_element, each) for each in every)
            return any(map(self._hides, (wrappers[element], *wrappers[element].ancestors)))

        lost = geometry.lost_text(layout.document, layout.html.etree_element, is_hidden)
        return [*lost, *geometry.stray_text(layout.document)]

    def overflow(self, misfit: geometry.Misfit) -> Problem:
        text = workarounds.untied(misfit.text).partition("\n")[0][:60]
        message = f"'{text}' does not fit its place in the {self.spec.kind}"
        place = self.renderer.origins.find(text)
        hint = "Shorten it, or use larger paper."
        return Problem(Code.OVERFLOW, f"{message} on {self.spec.paper.name} paper", *place, hint)

    def _missing_glyphs(self) -> Iterator[Problem]:
        missing: dict[FileLine, list[str]] = defaultdict(list)
        for character in sorted(self._fonts.missing):
            name = f"{character} (U+{ord(character):04X})"
            missing[self.renderer.origins.find(character)].append(name)
        for place, names in missing.items():
            message = f"the PDF fonts have no {', '.join(names)}"
            hint = (
                f"{PLACEHOLDER} is printed instead. "
                "Name a font that has it in wardenpress.yaml: fonts: {text: fonts/my-font.ttf}"
            )
            yield Problem(Code.MISSING_GLYPH, message, *place, hint, "warning")

    def _missing_pictures(self) -> Iterator[Problem]:
        find = self.renderer.origins.find
        broken = [url for url, image in self._images.items() if image is None]
        for url in dict.fromkeys([*self._fetcher.refused, *broken]):
            name = unquote(url.removeprefix(CONTENT))[:200]
            if url in self._fetcher.refused:
                code, why, hint = Code.OUTSIDE_PROJECT, "is not in", "Put a copy in content/."
            else:
                code, why, hint = (
                    Code.UNREADABLE,
                    "is no readable image in",
                    "Use PNG, JPEG or SVG.",
                )
            message = f"'{name}' {why} the project, so PDFs leave it out"
            yield Problem(code, message, *find(name.rpartition("/")[2] or name), hint, "warning")

    def _hides(self, wrapper: Any) -> bool:
        rules = (payload[0] for *_, payload in self._styles.matcher.match(wrapper))
        hidden = any(each[:2] == ("display", ("none",)) for rule in rules for each in rule)
        return hidden or "hidden" in wrapper.etree_element.attrib

    def _fonts_and_page(self) -> str:
        (across, down), edge = self.size, self._margin
        page = f"@page {{ size: {across}mm {down}mm; margin: {edge}mm {edge}mm {self._foot}mm }}"
        return f"{font_rules(self.look.fonts)}\n{page}"
