"""The ways into this package, which load WeasyPrint only when they are called."""

from wardenpress.model.printing.cards import Cards
from wardenpress.model.printing.paper import Paper, paper_named
from wardenpress.model.project.library import Library
from wardenpress.press.cards.results import ResultList, roll_lists
from wardenpress.press.engine import require_pango
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme


def make_cards(
    library: Library, theme: Theme, cards_id: str, paper: str, url: str, _season: str
) -> Made:
    cards = library.play_aid(Cards, cards_id)
    if cards.is_list:
        return print_list(
            library, theme, roll_lists(cards, library, theme), paper_named(paper), url
        )
    return print_cards(library, theme, cards, paper_named(paper), url)


def print_cards(library: Library, theme: Theme, cards: Cards, paper: Paper, url: str) -> Made:
    require_pango()
    from wardenpress.press.cards.typesetting import typeset_cards

    return typeset_cards(library, theme, cards, paper, url)


def print_list(library: Library, theme: Theme, listed: ResultList, paper: Paper, url: str) -> Made:
    require_pango()
    from wardenpress.press.cards.list_typesetting import typeset_list

    return typeset_list(library, theme, listed, paper, url)
