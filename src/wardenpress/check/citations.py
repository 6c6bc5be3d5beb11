"""Checks that everything that a file refers to exists."""

import posixpath
from collections import defaultdict
from collections.abc import Iterator

from wardenpress import limits
from wardenpress.check.links import check_link
from wardenpress.check.rolls import RollCheck
from wardenpress.check.unknown_names import table_hint
from wardenpress.codes import Code
from wardenpress.markup.cells import Roll, pieces
from wardenpress.model.hexmap.contents import embedded_map
from wardenpress.model.problem import Problem
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library
from wardenpress.model.project.summary import Citation, Summary
from wardenpress.model.rolls.nodes import is_simple
from wardenpress.model.rolls.resolve import resolve_roll
from wardenpress.model.rolls.scope import Scope


class CitationCheck:
    """Checks each file's rolls, embeds and links.

    Suggesting a correction searches the whole project, so suggestions stop after many faults.
    """

    def __init__(self, library: Library) -> None:
        self._library = library
        self._rolls = RollCheck(library)
        self._faults = 0

    def check(self, summary: Summary) -> list[Problem]:
        """Checks one file. A page gets only warnings, so that another tool's site still builds."""
        problems = list(self._check_rolls(summary))
        for citation in summary.citations:
            if citation.kind != "roll":
                check = _check_embed if citation.kind == "embed" else check_link
                suggest = self._faults < limits.SUGGESTIONS
                if problem := check(citation, summary.file, self._library.catalog, suggest):
                    problems.append(problem)
                    self._faults += 1
        return [problem.as_warning() for problem in problems] if summary.page else problems

    def _check_rolls(self, summary: Summary) -> Iterator[Problem]:
        """Checks a file's rolls. It opens the file only if one is more than dice or a table."""
        catalog = self._library.catalog
        doubtful = defaultdict(list)
        for citation in summary.citations:
            if citation.kind == "roll":
                scope = Scope(catalog, posixpath.dirname(citation.origin))
                if not is_simple(node := resolve_roll(citation.text, scope)):
                    doubtful[citation.text].append((node, scope.folder, citation.line))
        lines_in_rows = defaultdict(list)
        for each in summary.tables:
            if (doubtful or each.roll == "generator") and catalog.table(each.id) == each:
                table = self._library.table(each.id)
                yield from self._rolls.check_table(table)
                for row in table.rows:
                    for roll in (p for c in row.cells for p in pieces(c) if isinstance(p, Roll)):
                        lines_in_rows[roll.text].append(row.line)
        for text, places in doubtful.items():
            in_rows = set(lines_in_rows[text])
            for node, folder, line in places if len(places) > len(lines_in_rows[text]) else ():
                if line not in in_rows:
                    yield from self._rolls.check_alone(node, folder, summary.file, line)


def _check_embed(citation: Citation, file: str, catalog: Catalog, suggest: bool) -> Problem | None:
    folder = posixpath.dirname(citation.origin)
    if catalog.table(citation.text, folder) or embedded_map(citation.text, folder, catalog):
        return None
    # In Obsidian the same brackets embed another note, which is shown here as a link.
    note = catalog.link(f"[[{citation.text.partition('|')[0]}]]", citation.origin)
    if note and (note.key != citation.origin or note.anchor):
        return None
    hint = table_hint(citation.text, folder, catalog) if suggest else ""
    message = f"no table is named '{citation.text}'"
    return Problem(Code.UNKNOWN_TABLE, message, file, citation.line, hint)
