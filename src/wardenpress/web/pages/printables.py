"""The PDFs, as a page offers them: one line for each, with a link for each paper."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from wardenpress.model.printing.printables import Printable
from wardenpress.model.settings import RuleSet
from wardenpress.web.renderer import SiteRenderer


class Offer(NamedTuple):
    kind: str
    name: str
    detail: str
    papers: list[tuple[str, str]]


def printables_view(renderer: SiteRenderer, source: str) -> list[Offer]:
    """The PDFs of one screen or journey."""
    return _offers(renderer, (p for p in renderer.catalog.printables() if p.source == source))


def rule_set_printables(renderer: SiteRenderer, rule_set: RuleSet) -> list[Offer]:
    holder = renderer.catalog.settings.rule_set
    printables = renderer.catalog.printables()
    return _offers(renderer, (each for each in printables if holder(each.source) == rule_set))


def _offers(renderer: SiteRenderer, printables: Iterable[Printable]) -> list[Offer]:
    papers, sources = defaultdict(list), defaultdict(set)
    for each in printables:
        link = each.paper.capitalize().replace("x", "×"), renderer.href(each.url)
        papers[each.kind, each.source, each.title, each.season].append(link)
        sources[each.kind].add(each.source)
    offers = []
    for (kind, _, title, season), links in papers.items():
        # A title is only needed to tell two of a kind apart.
        detail = ", ".join(filter(None, (title if len(sources[kind]) > 1 else "", season)))
        offers.append(Offer(kind, renderer.theme.say(f"site.pdf_{kind}"), detail, links))
    return offers
