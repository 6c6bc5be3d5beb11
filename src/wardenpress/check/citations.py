"""Whatever a file refers to exists."""

import posixpath
import re

from wardenpress import limits
from wardenpress.check.links import check_link
from wardenpress.codes import Code
from wardenpress.model.problem import Problem, did_you_mean
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.summary import Citation, Summary
from wardenpress.model.rolls.nodes import Unreadable
from wardenpress.model.rolls.resolve import resolve_roll


def check_citations(summary: Summary, catalog: Catalog, faults: int = 0) -> list[Problem]:
    """In a page they are warnings, so that a site written for another tool always builds.

    Each suggestion searches the project, so they stop once there are many `faults`.
    """
    problems: list[Problem] = []
    for citation in summary.citations:
        check = {"roll": _check_roll, "embed": _check_embed}.get(citation.kind, check_link)
        suggest = faults + len(problems) < limits.SUGGESTIONS
        if problem := check(citation, summary.file, catalog, suggest):
            problems.append(problem.as_warning() if summary.page else problem)
    return problems


def table_hint(name: str, folder: str, catalog: Catalog) -> str:
    """Suggests the nearest id, spelt as it would be from `folder`."""
    near = [table.id.removeprefix(f"{folder}/") for table in catalog.tables_in(folder)]
    if hint := did_you_mean(name, near):
        return hint
    ids = [table.id for table in catalog.tables()]
    same_name = [each for each in ids if each.endswith(f"/{name}")]
    if same_name:
        return f"Did you mean {same_name[0]}?"
    return did_you_mean(name, ids, "A table's id is its path in tables/, without .yaml.")


def _check_embed(citation: Citation, file: str, catalog: Catalog, suggest: bool) -> Problem | None:
    folder = posixpath.dirname(citation.origin)
    if catalog.table(citation.text, folder):
        return None
    # In Obsidian the same brackets embed another note, which is shown here as a link.
    note = catalog.link(f"[[{citation.text.partition('|')[0]}]]", citation.origin)
    if citation.kind == "embed" and note and (note.key != citation.origin or note.anchor):
        return None
    hint = table_hint(citation.text, folder, catalog) if suggest else ""
    message = f"no table is named '{citation.text}'"
    return Problem(Code.UNKNOWN_TABLE, message, file, citation.line, hint)


def _check_roll(citation: Citation, file: str, catalog: Catalog, suggest: bool) -> Problem | None:
    text, folder = citation.text, posixpath.dirname(citation.origin)
    node = resolve_roll(text, folder, catalog)
    if not isinstance(node, Unreadable):
        return None
    if node.message:
        return Problem(node.code, node.message, file, citation.line)
    name, column, variant = re.findall(r"^([^.:]*)\.?([^:]*):?(.*)", text)[0]
    table = catalog.table(name, folder)
    if not table:
        return _check_embed(citation, file, catalog, suggest)
    if catalog.target(f"{name}.{column}", folder):
        kind, typed, known = "variant", variant, table.variants
    else:
        kind, typed, known = "column", column, table.columns
    hint = did_you_mean(typed, known, f"It has {', '.join(known) or 'none'}.")
    message = f"'{table.id}' has no {kind} '{typed}'"
    return Problem(Code.UNKNOWN_TABLE, message, file, citation.line, hint)
