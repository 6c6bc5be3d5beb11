"""A map's PDFs as jobs. Listing them must not load WeasyPrint."""

from wardenpress.model.hexmap.region import HexMap
from wardenpress.model.printing.paper import paper_named
from wardenpress.model.project.library import Library
from wardenpress.press.engine import require_pango
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme


def make_wardens_map(
    library: Library, theme: Theme, map_id: str, paper: str, url: str, _season: str
) -> Made:
    return _print_map(library, theme, map_id, paper, url, players=False)


def make_players_map(
    library: Library, theme: Theme, map_id: str, paper: str, url: str, _season: str
) -> Made:
    return _print_map(library, theme, map_id, paper, url, players=True)


def _print_map(
    library: Library, theme: Theme, map_id: str, paper: str, url: str, players: bool
) -> Made:
    require_pango()
    from wardenpress.press.hexmap.typesetting import typeset_map

    region = library.play_aid(HexMap, map_id)
    return typeset_map(library, theme, region, paper_named(paper), url, players)
