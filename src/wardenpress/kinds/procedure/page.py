"""A procedure's tracker, which is a journey's page with turns in place of a route."""

from markupsafe import Markup

from wardenpress.kinds.journey.page_data import journey_data
from wardenpress.kinds.maps.page import map_view
from wardenpress.markup.cells import plain
from wardenpress.model.journey.campaigns import campaigns_id
from wardenpress.model.journey.checks import checks_in
from wardenpress.model.journey.procedure import Journey
from wardenpress.model.maps.contents import map_played_on
from wardenpress.model.project.library import Library
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.data.rolls import Data
from wardenpress.web.data.tables import script_json
from wardenpress.web.pages.frame import document
from wardenpress.web.pages.printables import printables_view
from wardenpress.web.renderer import SiteRenderer


def make_tracker_page(library: Library, theme: Theme, procedure_id: str, url: str) -> Made:
    procedure, renderer = library.play_aid(Journey, procedure_id), SiteRenderer(library, theme, url)
    rules = journey_data(library, theme, procedure) | {"turn": _turn(library, theme, procedure)}
    region = map_played_on(procedure, library)
    return document(
        renderer,
        "procedure.html",
        title=procedure.title,
        path=procedure.id,
        description=plain(procedure.description),
        bundles=("map", "journey-map", "journey") if region else ("journey",),
        wide=True,
        maps=[map_view(region, renderer)] if region else [],
        introduction=renderer.inline(procedure.description, procedure.id),
        assumes=[each.text for each in procedure.forecast.assumes if not each.when],
        printables=printables_view(renderer, procedure.id),
        journey_id=rules["campaigns"],
        rules=Markup(script_json(rules)),
    )


def _turn(library: Library, theme: Theme, procedure: Journey) -> Data:
    """The time of day is told in the Watches of the campaign's journey, if it has one."""
    assert procedure.turn
    shared = campaigns_id(procedure.id, library.catalog)
    has_journey = any(aid.id == shared for aid in library.catalog.play_aids("journey"))
    watches = library.play_aid(Journey, shared).watches if has_journey else ()
    return {
        "title": procedure.turn.title or theme.say("procedure.turn_title"),
        "seconds": procedure.turn.seconds,
        "checks": [
            {"every": every, "title": title, "secret": secret}
            for every, title, secret in dict.fromkeys(
                (each.every, each.title, each.step.secret)
                for each in checks_in(library, procedure, procedure.each_watch)
            )
            if every > 1
        ],
        "watches": [{"title": each.title, "night": each.night} for each in watches],
    }
