"""Everything that a site is made of, as jobs."""

from collections.abc import Iterator, Sequence

from wardenpress.model.project.catalog import Catalog
from wardenpress.render.job import Job
from wardenpress.web.addresses import (
    ALL_TABLES,
    BACKUP,
    MY_SCREEN,
    NOT_FOUND,
    PRINT_TABLE,
    SITEMAP,
    has_my_screen,
)
from wardenpress.web.assets import hosting
from wardenpress.web.assets.icons import make_icons
from wardenpress.web.assets.scripts.bundles import make_scripts
from wardenpress.web.assets.styles import make_fonts, make_styles
from wardenpress.web.data.paper import make_print_styles
from wardenpress.web.pages.authored import make_folder_page
from wardenpress.web.pages.backup import make_backup_page
from wardenpress.web.pages.browser_print import make_print_table_page
from wardenpress.web.pages.my_screen import make_my_screen
from wardenpress.web.pages.stat_blocks import make_stat_blocks
from wardenpress.web.pages.tables import make_table_index
from wardenpress.web.pages.to_print import make_print_page

_KEPT_FOR_THE_SITE = ("all-tables", "print/", "wardenpress", "index.html", NOT_FOUND, SITEMAP)


def jobs_around(
    authors: Sequence[tuple[str, Job]], extra: Sequence[tuple[str, Job]], catalog: Catalog
) -> Iterator[Job]:
    """The jobs of the pages given, each with its address, and of the rest of the site."""
    yield from map(Job, (make_scripts, make_styles, make_fonts, make_icons, hosting.make_nojekyll))
    yield Job(make_print_styles)
    for path in catalog.assets():
        yield Job(hosting.copy_asset, (path,), f"content/{path}")

    for table in (each for each in catalog.tables() if each.entries and each.derives != "from"):
        yield Job(make_stat_blocks, (table.id,), table.file)

    pages = list(authors)
    taken = {url.casefold() for url in (*catalog.assets(), *(url for url, _ in pages))}

    def is_free(url: str) -> bool:
        """An author's file takes the place of a generated one at the same address."""
        return url.casefold() not in taken

    pages += [(url, job) for url, job in (*extra, *_generated_pages(catalog)) if is_free(url)]
    yield from (job for _, job in pages)
    if is_free(NOT_FOUND):
        yield Job(hosting.make_not_found)
    if catalog.settings.base_url and is_free(SITEMAP):
        yield Job(hosting.make_sitemap, tuple(sorted(url for url, _ in pages if url != NOT_FOUND)))
    for old, new, path in catalog.redirects():
        if is_free(old) and not old.startswith(_KEPT_FOR_THE_SITE):
            yield Job(hosting.make_redirect, (old, new, path), f"content/{path}")


def _generated_pages(catalog: Catalog) -> Iterator[tuple[str, Job]]:
    for folder in catalog.folders():
        if not folder.page:
            yield folder.url, Job(make_folder_page, (folder.key,))
    if has_my_screen(catalog):
        yield MY_SCREEN, Job(make_my_screen)
    for rule_set in (catalog.settings.root, *catalog.settings.rule_sets):
        if url := catalog.print_page(rule_set.folder):
            yield url, Job(make_print_page, (rule_set.folder, url))
    yield BACKUP, Job(make_backup_page)
    if catalog.has_tables():
        yield ALL_TABLES, Job(make_table_index)
        yield PRINT_TABLE, Job(make_print_table_page)
