"""Where the site keeps the files that it makes by itself."""

from wardenpress.model.settings import Settings

ALL_TABLES = "all-tables.html"
NOT_FOUND = "404.html"
SITEMAP = "sitemap.xml"
DEFAULT_FAVICON = "wardenpress/icon.svg"


def favicon(settings: Settings) -> str:
    return settings.logo or DEFAULT_FAVICON
