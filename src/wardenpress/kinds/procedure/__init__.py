"""A procedure of turns, such as a dungeon's. It is read, checked and played as a journey is."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from wardenpress.kinds.kind import PlayAidKind
from wardenpress.model.journey.procedure import Journey
from wardenpress.model.journey.sheet import SheetRequest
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


class ProcedureKind(PlayAidKind):
    name = "procedure"
    files = ("content/**/*.procedure.yaml",)
    printables = (PrintableKind("turns", ""), PrintableKind("turns_prerolled", "prerolled"))

    def keys(self) -> type[Keys]:
        from wardenpress.kinds.procedure.reader import ProcedureKeys

        return ProcedureKeys

    def read_yaml(self, reader: FieldReader) -> Source:
        from wardenpress.kinds.procedure.reader import read_procedure

        return read_procedure(reader, self.printables)

    def check_one(self, library: Library, aid: PlayAidSummary) -> Iterable[Problem]:
        from wardenpress.kinds.procedure.check import check_procedure

        return check_procedure(library.play_aid(Journey, aid.id), library)

    def page(self, aid: PlayAidSummary) -> Job:
        from wardenpress.kinds.procedure.page import make_tracker_page

        return Job(make_tracker_page, (aid.id, aid.url), aid.file)

    def pdf(self, library: Library, theme: Theme, printable: Printable) -> Made:
        from wardenpress.press.sheet.turns import typeset_turns

        seed = None if printable.kind == "turns" else "1"
        request = SheetRequest(printable.source, printable.paper, seed=seed)
        return typeset_turns(library, theme, request, printable.url)
