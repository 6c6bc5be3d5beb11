"""A sheet's parts with their words, for the site or for paper."""

from collections.abc import Callable, Mapping

from markupsafe import Markup

from wardenpress.model.print.screen import Block
from wardenpress.model.print.screen_blocks import open_block
from wardenpress.model.print.sheet import Part, Rows
from wardenpress.model.table import Table
from wardenpress.render.fonts import face_bytes, heading_face
from wardenpress.render.glyphs import Glyphs
from wardenpress.render.print_styles import font_stacks
from wardenpress.render.renderer import Renderer
from wardenpress.render.sheet.parts import counters, writing
from wardenpress.render.sheet.parts.layout import Group, Row
from wardenpress.render.sheet.parts.ruler import Ruler
from wardenpress.render.sheet.parts.shape import Shape

Values = Mapping[str, tuple[str, ...]]
"""What is written in the parts, by their keys."""

_SHAPES: dict[str, type[Shape]] = {
    "field": writing.Field,
    "box": counters.Box,
    "track": counters.Track,
    "clock": counters.Clock,
    "usage": counters.Usage,
    "slots": writing.Slots,
    "grid": writing.Grid,
    "lines": writing.Lines,
    "calendar": writing.Calendar,
    "frame": writing.Frame,
    "picture": writing.Picture,
    "text": writing.Printed,
    "table": writing.Printed,
    "section": writing.Printed,
}


class Shapes:
    """`origin` is the id that links start from, and it decides the fonts.

    `height_of` measures HTML at a width. Only text, tables and sections on paper need it.
    """

    def __init__(
        self,
        renderer: Renderer,
        origin: str,
        height_of: Callable[[str, float], float] = lambda html, width: 0,
    ) -> None:
        self._renderer, self._origin, library = renderer, origin, renderer.library
        fonts = font_stacks(renderer.catalog.settings.rule_set(origin).look.fonts)
        self.ruler = Ruler(
            Glyphs(face_bytes(library, font, font.faces[0]) for font in fonts.table),
            Glyphs(face_bytes(library, font, heading_face(font)) for font in fonts.heading),
            height_of,
        )

    def rows(self, rows: Rows, values: Values) -> list[Row]:
        return [[self.of(part, values) for part in row] for row in rows]

    def of(self, part: Part, values: Values) -> Shape:
        hint = self._renderer.inline("" if part.kind == "picture" else part.hint, self._origin)
        if part.kind == "group":
            return Group(part, self.ruler, hint, Markup(), (), self.rows(part.rows, values))
        written = values.get(part.key, ())
        return _SHAPES[part.kind](part, self.ruler, hint, self._content(part), written)

    def _content(self, part: Part) -> Markup:
        renderer, origin = self._renderer, self._origin
        if part.kind == "text":
            return Markup("<p>{}</p>").format(renderer.inline(part.source, origin))
        if part.kind == "picture":
            found = renderer.catalog.link(part.source, origin)
            address = found and found.kind == "asset" and renderer.image_address(found)
            picture = Markup('<img src="{}" alt="{}">').format(address, part.hint)
            return picture if address else Markup()
        if not part.source:
            return Markup()
        block = open_block(Block(part.source, part.line), origin, renderer.library)
        if isinstance(block, Table):
            return Markup(renderer.embed(block))
        heading = Markup('<h2 class="part-head"><span class="part-label">{}</span></h2>')
        return heading.format(block.title) + renderer.prose(block.page, block.anchor)
