"""Paper sizes, as the value of a key."""

from wardenpress.model.print.paper import NAMED_PAPERS, PAPER_HINT, Paper, parse_paper
from wardenpress.read.yaml.value_types import converted, list_of, parsed


def _names(papers: tuple[Paper | None, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(paper.name for paper in papers if paper))


PAPER = parsed(parse_paper, "a paper size", PAPER_HINT, [*NAMED_PAPERS, "200x250mm"])
PAPER_NAMES = converted(list_of(PAPER), _names)
