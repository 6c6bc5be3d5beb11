"""Links lead to pages and headings, and images to files."""

from wardenpress.model.catalog import Catalog
from wardenpress.model.problem import Problem
from wardenpress.model.summary import Citation


def check_link(citation: Citation, file: str, catalog: Catalog) -> Problem | None:
    if catalog.link(citation.text, citation.origin):
        return None
    return Problem("broken-link", f"nothing is at '{citation.text}'", file, citation.line)
