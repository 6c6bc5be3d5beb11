"""Checks what a page shows with ![[double brackets]]."""

import posixpath
from collections.abc import Iterator

from wardenpress.check.entries import entry_hint
from wardenpress.check.links import check_link
from wardenpress.check.unknown_names import table_hint
from wardenpress.codes import Code
from wardenpress.model.maps.contents import embedded_map
from wardenpress.model.problem import Problem
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.embedded_notes import EmbeddedNotes, embedded_link
from wardenpress.model.project.library import Library
from wardenpress.model.project.summary import Citation, Summary


def check_embed(citation: Citation, file: str, catalog: Catalog, suggest: bool) -> Problem | None:
    """A missing name is taken for a note's, unless it is like a table's."""
    folder = posixpath.dirname(citation.origin)
    if catalog.table(citation.text, folder) or embedded_map(citation.text, folder, catalog):
        return None
    link = citation._replace(kind="link", text=f"[[{citation.text.partition('|')[0]}]]")
    found = catalog.link(link.text, link.origin)
    if found and found.entry:
        return None
    is_itself = found and found.key == citation.origin and not found.anchor
    hint = (
        table_hint(citation.text, folder, catalog) if suggest and (is_itself or not found) else ""
    )
    if suggest and not found and "Did you mean" not in hint:
        hint = entry_hint(citation.text, catalog, "![[{}]]") or hint
    if is_itself or "Did you mean" in hint:
        message = f"no table {'or entry ' * catalog.has_entries()}is named '{citation.text}'"
        return Problem(Code.UNKNOWN_TABLE, message, file, citation.line, hint)
    return check_link(link, file, catalog, suggest)


def check_embedded_notes(summary: Summary, library: Library) -> Iterator[Problem]:
    """Opens the page's notes as its writer will, to report those that are shown as links."""
    notes = EmbeddedNotes(library)

    def visit(name: str, chain: tuple[tuple[str, str], ...]) -> None:
        found = embedded_link(name, chain[-1][0], library.catalog)
        is_itself = found and chain == ((found.key, found.anchor),)
        note = notes.open(found, chain) if found and not (is_itself or found.entry) else None
        for token in note.tokens if note else ():
            if note and token.type == "embed":
                visit(token.content, note.chain)

    for citation in (each for each in summary.citations if each.kind == "embed"):
        visit(citation.text, ((citation.origin, ""),))
        if notes.refusals:
            message = f"{notes.refusals[0]}, so a link stands in for it"
            hint = "To link to a note, leave out the exclamation mark."
            yield Problem(Code.LEFT_OUT, message, summary.file, citation.line, hint)
            notes.refusals.clear()
