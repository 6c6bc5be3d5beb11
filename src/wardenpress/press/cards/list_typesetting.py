"""A list of results to tick off, as a PDF."""

from wardenpress.model.print.paper import Paper
from wardenpress.model.project.library import Library
from wardenpress.press.cards.results import Entry, ResultList, about
from wardenpress.press.document import PdfBuilder, PdfSpec
from wardenpress.press.tallies import tallies_of
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.roll.entries import entries_in

# In millimetres.
_ROW, _HEADING, _LETTER, _BOX_AND_NUMBER = 8.0, 22.0, 1.9, 22.0
_MOST_COLUMNS = 3


def typeset_list(
    library: Library, theme: Theme, listed: ResultList, paper: Paper, url: str
) -> Made:
    spec = PdfSpec("results", listed.title, listed.source, listed.file, paper)
    with PdfBuilder(library, theme, spec) as pdf:
        if table := library.catalog.table(listed.source):
            pdf.renderer.origins.tables[table.id] = library.table(table.id)
        every = [entry for _, entries in listed.parts for entry in entries]
        has_entries = any(entries_in(entry.result, library) for entry in every)
        body = theme.render(
            "print/results.html",
            title=listed.title,
            about=about(listed, theme),
            parts=listed.parts,
            columns=1 if has_entries else _columns(every, pdf.width, pdf.height),
            tallies=lambda entry: tallies_of(entry.result, pdf.renderer, listed.seed),
        )
        return pdf.typeset(url, body)


def _columns(entries: list[Entry], width: float, height: float) -> int:
    """Several only if that saves paper, and each result still has a line to itself."""
    if any(entry.fields or entry.meaning for entry in entries):
        return 1
    longest = max(len(entry.text) for entry in entries) * _LETTER + _BOX_AND_NUMBER
    wanted = 1 + len(entries) * _ROW // max(height - _HEADING, _ROW)
    return max(int(min(wanted, width // longest, _MOST_COLUMNS)), 1)
