"""A map within a page, a booklet or a screen."""

from markupsafe import Markup

from wardenpress.model.maps.contents import EmbeddedMap
from wardenpress.model.maps.region import HexMap
from wardenpress.model.project.links import Destination
from wardenpress.render.maps.drawing import MapDrawing
from wardenpress.render.text import TextRenderer


def map_figure(embedded: EmbeddedMap, renderer: TextRenderer) -> Markup:
    """The caption leads to the map's own page, where there is one to lead to."""
    aid, players = embedded
    region = renderer.library.play_aid(HexMap, aid.id)
    drawing = MapDrawing(region, renderer.theme, renderer.catalog.settings, players)
    link = map(
        Markup, renderer.link(Destination("map", aid.id, aid.url, query="players=yes" * players))
    )
    macros = renderer.theme.macros("map.html")
    return Markup(macros.figure(drawing.svg(), region.title, region.scale, *link))
