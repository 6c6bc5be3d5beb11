"""The pages that print from the browser: a journey's sheet, and a table as a list or as cards."""

from markupsafe import Markup

from wardenpress.model.journey.procedure import Journey
from wardenpress.model.project.library import Library
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.addresses import PRINT_TABLE
from wardenpress.web.data.cards import cards_data
from wardenpress.web.data.sheet import sheet_data
from wardenpress.web.data.tables import script_json
from wardenpress.web.pages.frame import document
from wardenpress.web.renderer import SiteRenderer


def sheet_url(journey_url: str) -> str:
    return f"{journey_url.removesuffix('.html')}-sheet.html"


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


def make_print_table_page(library: Library, theme: Theme) -> Made:
    return document(
        SiteRenderer(library, theme, PRINT_TABLE),
        "print-page.html",
        title=theme.say("printing.table_title"),
        bundles=("print-table",),
        wide=True,
        data=Markup(script_json(cards_data(library.catalog.settings, theme))),
    )
