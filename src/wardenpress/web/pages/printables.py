"""The PDFs, as a page lists them: one line for each, with a link for each paper."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from wardenpress.model.print.printables import Printable
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.settings import RuleSet
from wardenpress.render.theme import Theme
from wardenpress.web.renderer import SiteRenderer


class PdfLinks(NamedTuple):
    kind: str
    name: str
    detail: str
    papers: list[tuple[str, str]]


def printables_view(renderer: SiteRenderer, source: str) -> list[PdfLinks]:
    """The PDFs of one play aid or handout."""
    return _grouped(renderer, (p for p in renderer.catalog.printables() if p.source == source))


def rule_set_printables(renderer: SiteRenderer, rule_set: RuleSet) -> list[PdfLinks]:
    return _grouped(renderer, offered_in(renderer.catalog, rule_set))


def offered_in(catalog: Catalog, rule_set: RuleSet) -> list[Printable]:
    own = (p for p in catalog.printables() if catalog.settings.rule_set(p.source) == rule_set)
    return [each for each in own if not each.is_for_press]


def paper_title(name: str, theme: Theme) -> str:
    return theme.strings.get(f"site.paper_{name}", name.capitalize().replace("x", "×"))


def _grouped(renderer: SiteRenderer, printables: Iterable[Printable]) -> list[PdfLinks]:
    papers, sources = defaultdict(list), defaultdict(set)
    for each in printables:
        link = paper_title(each.paper, renderer.theme), renderer.href(each.url)
        papers[each.kind, each.source, each.title, each.season].append(link)
        sources[each.kind].add(each.source)
    groups = []
    for (kind, _, title, season), links in papers.items():
        # A title is only needed to tell two of a kind apart.
        detail = ", ".join(filter(None, (title if len(sources[kind]) > 1 else "", season)))
        groups.append(PdfLinks(kind, renderer.theme.say(f"site.pdf_{kind}"), detail, links))
    return groups
