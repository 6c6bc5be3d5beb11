"""A Warden screen as a web page."""

from markupsafe import Markup

from wardenpress.model.print.screen import Block, Panel, Screen
from wardenpress.model.print.screen_blocks import open_block
from wardenpress.model.project.library import Library
from wardenpress.model.table import Table
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.pages.frame import document
from wardenpress.web.pages.printables import printables_view
from wardenpress.web.renderer import SiteRenderer


def make_screen_page(library: Library, theme: Theme, screen_id: str, url: str) -> Made:
    screen = library.play_aid(Screen, screen_id)
    renderer = SiteRenderer(library, theme, url)
    panels = [
        (panel.title, panel.note, _blocks(renderer, panel, screen_id)) for panel in screen.panels
    ]
    if screen.inserts:
        choice, _, page = screen.inserts
        listed = {block.text for block in screen.blocks}
        page = page._replace(blocks=tuple(each for each in page.blocks if each.text not in listed))
        panels.append(
            (
                theme.say("site.inserts", choice=choice),
                page.note,
                _blocks(renderer, page, screen_id),
            )
        )
    return document(
        renderer,
        "screen-page.html",
        title=theme.say("site.screen", title=screen.title),
        path=screen_id,
        wide=True,
        panels=panels,
        screen_id=screen_id,
        printables=printables_view(renderer, screen_id),
    )


def _blocks(renderer: SiteRenderer, panel: Panel, screen_id: str) -> list[tuple[str, str, Markup]]:
    pictures = (f"![{each.description}]({each.address})" for each in panel.pictures)
    return [
        *(_block(renderer, block, screen_id) for block in panel.blocks),
        *(("", "", renderer.inline(picture, screen_id)) for picture in pictures),
    ]


def _block(renderer: SiteRenderer, block: Block, screen_id: str) -> tuple[str, str, Markup]:
    """A heading, where it leads, and what is under it. A table brings its own heading."""
    opened = open_block(block, screen_id, renderer.library)
    if isinstance(opened, Table):
        return "", "", Markup(renderer.embed(opened))
    page, anchor, title = opened
    href = renderer.href(renderer.catalog.trail(page.path)[-1].url, anchor)
    return title, href, renderer.prose(page, anchor)
