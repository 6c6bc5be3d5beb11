"""Checks the names in [[links]] and ![[embeds]] against the project's entries."""

from wardenpress.codes import Code
from wardenpress.model.nearest import nearest
from wardenpress.model.problem import Problem
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.links import wikilink_name
from wardenpress.model.project.summary import Citation


def entry_hint(name: str, catalog: Catalog, brackets: str = "[[{}]]") -> str:
    near = nearest(name.rpartition("/")[2], catalog.entry_names(), 0.7)
    return f"Did you mean {brackets.format(near)}?" if near else ""


def check_ambiguity(citation: Citation, file: str, catalog: Catalog) -> Problem | None:
    is_embed = citation.kind == "embed"
    name = citation.text.partition("|")[0] if is_embed else wikilink_name(citation.text)
    found = catalog.entries_named(name, citation.origin) if name else ()
    if len(found) < 2:
        return None
    tables = " and ".join(f"'{each.table}'" for each in found)
    message = f"'{name}' is ambiguous: it is an entry in {tables}, and the first is used"
    choices = (f"{'!' * is_embed}[[{each.table}/{each.name}]]" for each in found)
    hint = f"Write {' or '.join(choices)}."
    return Problem(Code.GUESSED, message, file, citation.line, hint, "warning")
