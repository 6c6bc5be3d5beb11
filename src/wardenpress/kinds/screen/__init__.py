"""A Warden screen: panels of tables and rules."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from wardenpress.kinds.kind import PlayAidKind
from wardenpress.model.print.paper import paper_named
from wardenpress.model.print.screen import Screen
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


class ScreenKind(PlayAidKind):
    name = "screen"
    files = ("content/**/*.screen.yaml",)
    printables = (PrintableKind("screen", "screen"), PrintableKind("inserts", "inserts"))

    def keys(self) -> type[Keys]:
        from wardenpress.kinds.screen.reader import ScreenKeys

        return ScreenKeys

    def read_yaml(self, reader: FieldReader) -> Source:
        from wardenpress.kinds.screen.reader import read_screen

        return read_screen(reader)

    def check_one(self, library: Library, aid: PlayAidSummary) -> Iterable[Problem]:
        from wardenpress.kinds.screen.check import check_screen

        return check_screen(library.play_aid(Screen, aid.id), library)

    def page(self, aid: PlayAidSummary) -> Job:
        from wardenpress.kinds.screen.page import make_screen_page

        return Job(make_screen_page, (aid.id, aid.url), aid.file)

    def pdf(self, library: Library, theme: Theme, printable: Printable) -> Made:
        from wardenpress.press.screen.typesetting import typeset_inserts, typeset_screen

        screen, paper = library.play_aid(Screen, printable.source), paper_named(printable.paper)
        typeset = typeset_inserts if printable.kind == "inserts" else typeset_screen
        return typeset(library, theme, screen, paper, printable.url)
