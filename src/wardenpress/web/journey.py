"""A journey's page: the planner and the tracker."""

from markupsafe import Markup

from wardenpress.markup.cells import plain
from wardenpress.model.library import Library
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.frame import document
from wardenpress.web.journey_data import journey_data
from wardenpress.web.printables import printables_view
from wardenpress.web.renderer import SiteRenderer
from wardenpress.web.table_data import script_json


def make_journey_page(library: Library, theme: Theme, journey_id: str) -> Made:
    journey = library.journey(journey_id)
    renderer = SiteRenderer(library, theme, f"{journey_id}.html")
    html = document(
        renderer,
        "journey.html",
        title=journey.title,
        path=journey.id,
        description=plain(journey.description),
        bundles=("journey",),
        wide=True,
        introduction=renderer.inline(journey.description, journey.id),
        assumes=journey.forecast.assumes,
        printables=printables_view(renderer, journey.id),
        rules=Markup(script_json(journey_data(library, theme, journey))),
    )
    return Made({renderer.url: html})
