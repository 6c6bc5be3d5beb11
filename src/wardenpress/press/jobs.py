"""Every PDF of a project, as jobs. Listing them must not load WeasyPrint."""

from collections.abc import Iterator

from wardenpress.model.catalog import Catalog
from wardenpress.press.sheet_jobs import sheet_jobs
from wardenpress.render.job import Job


def print_jobs(catalog: Catalog) -> Iterator[Job]:
    yield from sheet_jobs(catalog)
