"""Which PDFs a project has, so that the site can link to them without making them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wardenpress.model.project.play_aids import PLAY_AID_KINDS, PrintableKind
from wardenpress.model.project.summary import PlayAidSummary
from wardenpress.model.settings import RuleSet, Settings

FOLDED_FROM = {"a5": "a4", "half-letter": "letter"}
"""For each size of booklet, the paper that its imposed copy is printed on."""


class Printable(NamedTuple):
    kind: str
    """`booklet`, `imposed`, or the name of a `PrintableKind`."""
    source: str
    """The play aid's id, or the booklet's folder."""
    title: str
    paper: str
    url: str
    season: str = ""
    file: str = "wardenpress.yaml"
    """The project file that asks for it."""


def list_printables(settings: Settings, play_aids: Sequence[PlayAidSummary]) -> Iterator[Printable]:
    for kind in PLAY_AID_KINDS:
        for aid in (each for each in play_aids if each.kind == kind.name):
            for printable in (p for p in kind.printables if aid.printable in ("", p.name)):
                yield from _copies(aid, printable, aid.papers or settings.papers)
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


def _copies(aid: PlayAidSummary, kind: PrintableKind, papers: Sequence[str]) -> Iterator[Printable]:
    for season in aid.seasons if kind.for_each_season and aid.seasons else ("",):
        season_in_url = re.sub(r"\W+", "-", season.lower()).strip("-")
        for paper in papers:
            url = _url(aid.id, kind.ending, season_in_url, paper)
            yield Printable(kind.name, aid.id, aid.title, paper, url, season, aid.file)


def _url(*parts: str) -> str:
    return f"print/{'-'.join(filter(None, parts)).replace('/', '-')}.pdf"
