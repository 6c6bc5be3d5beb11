"""A map and its key as a web page."""

from markupsafe import Markup

from wardenpress.kinds.maps.page_data import map_data
from wardenpress.model.journey.campaigns import campaigns_id
from wardenpress.model.journey.procedure import Journey
from wardenpress.model.maps.contents import journey_of, load_map, map_played_on
from wardenpress.model.maps.region import Map
from wardenpress.model.project.library import Library
from wardenpress.render.job import Made
from wardenpress.render.maps.drawings import drawing_in
from wardenpress.render.maps.key import key_html
from wardenpress.render.theme import Theme
from wardenpress.roll.stocking import map_key
from wardenpress.web.data.tables import script_json
from wardenpress.web.pages.frame import document
from wardenpress.web.pages.printables import printables_view
from wardenpress.web.renderer import SiteRenderer


def make_map_page(library: Library, theme: Theme, map_id: str, url: str) -> Made:
    region, renderer = load_map(library, map_id), SiteRenderer(library, theme, url)
    journey = journey_of(region, library.catalog)
    return document(
        renderer,
        "map-page.html",
        title=region.title,
        path=map_id,
        bundles=["map"],
        wide=True,
        map=map_view(region, renderer),
        journey=renderer.href(journey.url) if journey else "",
        journey_id=journey.id if journey else _campaigns_in(region, library),
        printables=printables_view(renderer, map_id),
    )


def _campaigns_in(region: Map, library: Library) -> str:
    """A map without a journey follows the party of a procedure that is played on it."""
    for aid in library.catalog.play_aids("procedure"):
        played_on = map_played_on(library.play_aid(Journey, aid.id), library)
        if played_on and played_on.id == region.id:
            return campaigns_id(aid.id, library.catalog)
    return ""


def map_view(
    region: Map, renderer: SiteRenderer, journey: Journey | None = None
) -> dict[str, object]:
    """What templates/map-viewer.html shows."""
    library, theme = renderer.library, renderer.theme
    drawing = drawing_in(renderer, region)
    return {
        "frame": drawing.frame,
        "drawing": drawing.svg(key_address=None if journey else ""),
        "legend": drawing.legend(),
        "key": key_html(region, map_key(region, library, theme.strings), renderer, not journey),
        "data": Markup(script_json(map_data(region, drawing, library.catalog, journey))),
    }
