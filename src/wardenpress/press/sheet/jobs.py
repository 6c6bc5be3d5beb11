"""Journey sheets as jobs. Listing them must not load WeasyPrint."""

from wardenpress.model.journey.sheet import SheetRequest
from wardenpress.model.project.library import Library
from wardenpress.press.engine import require_pango
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme


def print_sheet(library: Library, theme: Theme, request: SheetRequest, url: str) -> Made:
    require_pango()
    from wardenpress.press.sheet.typesetting import make_sheet

    return make_sheet(library, theme, request, url)


def make_blank_sheet(
    library: Library, theme: Theme, journey: str, paper: str, url: str, _season: str
) -> Made:
    return print_sheet(library, theme, SheetRequest(journey, paper), url)


def make_prerolled_sheet(
    library: Library, theme: Theme, journey: str, paper: str, url: str, season: str
) -> Made:
    # With one seed for all, every season would have the same events.
    request = SheetRequest(journey, paper, seed=season.lower() or "1", season=season)
    return print_sheet(library, theme, request, url)
