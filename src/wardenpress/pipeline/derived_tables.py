"""Completes the summaries of the tables that take their rows from other files."""

from collections import defaultdict

from wardenpress.model.problem import Problem
from wardenpress.model.project.summary import Citation, Summary, TableSummary
from wardenpress.pipeline.source_files import ProjectLibrary
from wardenpress.read.table.summary import entry_citations, summarise_table


def with_derived_tables(
    summaries: list[Summary], library: ProjectLibrary, is_whole: bool
) -> list[Summary]:
    """`library` has the summaries as they were read. `is_whole` is false for the players."""
    tables: dict[TableSummary, TableSummary] = {}
    problems: dict[str, list[Problem]] = defaultdict(list)
    citations: dict[str, dict[Citation, None]] = defaultdict(dict)
    for stub in (each for each in library.catalog.tables() if each.derives):
        table = library.table(stub.id)
        tables[stub] = summarise_table(table)
        derivation = library.derivations[stub.id]
        for problem in (*derivation.faults, *(derivation.slips if is_whole else ())):
            problems[problem.file].append(problem)
        # A page's front matter is shown, and so checked, only if the page is an entry.
        for entry in table.entries if stub.derives == "pages" else ():
            citations[f"content/{entry.page}"] |= dict.fromkeys(entry_citations(entry))
    return [
        each._replace(
            tables=tuple(tables.get(t, t) if t.derives else t for t in each.tables),
            problems=(*each.problems, *problems.get(each.file, ())),
            citations=(*each.citations, *citations.get(each.file, ())),
        )
        for each in summaries
    ]
