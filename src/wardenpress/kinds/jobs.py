"""A project's pages and PDFs, as jobs. Listing them must not load WeasyPrint."""

from collections.abc import Iterator

from wardenpress.kinds.kind import PrintedKind
from wardenpress.kinds.registry import KINDS, kind_of
from wardenpress.model.print.paper import paper_named
from wardenpress.model.print.printables import Printable, booklet_copies
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library
from wardenpress.press.engine import require_pango
from wardenpress.press.finishing.previews import with_previews
from wardenpress.render.job import Job, Made
from wardenpress.render.theme import Theme
from wardenpress.web.site import jobs_around


def site_jobs(catalog: Catalog) -> Iterator[Job]:
    kinds = KINDS.values()
    authors = [page for kind in kinds for page in kind.pages(catalog)]
    generated = [page for kind in kinds for page in kind.extra_pages(catalog)]
    return jobs_around(authors, generated, catalog)


def print_jobs(catalog: Catalog) -> Iterator[Job]:
    """The slowest kind first, so that no worker is left alone with one at the end."""
    for each in catalog.printables():
        if each.kind == "booklet":
            label = f"{each.url} and its imposed copy"
            yield Job(make_booklet, (each.source, each.paper), each.file, label)
    for each in catalog.printables():
        if kind_of(each.file):
            yield Job(make_pdf, tuple(each), each.file, each.url)


def make_pdf(library: Library, theme: Theme, *fields: str) -> Made:
    require_pango()
    printable = Printable(*fields)
    kind = KINDS[kind_of(printable.file) or ""]
    assert isinstance(kind, PrintedKind)
    return with_previews(kind.pdf(library, theme, printable))


def make_booklet(library: Library, theme: Theme, folder: str, paper: str) -> Made:
    require_pango()
    from wardenpress.press.booklet.typesetting import typeset_booklet

    made = typeset_booklet(library, theme, folder, paper_named(paper))
    settings = library.catalog.settings
    copies = booklet_copies(settings, settings.rule_set(folder), paper)
    return with_previews(made, frozenset(each.url for each in copies if each.is_for_press))
