"""A rule set's Print page: each PDF, what it is for, and how to put it together."""

from collections import defaultdict
from typing import NamedTuple

from wardenpress.model.print.printables import FOLDED_FROM, Printable, preview_url
from wardenpress.model.project.library import Library
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.addresses import sheet_url
from wardenpress.web.pages.frame import document
from wardenpress.web.pages.printables import offered_in, paper_title
from wardenpress.web.renderer import SiteRenderer


class Download(NamedTuple):
    href: str
    text: str
    label: str
    """Its accessible name, which no other link on the page has."""
    pages: str
    picture: str
    """Empty until the PDF has been made."""
    paper: str
    """The choice of paper that shows it, or nothing if every choice does."""


class Offer(NamedTuple):
    name: str
    title: str
    about: str
    how: str
    downloads: list[Download]


def make_print_page(library: Library, theme: Theme, folder: str, url: str) -> Made:
    renderer, settings = SiteRenderer(library, theme, url), library.catalog.settings
    rule_set = settings.rule_set(folder)
    groups = defaultdict(list)
    for each in offered_in(library.catalog, rule_set):
        groups[each.kind, each.source].append(each)
    kinds = [kind for kind, _ in groups]
    offers = [_offer(renderer, each, kinds.count(each[0].kind) > 1) for each in groups.values()]
    has_choice = any(download.paper for offer in offers for download in offer.downloads)
    journeys = (
        a for a in library.catalog.play_aids("journey") if settings.rule_set(a.id) == rule_set
    )
    return document(
        renderer,
        "to-print.html",
        title=theme.say("site.print"),
        path=folder,
        bundles=("to-print",),
        wide=True,
        offers=offers,
        papers=[(name, paper_title(name, theme)) for name in settings.papers if has_choice],
        journeys=[(aid.title, renderer.href(sheet_url(aid.url))) for aid in journeys],
    )


def _offer(renderer: SiteRenderer, copies: list[Printable], needs_title: bool) -> Offer:
    theme, papers, first = renderer.theme, renderer.catalog.settings.papers, copies[0]
    name, title = theme.say(f"site.pdf_{first.kind}"), first.title * needs_title
    sheets = [p if (p := each.paper) in papers else FOLDED_FROM.get(p, "") for each in copies]
    # A PDF that is made for only some of the papers is offered whichever is chosen.
    follows_choice = len(papers) > 1 and set(sheets) == set(papers)

    def download(each: Printable, sheet: str) -> Download:
        paper, count = paper_title(each.paper, theme), renderer.catalog.page_count(each.url)
        named = " ".join(filter(None, (name, title, each.season)))
        return Download(
            href=renderer.href(each.url),
            text=theme.say("pdf.season", season=each.season, paper=paper)
            if each.season
            else theme.say("pdf.paper", paper=paper),
            label=theme.say("site.pdf_link", name=named, paper=paper),
            pages=(count and theme.say("pdf.one_page" if count == 1 else "pdf.pages", count=count))
            or "",
            picture=renderer.href(preview_url(each.url)) if count else "",
            paper=sheet * follows_choice,
        )

    about, how = (theme.strings.get(f"pdf.{first.kind}_{part}", "") for part in ("about", "how"))
    return Offer(name, title, about, how, list(map(download, copies, sheets)))
