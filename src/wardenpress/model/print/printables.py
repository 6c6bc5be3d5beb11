"""Which PDFs a project has, so that the site can link to them without making them."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from wardenpress.model.print.booklet import Booklet
from wardenpress.model.print.handout import FORMS, READING
from wardenpress.model.print.paper import NAMED_PAPERS, paper_named
from wardenpress.model.project.summary import PageSummary, PlayAidSummary, PrintableKind
from wardenpress.model.settings import RuleSet, Settings

FOLDED_FROM = {"a5": "a4", "half-letter": "letter"}
"""For each size of booklet, the paper that its imposed copy is printed on."""
_LARGER_PAPERS = ("letter", "a4", "297x420mm", "11x17in")
_BOOK_WIDTHS = 110, 220
"""In millimetres."""


class Printable(NamedTuple):
    kind: str
    """`booklet`, `imposed`, `press`, `cover`, a handout's form, `reading` or a `PrintableKind`."""
    source: str
    """The play aid's id, the handout's path, or the booklet's folder."""
    title: str
    paper: str
    url: str
    season: str = ""
    file: str = "wardenpress.yaml"
    """The project file that asks for it."""

    @property
    def is_for_press(self) -> bool:
        """Such a file is on no page, and in neither the zip nor the offline copy."""
        return self.kind in ("press", "cover")


def preview_url(url: str) -> str:
    """Where the picture of a PDF's first page is."""
    return f"wardenpress/previews/{url.removeprefix('print/').removesuffix('.pdf')}.webp"


def list_printables(
    settings: Settings, play_aids: Sequence[PlayAidSummary], pages: Iterable[PageSummary]
) -> Iterator[Printable]:
    for aid in play_aids:
        for kind in aid.printables:
            yield from _copies(aid, kind, aid.papers or settings.papers)
    for page in pages:
        if page.handout:
            yield from _handout_copies(page, settings.papers)
    for rule_set in (settings.root, *settings.rule_sets):
        for size in _booklet_sizes(settings, rule_set.booklet) if rule_set.booklet else ():
            yield from booklet_copies(settings, rule_set, size)


def booklet_copies(settings: Settings, rule_set: RuleSet, size: str) -> list[Printable]:
    """Lists a booklet's PDFs: one to read, one to fold, and perhaps those for a print shop."""
    folder, title, booklet = rule_set.folder, rule_set.title, rule_set.booklet or Booklet()
    sheet = FOLDED_FROM.get(size) or _sheet_for(booklet, size, settings.papers)
    # Two of a project's sizes may be folded from the same paper.
    which = "" if booklet.size or size in FOLDED_FROM else size
    copies = [
        Printable("booklet", folder, title, size, _url(folder, "booklet", size)),
        Printable(
            "imposed", folder, title, sheet, _url(folder, "booklet", which, "imposed", sheet)
        ),
    ]
    for kind, is_wanted in (("press", booklet.bleed), ("cover", booklet.spine is not None)):
        if is_wanted and size == _booklet_sizes(settings, booklet)[0]:
            copies.append(Printable(kind, folder, title, size, _url(folder, "booklet", kind)))
    return copies


def _booklet_sizes(settings: Settings, booklet: Booklet) -> list[str]:
    """Returns the sizes in which a booklet is made.

    A booklet with no size of its own gets each custom paper that is as wide as a book. It also gets
    half-letter for the letter papers, and A5 for the others.
    """
    if booklet.size:
        return [booklet.size]
    own = [paper_named(name) for name in settings.papers if name not in NAMED_PAPERS]
    books = [each.name for each in own if _BOOK_WIDTHS[0] <= each.width <= _BOOK_WIDTHS[1]]
    usual = ("half-letter" if "letter" in each else "a5" for each in settings.papers)
    return list(dict.fromkeys([*books, *usual]))


def _sheet_for(booklet: Booklet, size: str, papers: Sequence[str]) -> str:
    """Names the smallest paper that holds two pages, or else a paper of exactly that size."""
    usable = [
        paper
        for paper in map(paper_named, (*papers, *_LARGER_PAPERS))
        if booklet.fits_on(paper, size)
    ]
    width, height = booklet.trim(size)
    smallest = min(usable, key=lambda paper: (paper.name not in papers, paper.height), default=None)
    return smallest.name if smallest else f"{ceil(2 * width)}x{ceil(height)}mm"


def _copies(aid: PlayAidSummary, kind: PrintableKind, papers: Sequence[str]) -> Iterator[Printable]:
    for season in aid.seasons if kind.for_each_season and aid.seasons else ("",):
        season_in_url = re.sub(r"\W+", "-", season.lower()).strip("-")
        for paper in papers:
            url = _url(aid.id, kind.ending, season_in_url, paper)
            yield Printable(kind.name, aid.id, aid.title, paper, url, season, aid.file)


def _handout_copies(page: PageSummary, papers: Sequence[str]) -> Iterator[Printable]:
    """There is one copy to read, since the size of paper does not matter on a screen."""
    name, file = posixpath.splitext(page.path)[0], f"content/{page.path}"
    copies = [(page.handout, paper, _url(name, page.handout, paper)) for paper in papers]
    if FORMS[page.handout].is_folded:
        copies += [(READING, paper, _url(name, page.handout, READING)) for paper in papers[:1]]
    for kind, paper, url in copies:
        yield Printable(kind, page.path, page.title, paper, url, file=file)


def _url(*parts: str) -> str:
    return f"print/{'-'.join(filter(None, parts)).replace('/', '-')}.pdf"
