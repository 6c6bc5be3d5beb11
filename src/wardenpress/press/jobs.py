"""Every PDF of a project, as jobs. Listing them must not load WeasyPrint."""

from collections.abc import Callable, Iterator

from wardenpress.model.printing.paper import paper_named
from wardenpress.model.printing.screen import Screen
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library
from wardenpress.press.cards.jobs import make_cards
from wardenpress.press.engine import require_pango
from wardenpress.press.hexmap.jobs import make_players_map, make_wardens_map
from wardenpress.press.sheet.jobs import make_blank_sheet, make_prerolled_sheet
from wardenpress.render.job import Job, Made
from wardenpress.render.theme import Theme


def print_jobs(catalog: Catalog) -> Iterator[Job]:
    """The slowest kind first, so that no worker is left alone with one at the end."""
    for each in catalog.printables():
        if each.kind == "booklet":
            label = f"{each.url} and its imposed copy"
            yield Job(make_booklet, (each.source, each.paper), each.file, label)
    for each in catalog.printables():
        if each.kind not in ("booklet", "imposed", "press"):
            arguments = each.source, each.paper, each.url, each.season
            yield Job(_PLAY_AID_PDFS[each.kind], arguments, each.file, each.url)


def make_screen(
    library: Library, theme: Theme, screen_id: str, paper: str, url: str, _season: str
) -> Made:
    require_pango()
    from wardenpress.press.screen.typesetting import typeset_screen

    return typeset_screen(
        library, theme, library.play_aid(Screen, screen_id), paper_named(paper), url
    )


def make_booklet(library: Library, theme: Theme, folder: str, paper: str) -> Made:
    require_pango()
    from wardenpress.press.booklet.typesetting import typeset_booklet

    return typeset_booklet(library, theme, folder, paper_named(paper))


_PLAY_AID_PDFS: dict[str, Callable[[Library, Theme, str, str, str, str], Made]] = {
    "screen": make_screen,
    "cards": make_cards,
    "list": make_cards,
    "map": make_wardens_map,
    "map_players": make_players_map,
    "sheet": make_blank_sheet,
    "prerolled": make_prerolled_sheet,
}
"""For each `PrintableKind`. It is given the play aid's id, the paper, the URL and the season."""
