"""A map and its key."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from wardenpress.kinds.kind import PlayAidKind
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


class MapKind(PlayAidKind):
    name = "map"
    files = ("content/**/*.map.yaml",)
    printables = (PrintableKind("map", "map"), PrintableKind("map_players", "map-players"))

    def keys(self) -> type[Keys]:
        from wardenpress.kinds.maps.reader.keys import MapKeys

        return MapKeys

    def read_yaml(self, reader: FieldReader) -> Source:
        from wardenpress.kinds.maps.reader.file import read_map

        return read_map(reader)

    def check_one(self, library: Library, aid: PlayAidSummary) -> Iterable[Problem]:
        from wardenpress.kinds.maps.check import check_map
        from wardenpress.model.maps.contents import load_map

        return check_map(load_map(library, aid.id), library)

    def page(self, aid: PlayAidSummary) -> Job:
        from wardenpress.kinds.maps.page import make_map_page

        return Job(make_map_page, (aid.id, aid.url), aid.file)

    def pdf(self, library: Library, theme: Theme, printable: Printable) -> Made:
        from wardenpress.model.maps.contents import load_map
        from wardenpress.press.maps.typesetting import typeset_map

        region, paper = load_map(library, printable.source), paper_named(printable.paper)
        players = printable.kind == "map_players"
        return typeset_map(library, theme, region, paper, printable.url, players)
