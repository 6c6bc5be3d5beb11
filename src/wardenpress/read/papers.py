"""Paper sizes, as the value of a key."""

from wardenpress.codes import Code
from wardenpress.model.printing.paper import NAMED_PAPERS, PAPER_HINT, Paper, parse_paper
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.keys import ValueType
from wardenpress.read.yaml.nodes import Node
from wardenpress.read.yaml.value_types import converted, list_of


def _read_paper(reader: FieldReader, node: Node | None) -> Paper | None:
    typed = reader.text(node)
    paper = parse_paper(typed)
    if node and not paper:
        reader.report(Code.BAD_VALUE, node, f"'{typed}' is not a paper size", PAPER_HINT)
    return paper


def _names(papers: tuple[Paper | None, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(paper.name for paper in papers if paper))


PAPER = ValueType({"type": "string", "examples": [*NAMED_PAPERS, "200x250mm"]}, _read_paper)
PAPER_NAMES = converted(list_of(PAPER), _names)
