"""A travel procedure, with its planner, tracker and sheets."""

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
    from wardenpress.model.project.catalog import Catalog
    from wardenpress.model.project.library import Library
    from wardenpress.model.project.source import Source
    from wardenpress.model.project.summary import PlayAidSummary
    from wardenpress.read.yaml.fields import FieldReader
    from wardenpress.read.yaml.keys import Keys
    from wardenpress.render.job import Made
    from wardenpress.render.theme import Theme


class JourneyKind(PlayAidKind):
    name = "journey"
    files = ("content/**/journey.yaml",)
    printables = (
        PrintableKind("sheet", "sheet"),
        PrintableKind("prerolled", "sheet-prerolled", for_each_season=True),
    )

    def keys(self) -> type[Keys]:
        from wardenpress.kinds.journey.reader.file import JourneyKeys

        return JourneyKeys

    def read_yaml(self, reader: FieldReader) -> Source:
        from wardenpress.kinds.journey.reader.file import read_journey

        return read_journey(reader)

    def check_one(self, library: Library, aid: PlayAidSummary) -> Iterable[Problem]:
        from wardenpress.kinds.journey.check.sheet import check_sheet
        from wardenpress.kinds.journey.check.tables import check_journey

        journey = library.play_aid(Journey, aid.id)
        return [*check_journey(journey, library), *check_sheet(journey, library)]

    def page(self, aid: PlayAidSummary) -> Job:
        from wardenpress.kinds.journey.page import make_journey_page

        return Job(make_journey_page, (aid.id, aid.url), aid.file)

    def extra_pages(self, catalog: Catalog) -> Iterable[tuple[str, Job]]:
        for aid in catalog.play_aids(self.name):
            from wardenpress.kinds.journey.page import make_sheet_page
            from wardenpress.web.addresses import sheet_url

            url = sheet_url(aid.url)
            yield url, Job(make_sheet_page, (aid.id, url), aid.file)

    def pdf(self, library: Library, theme: Theme, printable: Printable) -> Made:
        from wardenpress.press.sheet.typesetting import typeset_sheet

        # With one seed for all, every season would have the same events.
        seed = (printable.season.lower() or "1") if printable.kind == "prerolled" else None
        request = SheetRequest(
            printable.source, printable.paper, seed=seed, season=printable.season
        )
        return typeset_sheet(library, theme, request, printable.url)
