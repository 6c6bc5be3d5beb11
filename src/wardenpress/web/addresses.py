"""Where the site keeps the files that it makes by itself."""

from wardenpress.model.project.catalog import Catalog
from wardenpress.model.settings import Settings

ALL_TABLES = "all-tables.html"
MY_SCREEN = "my-screen.html"
BACKUP = "backup.html"
PRINT_TABLE = "print-table.html"
NOT_FOUND = "404.html"
SITEMAP = "sitemap.xml"
DEFAULT_FAVICON = "wardenpress/icon.svg"


def favicon(settings: Settings) -> str:
    return settings.logo or DEFAULT_FAVICON


def sheet_url(journey_url: str) -> str:
    return f"{journey_url.removesuffix('.html')}-sheet.html"


def has_my_screen(catalog: Catalog) -> bool:
    """An author's own file of that name takes its place."""
    return not catalog.is_authors(MY_SCREEN)
