"""Which PDFs a project has, so that the site can link to them without making them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wardenpress.model.settings import Settings
from wardenpress.model.summary import PieceSummary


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
    for kind, pieces in (("screen", screens), ("sheet", journeys)):
        for piece in pieces:
            for paper in settings.papers:
                url = f"print/{piece.id.replace('/', '-')}-{kind}-{paper}.pdf"
                yield Printable(kind, piece.id, piece.title, paper, url)
