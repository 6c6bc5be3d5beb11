"""The checks that need more than one file."""

from collections.abc import Sequence

from wardenpress.check.addresses import check_addresses
from wardenpress.check.citations import CitationCheck
from wardenpress.check.lookups import check_lookups
from wardenpress.check.loops import check_loops
from wardenpress.check.sizes import RollSizes
from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.model.project.library import Library
from wardenpress.model.project.summary import Summary, TableSummary
from wardenpress.model.table import folded


def check_project(library: Library, summaries: Sequence[Summary]) -> list[Problem]:
    problems = [*_check_ids(summaries), *check_addresses(summaries), *check_loops(library)]
    problems += RollSizes(library).check_chains()
    problems += check_lookups(summaries, library)
    citations = CitationCheck(library)
    for summary in summaries:
        problems += citations.check(summary)
    return problems


def _check_ids(summaries: Sequence[Summary]) -> list[Problem]:
    seen: dict[str, TableSummary] = {}
    problems = []
    for table in (table for summary in summaries for table in summary.tables):
        first = seen.setdefault(folded(table.id), table)
        if first is not table:
            message = f"the id '{table.id}' is taken by {first.file}:{first.line}"
            hint = "Rename the file, or give this table an id: of its own."
            problem = Problem(Code.DUPLICATE_ID, message, table.file, table.line, hint)
            if first.page or table.page:
                hint = "Name the page's table in a comment above it: <!-- id: another-name -->"
                problem = problem._replace(hint=hint).as_warning()
            problems.append(problem)
    return problems
