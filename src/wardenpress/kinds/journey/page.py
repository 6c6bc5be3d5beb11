"""A journey's pages: the planner and tracker, and the one that prints its sheet."""

from markupsafe import Markup

from wardenpress.kinds.journey.page_data import journey_data
from wardenpress.kinds.journey.sheet_data import sheet_data
from wardenpress.kinds.maps.page import map_view
from wardenpress.markup.cells import plain
from wardenpress.model.journey.procedure import Journey
from wardenpress.model.maps.contents import maps_of
from wardenpress.model.project.library import Library
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.addresses import sheet_url
from wardenpress.web.data.tables import script_json
from wardenpress.web.pages.frame import document
from wardenpress.web.pages.printables import printables_view
from wardenpress.web.renderer import SiteRenderer


def make_sheet_page(library: Library, theme: Theme, journey_id: str, url: str) -> Made:
    journey = library.play_aid(Journey, journey_id)
    return document(
        SiteRenderer(library, theme, url),
        "print-page.html",
        title=theme.say("sheet.title", journey=journey.title),
        path=journey.id,
        bundles=("journey-sheet",),
        wide=True,
        data=Markup(script_json(sheet_data(library, theme, journey, url))),
    )


def make_journey_page(library: Library, theme: Theme, journey_id: str, url: str) -> Made:
    journey = library.play_aid(Journey, journey_id)
    renderer = SiteRenderer(library, theme, url)
    maps = [map_view(region, renderer, journey) for region in maps_of(journey.id, library)]
    return document(
        renderer,
        "journey.html",
        title=journey.title,
        path=journey.id,
        description=plain(journey.description),
        bundles=("map", "journey-map", "journey") if maps else ("journey",),
        wide=True,
        maps=maps,
        introduction=renderer.inline(journey.description, journey.id),
        assumes=[each.text for each in journey.forecast.assumes if not each.when],
        printables=printables_view(renderer, journey.id),
        journey_id=journey.id,
        sheet=renderer.href(sheet_url(url)),
        rules=Markup(script_json(journey_data(library, theme, journey))),
    )
