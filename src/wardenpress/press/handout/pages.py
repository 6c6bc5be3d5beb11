"""A handout's HTML: first a trial layout to measure, and then the fitted panels."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import product
from math import sqrt
from typing import Any
from xml.etree.ElementTree import Element

from wardenpress.model.page import Page
from wardenpress.model.print.handout import FORMS, Handout
from wardenpress.model.print.screen import SMALLEST_TYPE
from wardenpress.press import geometry
from wardenpress.press.booklet.maps import PrintedMapKeys
from wardenpress.press.document import PIXEL, POINT, PdfBuilder
from wardenpress.press.fetcher import address_of
from wardenpress.press.handout.blocks import Block, divide
from wardenpress.press.handout.cover import Art, with_cover
from wardenpress.press.handout.flow import Flow
from wardenpress.press.handout.folding import panel_sizes
from wardenpress.press.handout.heights import Measured, Size, with_shrinking_pictures
from wardenpress.press.handout.wide_tables import split_wide_tables
from wardenpress.press.references_only import in_words, is_only_references
from wardenpress.press.renderer import TABLE, Around
from wardenpress.press.screen.heights import TEXT_GAP
from wardenpress.press.screen.measure import measure
from wardenpress.press.screen.packing import GUTTER, Placed, SideBySide, Stack
from wardenpress.press.screen.pages import by_name, padding_of, placed_in, set_block

_POINTS_PER_PIXEL = PIXEL / POINT
_WIDEST_LETTER = 0.76
"""In ems: the average in a word of wide capitals."""
_SMALLEST_ORNAMENT = 14
"""In millimetres."""
_AREA_OF_LETTER = 10
"""In square millimetres, with its share of the spaces, in type of a usual size."""
_LEFT_FOR_ART = 0.3
"""The least share of the cover that its picture gets."""
_LOOSEST = 0.35
"""The share of its stretch that a panel is given, if it cannot be filled anyway."""


class HandoutPages:
    def __init__(self, pdf: PdfBuilder, page: Page, handout: Handout) -> None:
        self._pdf, self._page, self._handout = pdf, page, handout
        self._form = form = FORMS[handout.form]
        self._macros = pdf.theme.macros("print/handout.html")
        self._screen_macros = pdf.theme.macros("print/screen.html")
        self._sizes = panel_sizes(form, pdf.spec.paper)
        narrowest, height = min(self._sizes)
        self._margin = min(form.margin, narrowest / 8)
        self._width, self._height = narrowest - 2 * self._margin, height - 2 * self._margin
        """Within a panel's margins, in millimetres."""
        self._foot = 0.0
        self._art: Art | None = None

    def prose(self) -> str:
        renderer = self._pdf.renderer

        def point_to(key: str, anchor: str) -> Around | None:
            is_here = key == self._page.path and anchor != TABLE
            return ('<span class="reference">', "</span>") if is_here else None

        renderer.point_to, renderer.breaks_pages = point_to, True
        renderer.shown_otherwise = lambda table: (
            in_words(table, renderer) if is_only_references(table, renderer.catalog) else None
        )
        renderer.explain_map = PrintedMapKeys(renderer).under
        return f"<main>{renderer.prose(self._page)}</main>"

    def blocks(self, text: Element) -> list[Block]:
        split_wide_tables(text, self._width / POINT)
        capacity = int(self._width * self._height / _AREA_OF_LETTER)
        if not self._form.is_folded:
            return divide(text, capacity // 3)
        blocks, self._art = with_cover(divide(text, capacity), self._form.panels, capacity)
        return blocks

    def measure(self, blocks: Sequence[Block]) -> tuple[list[Measured], list[Size]]:
        """Also gives the room that each panel has for them."""
        pdf = self._pdf
        widths = [self._width, *[self._width / 2 - 3] * (not self._form.is_folded)]
        pictures = {n: each.picture for n, each in enumerate(blocks) if each.picture is not None}
        credit = pdf.renderer.credit(pdf.rule_set)
        body = self._macros.galley(self._head(), credit, widths, pictures, SMALLEST_TYPE)
        html = pdf.parse(body, self._variables())
        named, texts = by_name(html), [block.element() for block in blocks]
        named["galley"].extend(texts)
        for (n, picture), column in product(pictures.items(), range(len(widths))):
            named[f"picture-{n}-{column}"].append(deepcopy(picture))
        extents = geometry.extents(pdf.lay_out(html).document.pages[0])

        def size_of(name: str) -> Size:
            holder = named[name]
            whole, inner = extents[holder], extents.get(next(iter(holder), holder))
            width, height = (inner or whole).width, whole.bottom - whole.top
            return Size(width * _POINTS_PER_PIXEL, height * _POINTS_PER_PIXEL)

        em = SMALLEST_TYPE / _POINTS_PER_PIXEL
        measured = [
            Measured(
                block,
                with_shrinking_pictures(measure(text, extents, em), text),
                [size_of(f"picture-{n}-{c}") for c in range(len(widths)) if n in pictures],
                block.cuts(anywhere=False),
            )
            for n, (block, text) in enumerate(zip(blocks, texts, strict=True))
        ]
        heights = [self._height / POINT] * self._form.panels
        heights[0] -= size_of("head").height + heights[0] * _LEFT_FOR_ART * bool(self._art)
        heights[-1] -= size_of("credit").height
        self._foot = size_of("credit").height * POINT
        return measured, [Size(self._width / POINT, height) for height in heights]

    def fitted(self, blocks: Sequence[Block], flow: Flow) -> Any:
        stacks = list(map(_filled, flow.panels(), flow.rooms))
        placed = [each for stack in stacks for each in placed_in(stack)]
        names = {each.piece: f"block-{n}" for n, each in enumerate(placed)}

        def view(item: Stack | SideBySide | Placed) -> dict[str, Any]:
            if isinstance(item, Stack):
                return {"width": item.width, "gap": item.gap, "items": list(map(view, item.items))}
            if isinstance(item, SideBySide):
                return {"sides": list(map(view, item)), "gutter": GUTTER}
            return {"block": self._macros.place(names[item.piece])}

        texts = [self._screen_macros.stack(view(stack)) for stack in stacks]
        heights = [self._height] * (self._form.panels - 1) + [self._height - self._foot]
        cover = self._cover(blocks, stacks[0], flow) if self._form.is_folded else ""
        body = self._macros.panels(self._head(), cover, texts, heights, flow.size)
        air = self._screen_macros.styles(sorted({0, *map(padding_of, placed)}), False)
        pages = self._macros.pages(self._sizes, self._width, self._margin, self._foot)
        html = self._pdf.parse(body, f"{self._variables()} {pages} {air}")
        places = by_name(html)
        for each in placed:
            places[names[each.piece]].append(_set(blocks[each.piece.block], each))
        return html

    def _cover(self, blocks: Sequence[Block], text: Stack, flow: Flow) -> Any:
        """The height that the cover's text leaves goes to a picture, a logo or an ornament."""
        spare = (flow.rooms[0] - max(text.height, 0)) * flow.size * POINT
        if self._art:
            return self._macros.cover("art", self._art, spare + self._height * _LEFT_FOR_ART)
        has_picture = any(blocks[each.piece.block].picture is not None for each in placed_in(text))
        if has_picture or spare < _SMALLEST_ORNAMENT:
            return self._macros.cover("", None, 0)
        logo = self._logo()
        return self._macros.cover("logo" if logo else "ornament", logo, spare)

    def _variables(self) -> str:
        """The title is as large as lets its longest word, and all its words, fit."""
        title, width = self._page.title, self._width / POINT
        longest = max(map(len, title.split()), default=1)
        area = width * self._height / POINT * (0.16 if self._form.is_folded else 0.045)
        most = min(width / 6, 46 if self._form.is_folded else 32)
        size = min(most, 0.95 * width / (_WIDEST_LETTER * longest), sqrt(area / (len(title) or 1)))
        least = 11 if self._form.is_folded else 0.6 * most
        return str(self._macros.variables(self._width, self._height, max(size, least)))

    def _head(self) -> Any:
        pdf, title = self._pdf, self._page.title
        series = pdf.rule_set.title
        series *= series not in (title, pdf.theme.say("site.untitled"))
        subtitle = self._handout.subtitle * (self._handout.subtitle != title)
        return self._macros.head(self._handout.form, series, title, subtitle, pdf.rule_set.author)

    def _logo(self) -> Art | None:
        catalog = self._pdf.renderer.catalog
        logo = catalog.settings.logo and catalog.link(catalog.settings.logo, "")
        return Art(address_of(logo.key)) if logo and logo.kind == "asset" else None


def _filled(stack: Stack, room: float) -> Stack:
    can_fill = stack.height + stack.stretch >= room
    return stack.stretched(room if can_fill else stack.height + _LOOSEST * stack.stretch)


def _set(block: Block, placed: Placed) -> Any:
    # Rows beside a picture or in columns have no share of the spare height.
    placed = placed if placed.estimate.paddable_rows else placed._replace(padding=0)
    element = deepcopy(block.element())
    set_block(element, placed, "")
    if placed.estimate.text_columns > 1:
        style = f"columns: {placed.estimate.text_columns}; column-gap: {TEXT_GAP}em"
        element[-1].attrib.update({"class": "in-columns", "style": style})
    if block.picture is not None and placed.piece.titled:
        element.insert(1, deepcopy(block.picture))
    return element
