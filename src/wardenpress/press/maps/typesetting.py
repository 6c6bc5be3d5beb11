"""A map's PDF."""

from collections.abc import Sequence

from wardenpress.model.maps.region import HexMap, KeyEntry
from wardenpress.model.print.paper import Paper
from wardenpress.model.project.library import Library
from wardenpress.press.document import PdfBuilder, PdfSpec
from wardenpress.press.maps.batches import typeset_in_batches
from wardenpress.press.maps.tiling import Tiling, tile
from wardenpress.render.job import Made
from wardenpress.render.maps.drawing import MapDrawing
from wardenpress.render.maps.key import key_html
from wardenpress.render.theme import Theme
from wardenpress.roll.stocking import map_key

_HEADING, _LEGEND_ROW, _LEGEND_ITEM, _AROUND = 14, 8, 30, (20, 26)
"""In millimetres: as print/map.css sets the first three, and about what a sheet's margins take."""


def typeset_map(
    library: Library, theme: Theme, region: HexMap, paper: Paper, url: str, players: bool
) -> Made:
    drawing = MapDrawing(region, theme, library.catalog.settings, players)

    def tiling(width: float, height: float) -> Tiling:
        legend_rows = -(-drawing.legend_length // max(1, int(width // _LEGEND_ITEM)))
        room = height - _HEADING - 3 - legend_rows * _LEGEND_ROW
        return tile(region, width, max(room, height / 3))

    def cost(width: float, height: float) -> tuple[int, float]:
        tiles, scale = tiling(width - _AROUND[0], height - _AROUND[1])
        return len(tiles), -scale

    landscape = cost(paper.height, paper.width) < cost(paper.width, paper.height)
    spec = PdfSpec("map", region.title, region.id, region.file, paper, landscape)
    with PdfBuilder(library, theme, spec) as builder:
        tiles, scale = tiling(builder.width, builder.height)
        key = () if players else map_key(region, library, theme.strings)
        sheets = [(str(t[0]), str(t[-1]), drawing.svg(t, scale)) for t in tiles]

        def body(entries: Sequence[KeyEntry], is_first: bool) -> str:
            return theme.render(
                "print/map.html",
                title=region.title,
                players=players,
                sheets=sheets if is_first else [],
                legend=drawing.legend(),
                key=key_html(region, entries, builder.renderer),
            )

        return typeset_in_batches(builder, url, [e for e in key if e.name or e.text], body)
