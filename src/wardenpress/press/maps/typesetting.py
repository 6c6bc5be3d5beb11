"""A map's PDF."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from wardenpress.model.maps.region import HexMap, KeyEntry, Map
from wardenpress.model.print.paper import Paper
from wardenpress.model.project.library import Library
from wardenpress.press.document import Layout, PdfBuilder, PdfSpec
from wardenpress.press.fetcher import address_of
from wardenpress.press.maps.batches import typeset_in_batches
from wardenpress.press.maps.tiling import SMALLEST_SCALE, Tiling, tile_hexes, tile_points
from wardenpress.render.job import Made
from wardenpress.render.maps.drawing import MapDrawing
from wardenpress.render.maps.drawings import drawing_of
from wardenpress.render.maps.hex_drawing import HexDrawing
from wardenpress.render.maps.key import key_html, names_html
from wardenpress.render.maps.point_drawing import PointDrawing
from wardenpress.render.theme import Theme
from wardenpress.roll.stocking import map_key

_HEADING, _LEGEND_ROW, _LEGEND_ITEM, _AROUND = 14, 8, 30, (20, 26)
"""In millimetres: as print/map.css sets the first three, and about what a sheet's margins take."""
_WORTH_TURNING = 1.5
_SHRINKING, _SHORT_KEY = (0.9, 0.8, 0.7), 16
"""A map of so few points is drawn this much smaller, if its key then fits on the same page."""


def typeset_map(
    library: Library, theme: Theme, region: Map, paper: Paper, url: str, players: bool
) -> Made:
    drawing = drawing_of(region, library, theme, lambda found: address_of(found.key), players)

    def tiling(width: float, height: float) -> Tiling[Any]:
        legend_rows = -(-drawing.legend_length // max(1, int(width // _LEGEND_ITEM)))
        room = max(height - _HEADING - 3 - legend_rows * _LEGEND_ROW, height / 3)
        if isinstance(drawing, PointDrawing):
            return tile_points(drawing, width, room)
        assert isinstance(region, HexMap)
        return tile_hexes(region, width, room)

    def cost(width: float, height: float) -> tuple[int, float]:
        tiles, scale = tiling(width - _AROUND[0], height - _AROUND[1])
        return len(tiles), -scale

    (upright, upright_scale), (wide, wide_scale) = (
        cost(*sides) for sides in ((paper.width, paper.height), (paper.height, paper.width))
    )
    key = drawing.unnamed() if players else map_key(region, library, theme.strings)
    key = [entry for entry in key if entry.name or entry.text]
    # Below a map of points, an upright sheet has room for its key.
    shares_page = isinstance(drawing, PointDrawing) and 0 < len(key) <= _SHORT_KEY
    landscape = (wide, wide_scale) < (
        upright,
        upright_scale * (_WORTH_TURNING if shares_page else 1),
    )
    spec = PdfSpec("map", region.title, region.id, region.file, paper, landscape)
    with PdfBuilder(library, theme, spec) as builder:
        tiles, largest = tiling(builder.width, builder.height)

        def body(scale: float, entries: Sequence[KeyEntry], is_first: bool) -> str:
            return theme.render(
                "print/map.html",
                title=region.title,
                players=players,
                sheets=[_sheet(drawing, tile, scale, bool(key)) for tile in tiles if is_first],
                legend=drawing.legend(),
                key=names_html(region, entries, theme)
                if players
                else key_html(region, entries, builder.renderer, linked=True),
            )

        if not shares_page:
            return typeset_in_batches(builder, url, key, partial(body, largest))
        smaller = [largest * share for share in _SHRINKING if largest * share >= SMALLEST_SCALE]
        layout = _on_one_page(builder, lambda scale: body(scale, key, True), [largest, *smaller])
        return builder.checked(url, layout)


def _on_one_page(pdf: PdfBuilder, body: Callable[[float], str], scales: list[float]) -> Layout:
    """At the largest of the scales that takes one page, or if none does, at the largest of all."""

    @cache
    def layout(scale: float) -> Layout:
        return pdf.lay_out(pdf.parse(body(scale)))

    def fits(scale: float) -> bool:
        return len(layout(scale).document.pages) == 1

    if fits(scales[0]) or not fits(scales[-1]):
        return layout(scales[0])
    return layout(next(filter(fits, scales)))


def _sheet(drawing: MapDrawing, tile: Any, scale: float, linked: bool) -> dict[str, object]:
    """A link inside an SVG is lost in a PDF, so each pin has a box laid over it."""
    if isinstance(drawing, HexDrawing):
        return {"drawing": drawing.part(tile, scale), "hexes": (tile[0], tile[-1]), "links": []}
    assert isinstance(drawing, PointDrawing)
    links = [
        (
            drawing.region.anchor(pin.at),
            (pin.box.left - tile.left - tile.width / 2) * scale,
            (pin.box.top - tile.top) * scale,
            pin.box.width * scale,
        )
        for pin in drawing.pins
        if linked and tile.holds(pin.box)
    ]
    return {"drawing": drawing.part(tile, scale), "hexes": None, "links": links}
