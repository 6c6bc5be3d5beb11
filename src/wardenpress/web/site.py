"""Everything that a site is made of, as jobs."""

from collections.abc import Iterator

from wardenpress.model.catalog import Catalog
from wardenpress.render.job import Job


def site_jobs(catalog: Catalog) -> Iterator[Job]:
    yield from ()
