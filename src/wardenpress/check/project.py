"""The checks that need more than one file."""

from collections.abc import Iterator, Sequence

from wardenpress.check.addresses import check_addresses
from wardenpress.check.cards import check_cards
from wardenpress.check.citations import CitationCheck
from wardenpress.check.hexmap import check_map
from wardenpress.check.journey import check_journey
from wardenpress.check.lookups import check_lookups
from wardenpress.check.loops import check_loops
from wardenpress.check.screen import check_screen
from wardenpress.check.sheet import check_sheet
from wardenpress.codes import Code
from wardenpress.model.hexmap.region import HexMap
from wardenpress.model.journey.procedure import Journey
from wardenpress.model.print.cards import Cards
from wardenpress.model.print.screen import Screen
from wardenpress.model.problem import Problem
from wardenpress.model.project.library import Library
from wardenpress.model.project.summary import Summary, TableSummary
from wardenpress.model.table import folded


def check_project(library: Library, summaries: Sequence[Summary]) -> list[Problem]:
    problems = [*_check_ids(summaries), *check_addresses(summaries), *check_loops(library)]
    problems += check_lookups(summaries, library)
    citations = CitationCheck(library)
    for summary in summaries:
        problems += citations.check(summary)
    return [*problems, *_check_play_aids(library)]


def _check_play_aids(library: Library) -> Iterator[Problem]:
    for aid in library.catalog.play_aids():
        match aid.kind:
            case "screen":
                yield from check_screen(library.play_aid(Screen, aid.id), library)
            case "cards":
                papers = aid.papers or library.catalog.settings.papers
                yield from check_cards(library.play_aid(Cards, aid.id), library, papers)
            case "map":
                yield from check_map(library.play_aid(HexMap, aid.id), library)
            case "journey":
                journey = library.play_aid(Journey, aid.id)
                yield from (*check_journey(journey, library), *check_sheet(journey, library))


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
