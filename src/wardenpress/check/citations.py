"""Checks that everything that a file refers to exists."""

import posixpath
from collections import defaultdict
from collections.abc import Iterator

from wardenpress import limits
from wardenpress.check.embeds import check_embed, check_embedded_notes
from wardenpress.check.entries import check_ambiguity
from wardenpress.check.links import check_link
from wardenpress.check.rolls import RollCheck
from wardenpress.codes import Code
from wardenpress.markup.cells import Roll, pieces
from wardenpress.model.problem import Problem
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library
from wardenpress.model.project.summary import Summary
from wardenpress.model.rolls.nodes import is_simple
from wardenpress.model.rolls.resolve import resolve_roll
from wardenpress.model.rolls.scope import Scope
from wardenpress.model.table import READ_BY_DEFAULT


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
                check = check_embed if citation.kind == "embed" else check_link
                suggest = self._faults < limits.SUGGESTIONS
                if problem := check(citation, summary.file, self._library.catalog, suggest):
                    problems.append(problem)
                    self._faults += 1
                elif doubt := check_ambiguity(citation, summary.file, self._library.catalog):
                    problems.append(doubt)
        if summary.page and summary.page.embeds:
            problems += check_embedded_notes(summary, self._library)
        problems += _called_apart(summary, self._library.catalog)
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
            if each.entries or each.derives:
                continue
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


def _called_apart(summary: Summary, catalog: Catalog) -> Iterator[Problem]:
    """A page is read by itself, so it cannot know that another rolls its columns one by one."""
    calls: dict[str, dict[str, int]] = defaultdict(dict)
    for each in (each for each in summary.citations if each.kind == "roll" and "#^" in each.text):
        if target := catalog.target(each.text, posixpath.dirname(each.origin)):
            calls[target.id][target.column] = each.line
    for table_id, lines in calls.items():
        table = catalog.table(table_id)
        is_apart = len(lines) > 1 and "" not in lines
        if table and is_apart and READ_BY_DEFAULT in table.why and not table.helper:
            message = f"this rolls the columns of {table.id} apart, but its own roller reads across"
            hint = f"Put <!-- read: each --> or <!-- read: across --> above it, in {table.file}."
            yield Problem(Code.GUESSED, message, summary.file, min(lines.values()), hint)
