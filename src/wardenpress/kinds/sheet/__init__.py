"""A sheet that its author arranges, such as a character sheet."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from wardenpress.kinds.kind import PlayAidKind
from wardenpress.model.print.paper import paper_named
from wardenpress.model.print.sheet import Sheet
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


class SheetKind(PlayAidKind):
    name = "sheet"
    files = ("content/**/*.sheet.yaml",)
    printables = (PrintableKind("form", "sheet"),)

    def keys(self) -> type[Keys]:
        from wardenpress.kinds.sheet.reader import SheetFileKeys

        return SheetFileKeys

    def read_yaml(self, reader: FieldReader) -> Source:
        from wardenpress.kinds.sheet.reader import read_sheet

        return read_sheet(reader)

    def check_one(self, library: Library, aid: PlayAidSummary) -> Iterable[Problem]:
        from wardenpress.kinds.sheet.check import check_sheet

        return check_sheet(library.play_aid(Sheet, aid.id), library)

    def page(self, aid: PlayAidSummary) -> Job:
        from wardenpress.kinds.sheet.page import make_sheet_page

        return Job(make_sheet_page, (aid.id, aid.url), aid.file)

    def pdf(self, library: Library, theme: Theme, printable: Printable) -> Made:
        from wardenpress.press.sheet.form import typeset_form

        sheet = library.play_aid(Sheet, printable.source)
        return typeset_form(library, theme, sheet, paper_named(printable.paper), printable.url)
