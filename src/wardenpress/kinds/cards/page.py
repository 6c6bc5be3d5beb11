"""The page that offers a NAME.cards.yaml's PDFs, above the tables that they are made from."""

from markupsafe import Markup

from wardenpress.model.print.cards import Cards
from wardenpress.model.project.library import Library
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.pages.frame import document
from wardenpress.web.pages.printables import printables_view
from wardenpress.web.renderer import SiteRenderer


def make_cards_page(library: Library, theme: Theme, cards_id: str, url: str) -> Made:
    cards, renderer = library.play_aid(Cards, cards_id), SiteRenderer(library, theme, url)
    ids = dict.fromkeys(target.id for target in cards.targets(library.catalog))
    return document(
        renderer,
        "cards-page.html",
        title=theme.say("site.cards", title=cards.title),
        path=cards_id,
        tables=[Markup(renderer.embed(library.table(each))) for each in ids],
        printables=printables_view(renderer, cards_id),
    )
