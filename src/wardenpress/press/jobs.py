"""Every PDF of a project, as jobs. Listing them must not load WeasyPrint."""

from collections.abc import Iterator
from typing import NamedTuple

from wardenpress.model.hexmap.region import HexMap
from wardenpress.model.journey.sheet import SheetRequest
from wardenpress.model.print.cards import Cards
from wardenpress.model.print.paper import Paper, paper_named
from wardenpress.model.print.screen import Screen
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library
from wardenpress.press.engine import require_pango
from wardenpress.render.job import Job, Made
from wardenpress.render.theme import Theme


class _PlayAidPdf(NamedTuple):
    kind: str
    id: str
    paper: Paper
    url: str
    season: str


def print_jobs(catalog: Catalog) -> Iterator[Job]:
    """The slowest kind first, so that no worker is left alone with one at the end."""
    for each in catalog.printables():
        if each.kind == "booklet":
            label = f"{each.url} and its imposed copy"
            yield Job(make_booklet, (each.source, each.paper), each.file, label)
    for each in catalog.printables():
        if each.kind in _PLAY_AID_PDFS:
            arguments = each.kind, each.source, each.paper, each.url, each.season
            yield Job(make_play_aid_pdf, arguments, each.file, each.url)


def make_play_aid_pdf(
    library: Library, theme: Theme, kind: str, aid_id: str, paper: str, url: str, season: str
) -> Made:
    require_pango()
    pdf = _PlayAidPdf(kind, aid_id, paper_named(paper), url, season)
    return _PLAY_AID_PDFS[kind](library, theme, pdf)


def make_booklet(library: Library, theme: Theme, folder: str, paper: str) -> Made:
    require_pango()
    from wardenpress.press.booklet.typesetting import typeset_booklet

    return typeset_booklet(library, theme, folder, paper_named(paper))


def _screen(library: Library, theme: Theme, pdf: _PlayAidPdf) -> Made:
    from wardenpress.press.screen.typesetting import typeset_screen

    return typeset_screen(library, theme, library.play_aid(Screen, pdf.id), pdf.paper, pdf.url)


def _cards(library: Library, theme: Theme, pdf: _PlayAidPdf) -> Made:
    from wardenpress.press.cards.typesetting import typeset_cards

    return typeset_cards(library, theme, library.play_aid(Cards, pdf.id), pdf.paper, pdf.url)


def _list(library: Library, theme: Theme, pdf: _PlayAidPdf) -> Made:
    from wardenpress.press.cards.list_typesetting import typeset_list
    from wardenpress.press.cards.results import roll_lists

    listed = roll_lists(library.play_aid(Cards, pdf.id), library, theme)
    return typeset_list(library, theme, listed, pdf.paper, pdf.url)


def _map(library: Library, theme: Theme, pdf: _PlayAidPdf) -> Made:
    from wardenpress.press.hexmap.typesetting import typeset_map

    region, players = library.play_aid(HexMap, pdf.id), pdf.kind == "map_players"
    return typeset_map(library, theme, region, pdf.paper, pdf.url, players)


def _sheet(library: Library, theme: Theme, pdf: _PlayAidPdf) -> Made:
    from wardenpress.press.sheet.typesetting import typeset_sheet

    # With one seed for all, every season would have the same events.
    seed = (pdf.season.lower() or "1") if pdf.kind == "prerolled" else None
    request = SheetRequest(pdf.id, pdf.paper.name, seed=seed, season=pdf.season)
    return typeset_sheet(library, theme, request, pdf.url)


_PLAY_AID_PDFS = {
    "screen": _screen,
    "cards": _cards,
    "list": _list,
    "map": _map,
    "map_players": _map,
    "sheet": _sheet,
    "prerolled": _sheet,
}
"""For each `PrintableKind`."""
