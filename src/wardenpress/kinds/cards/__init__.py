"""A table's rows or rolls, printed as cards or as a list to tick off."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from wardenpress.kinds.kind import PlayAidKind
from wardenpress.model.print.cards import Cards
from wardenpress.model.print.paper import paper_named
from wardenpress.model.project.summary import PrintableKind
from wardenpress.render.job import Job

if TYPE_CHECKING:
    from wardenpress.model.print.printables import Printable
    from wardenpress.model.problem import Problem
    from wardenpress.model.project.library import Library
    from wardenpress.model.project.source import Source
    from wardenpress.model.project.summary import PlayAidSummary
    from wardenpress.read.yaml.fields import FieldReader
    from wardenpress.read.yaml.keys import Keys
    from wardenpress.render.job import Made
    from wardenpress.render.theme import Theme


class CardsKind(PlayAidKind):
    name = "cards"
    files = ("content/**/*.cards.yaml",)
    printables = (PrintableKind("cards", "cards"), PrintableKind("list", "list"))

    def keys(self) -> type[Keys]:
        from wardenpress.kinds.cards.reader import CardsKeys

        return CardsKeys

    def read_yaml(self, reader: FieldReader) -> Source:
        from wardenpress.kinds.cards.reader import read_cards

        return read_cards(reader)

    def check_one(self, library: Library, aid: PlayAidSummary) -> Iterable[Problem]:
        from wardenpress.kinds.cards.check import check_cards

        papers = aid.papers or library.catalog.settings.papers
        return check_cards(library.play_aid(Cards, aid.id), library, papers)

    def page(self, aid: PlayAidSummary) -> Job:
        from wardenpress.kinds.cards.page import make_cards_page

        return Job(make_cards_page, (aid.id, aid.url), aid.file)

    def pdf(self, library: Library, theme: Theme, printable: Printable) -> Made:
        from wardenpress.press.cards.list_typesetting import typeset_list
        from wardenpress.press.cards.results import roll_lists
        from wardenpress.press.cards.typesetting import typeset_cards

        cards, paper = library.play_aid(Cards, printable.source), paper_named(printable.paper)
        if cards.is_list:
            listed = roll_lists(cards, library, theme)
            return typeset_list(library, theme, listed, paper, printable.url)
        return typeset_cards(library, theme, cards, paper, printable.url)
