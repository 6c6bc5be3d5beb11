"""Journey sheets as jobs. Listing them must not load WeasyPrint."""

from collections.abc import Iterator

from wardenpress.model.journey.sheet import SheetRequest
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library
from wardenpress.press.engine import require_pango
from wardenpress.render.job import Job, Made
from wardenpress.render.theme import Theme


def sheet_jobs(catalog: Catalog) -> Iterator[Job]:
    files = {journey.id: journey.file for journey in catalog.journeys()}
    for each in catalog.printables():
        if each.kind in ("sheet", "prerolled"):
            arguments = (each.url, each.kind, each.source, each.paper, each.season)
            yield Job(_make, arguments, files[each.source], each.url)


def print_sheet(library: Library, theme: Theme, request: SheetRequest, url: str) -> Made:
    require_pango()
    from wardenpress.press.sheet.typesetting import make_sheet

    return make_sheet(library, theme, request, url)


def _make(
    library: Library, theme: Theme, url: str, kind: str, journey: str, paper: str, season: str
) -> Made:
    request = SheetRequest(journey, paper)
    if kind == "prerolled":
        # With one seed for all, every season would have the same events.
        request = request._replace(seed=season.lower() or "1", season=season)
    return print_sheet(library, theme, request, url)
