"""A Warden screen as a web page."""

import posixpath

from markupsafe import Markup

from wardenpress.model.library import Library
from wardenpress.model.screen import Block
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.frame import document
from wardenpress.web.printables import printables_view
from wardenpress.web.renderer import SiteRenderer


def make_screen_page(library: Library, theme: Theme, screen_id: str, url: str) -> Made:
    screen = library.screen(screen_id)
    renderer = SiteRenderer(library, theme, url)
    panels = [
        (panel.title, [_block(renderer, block, screen_id) for block in panel.blocks])
        for panel in screen.panels
    ]
    html = document(
        renderer,
        "screen-page.html",
        title=theme.say("site.screen", title=screen.title),
        path=screen_id,
        wide=True,
        panels=panels,
        printables=printables_view(renderer, screen_id),
    )
    return Made({url: html})


def _block(renderer: SiteRenderer, block: Block, screen_id: str) -> tuple[str, str, Markup]:
    """A heading, where it leads, and what is under it. A table brings its own heading."""
    library, catalog = renderer.library, renderer.catalog
    if table := catalog.table(block.text, posixpath.dirname(screen_id)):
        return "", "", Markup(renderer.embed(library.table(table.id)))
    section = catalog.link(block.text, screen_id)
    assert section, "the screen was checked"
    page = library.page(section.key)
    heading = next((h.text for h in page.headings if h.anchor == section.anchor), page.title)
    return heading, renderer.href(section.url, section.anchor), renderer.prose(page, section.anchor)
