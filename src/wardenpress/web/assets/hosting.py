"""The small files that hosts, browsers and search engines look for."""

from urllib.parse import quote, urlsplit

from wardenpress.model.project.library import Library
from wardenpress.render.colours import accent_style
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.addresses import NOT_FOUND, SITEMAP
from wardenpress.web.assets.styles import look_styles
from wardenpress.web.renderer import SiteRenderer


def copy_asset(library: Library, theme: Theme, path: str) -> Made:
    return Made({path: library.asset(path)})


def make_nojekyll(library: Library, theme: Theme) -> Made:
    """Without it, GitHub Pages drops every file whose name starts with an underscore."""
    return Made({".nojekyll": ""})


def make_not_found(library: Library, theme: Theme) -> Made:
    """A host shows it at any address, so it holds its own styles."""
    settings = library.catalog.settings
    html = theme.render(
        "404.html",
        site_title=settings.root.title,
        accent=accent_style(settings.root.accent),
        tokens=look_styles(theme, settings.root.look).replace("</", r"<\/"),
        root=urlsplit(settings.base_url).path,
    )
    return Made({NOT_FOUND: html})


def make_redirect(library: Library, theme: Theme, old: str, new: str, path: str) -> Made:
    title = library.catalog.trail(path)[-1].title
    href = SiteRenderer(library, theme, old).href(new)
    return Made({old: theme.render("redirect.html", title=title, href=href)})


def make_sitemap(library: Library, theme: Theme, *urls: str) -> Made:
    base = library.catalog.settings.base_url
    return Made({SITEMAP: theme.render("sitemap.xml", urls=[base + quote(url) for url in urls])})
