"""The page on which a Warden makes screens and tables of their own.

It holds only a list of what can be pinned. Its script takes each block from the page that shows
it, so a site needs no second copy of its text.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from markupsafe import Markup

from wardenpress.model.print.screen import SMALLEST_TYPE, Block, Screen
from wardenpress.model.print.screen_blocks import find_block
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library
from wardenpress.model.project.summary import TableSummary
from wardenpress.render.job import Made
from wardenpress.render.print_styles import styles_at
from wardenpress.render.theme import Theme
from wardenpress.web.addresses import MY_SCREEN
from wardenpress.web.assets.comments import without_comments
from wardenpress.web.data.rolls import Data
from wardenpress.web.data.tables import script_json
from wardenpress.web.pages.frame import document
from wardenpress.web.renderer import SiteRenderer


def make_my_screen(library: Library, theme: Theme) -> Made:
    catalog = library.catalog
    screens = (library.play_aid(Screen, aid.id) for aid in catalog.play_aids("screen"))
    # templates/scripts/my-screen/pinnable.js has the type.
    data = {
        "pages": _pages(catalog),
        "screens": [_screen_data(screen, catalog) for screen in screens],
        "smallestType": SMALLEST_TYPE,
        "styles": without_comments(styles_at(theme, "browser/screen")),
    }
    has_generators = any(table.roll == "generator" for table in catalog.tables())
    return document(
        SiteRenderer(library, theme, MY_SCREEN),
        "my-screen.html",
        title=theme.say("site.my_screen"),
        description=theme.say("site.my_screen_about"),
        bundles=("generator", "my-screen") if has_generators else ("my-screen",),
        wide=True,
        pinnable=Markup(script_json(data)),
    )


def _pages(catalog: Catalog) -> list[Any]:
    """Each page's address, path and title, and the tables that are at home on it."""
    tables = defaultdict(list)
    for table in catalog.tables():
        tables[catalog.home(table.id).url].append((table.id, table.title))
    pages = [
        (page.url, page.path, page.title, tables.pop(page.url, [])) for page in catalog.pages()
    ]
    return [*pages, *((url, "", "", alone) for url, alone in tables.items())]


def _screen_data(screen: Screen, catalog: Catalog) -> Data:
    blocks = []
    for panel in screen.panels:
        if not screen.spread_over:
            blocks.append(f"{'players' if panel.players else 'panel'}:{panel.title}")
        blocks += _names(panel.blocks, screen.id, catalog)
    if screen.inserts:
        blocks += [
            f"inserts:{screen.inserts.choice}",
            *_names(screen.insert_blocks, screen.id, catalog),
        ]
    start = {
        "title": screen.title,
        "blocks": blocks,
        "panels": screen.spread_over or len(screen.panels) or 1,
        "portrait": screen.portrait,
    }
    return {"id": screen.id, "game": catalog.settings.rule_set(screen.id).title, "screen": start}


def _names(blocks: Iterable[Block], screen_id: str, catalog: Catalog) -> Iterator[str]:
    for block in blocks:
        found = find_block(block, screen_id, catalog)
        if isinstance(found, TableSummary):
            yield found.id
        elif found:
            yield f"{found.key}#{found.anchor}".removesuffix("#")
