"""A hex map and its key as a web page."""

from wardenpress.model.hexmap.region import HexMap
from wardenpress.model.project.library import Library
from wardenpress.render.hexmap.drawing import MapDrawing
from wardenpress.render.hexmap.key import key_html
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.roll.stocking import map_key
from wardenpress.web.pages.frame import document
from wardenpress.web.pages.printables import printables_view
from wardenpress.web.renderer import SiteRenderer


def make_map_page(library: Library, theme: Theme, map_id: str, url: str) -> Made:
    region = library.play_aid(HexMap, map_id)
    renderer, drawing = SiteRenderer(library, theme, url), MapDrawing(region, theme)
    html = document(
        renderer,
        "map-page.html",
        title=region.title,
        path=map_id,
        bundles=["map"],
        wide=True,
        drawing=drawing.svg(),
        legend=drawing.legend(),
        key=key_html(region, map_key(region, library, theme.strings), renderer),
        printables=printables_view(renderer, map_id),
    )
    return Made({url: html})
