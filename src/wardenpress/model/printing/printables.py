"""Which PDFs a project has, so that the site can link to them without making them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wardenpress.model.project.summary import PieceSummary
from wardenpress.model.settings import RuleSet, Settings

FOLDED_FROM = {"a5": "a4", "half-letter": "letter"}
"""For each size of booklet, the paper that its imposed copy is printed on."""


class Printable(NamedTuple):
    kind: str
    """`screen`, `sheet`, `prerolled`, `booklet` or `imposed`."""
    source: str
    """The screen's or journey's id, or the booklet's folder."""
    title: str
    paper: str
    url: str
    season: str = ""


def list_printables(
    settings: Settings, screens: Iterable[PieceSummary], journeys: Iterable[PieceSummary]
) -> Iterator[Printable]:
    for screen in screens:
        for paper in screen.papers or settings.papers:
            url = _url(screen.id, "screen", paper)
            yield Printable("screen", screen.id, screen.title, paper, url)
    for journey in journeys:
        for paper in settings.papers:
            url = _url(journey.id, "sheet", paper)
            yield Printable("sheet", journey.id, journey.title, paper, url)
        for season in journey.seasons or ("",):
            for paper in settings.papers:
                name = re.sub(r"\W+", "-", season.lower()).strip("-")
                url = _url(journey.id, "sheet-prerolled", name, paper)
                yield Printable("prerolled", journey.id, journey.title, paper, url, season)
    sizes = dict.fromkeys("half-letter" if "letter" in each else "a5" for each in settings.papers)
    for rule_set in (settings.root, *settings.rule_sets):
        for paper in sizes if rule_set.booklet else ():
            yield from booklet_copies(rule_set, paper)


def booklet_copies(rule_set: RuleSet, paper: str) -> tuple[Printable, Printable]:
    """The one to read, and the one to fold."""
    folder, title, sheet = rule_set.folder, rule_set.title, FOLDED_FROM[paper]
    return (
        Printable("booklet", folder, title, paper, _url(folder, "booklet", paper)),
        Printable("imposed", folder, title, sheet, _url(folder, "booklet-imposed", sheet)),
    )


def _url(*parts: str) -> str:
    return f"print/{'-'.join(filter(None, parts)).replace('/', '-')}.pdf"
