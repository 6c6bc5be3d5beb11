"""Every PDF of a project, as jobs. Listing them must not load WeasyPrint."""

from collections.abc import Iterator

from wardenpress.model.printing.paper import paper_named
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library
from wardenpress.press.engine import require_pango
from wardenpress.press.sheet.jobs import sheet_jobs
from wardenpress.render.job import Job, Made
from wardenpress.render.theme import Theme


def print_jobs(catalog: Catalog) -> Iterator[Job]:
    """The slowest kind first, so that no worker is left alone with one at the end."""
    for each in catalog.printables():
        if each.kind == "booklet":
            label = f"{each.url} and its imposed copy"
            yield Job(make_booklet, (each.source, each.paper), "wardenpress.yaml", label)
    files = {screen.id: screen.file for screen in catalog.screens()}
    for each in catalog.printables():
        if each.kind == "screen":
            arguments = each.source, each.paper, each.url
            yield Job(make_screen, arguments, files[each.source], each.url)
    yield from sheet_jobs(catalog)


def make_screen(library: Library, theme: Theme, screen_id: str, paper: str, url: str) -> Made:
    require_pango()
    from wardenpress.press.screen.typesetting import typeset_screen

    return typeset_screen(library, theme, library.screen(screen_id), paper_named(paper), url)


def make_booklet(library: Library, theme: Theme, folder: str, paper: str) -> Made:
    require_pango()
    from wardenpress.press.booklet.typesetting import typeset_booklet

    return typeset_booklet(library, theme, folder, paper_named(paper))
