"""The page that prints a table from the browser, as a list or as cards."""

from markupsafe import Markup

from wardenpress.model.project.library import Library
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.addresses import PRINT_TABLE
from wardenpress.web.data.cards import cards_data
from wardenpress.web.data.tables import script_json
from wardenpress.web.pages.frame import document
from wardenpress.web.renderer import SiteRenderer


def make_print_table_page(library: Library, theme: Theme) -> Made:
    return document(
        SiteRenderer(library, theme, PRINT_TABLE),
        "print-page.html",
        title=theme.say("printing.table_title"),
        bundles=("print-table",),
        wide=True,
        data=Markup(script_json(cards_data(library.catalog.settings, theme))),
    )
