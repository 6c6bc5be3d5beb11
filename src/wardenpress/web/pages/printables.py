"""The PDFs, as a page lists them: one line for each, with a link for each paper."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from wardenpress.model.print.printables import Printable
from wardenpress.model.settings import RuleSet
from wardenpress.render.theme import Theme
from wardenpress.web.renderer import SiteRenderer


class PdfLinks(NamedTuple):
    kind: str
    name: str
    detail: str
    papers: list[tuple[str, str]]


def printables_view(renderer: SiteRenderer, source: str) -> list[PdfLinks]:
    """The PDFs of one play aid."""
    return _grouped(renderer, (p for p in renderer.catalog.printables() if p.source == source))


def rule_set_printables(renderer: SiteRenderer, rule_set: RuleSet) -> list[PdfLinks]:
    rule_set_of = renderer.catalog.settings.rule_set
    printables = renderer.catalog.printables()
    return _grouped(renderer, (each for each in printables if rule_set_of(each.source) == rule_set))


def paper_title(name: str, theme: Theme) -> str:
    return theme.strings.get(f"site.paper_{name}", name.capitalize().replace("x", "×"))


def _grouped(renderer: SiteRenderer, printables: Iterable[Printable]) -> list[PdfLinks]:
    papers, sources = defaultdict(list), defaultdict(set)
    # The file for a print shop is the author's, and is in neither the zip nor the offline copy.
    for each in (each for each in printables if each.kind != "press"):
        link = paper_title(each.paper, renderer.theme), renderer.href(each.url)
        papers[each.kind, each.source, each.title, each.season].append(link)
        sources[each.kind].add(each.source)
    groups = []
    for (kind, _, title, season), links in papers.items():
        # A title is only needed to tell two of a kind apart.
        detail = ", ".join(filter(None, (title if len(sources[kind]) > 1 else "", season)))
        groups.append(PdfLinks(kind, renderer.theme.say(f"site.pdf_{kind}"), detail, links))
    return groups
