"""A map within a page, a booklet or a screen."""

from markupsafe import Markup

from wardenpress.model.maps.contents import EmbeddedMap, load_map
from wardenpress.model.project.links import Destination
from wardenpress.render.maps.drawings import drawing_in
from wardenpress.render.text import TextRenderer


def map_figure(embedded: EmbeddedMap, renderer: TextRenderer) -> Markup:
    """The caption leads to the map's own page, where there is one to lead to."""
    aid, players = embedded
    region = load_map(renderer.library, aid.id)
    drawing = drawing_in(renderer, region, players)
    link = map(
        Markup, renderer.link(Destination("map", aid.id, aid.url, query="players=yes" * players))
    )
    svg = drawing.svg(key_address=None if players else renderer.page_address(aid.url))
    macros = renderer.theme.macros("map.html")
    return Markup(macros.figure(svg, region.title, region.scale, *link))
