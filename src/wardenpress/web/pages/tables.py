"""The index of all tables, and a page for each table that no page shows."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.library import Library
from wardenpress.model.project.summary import TableSummary
from wardenpress.model.table import table_anchor
from wardenpress.model.wording import capitalised
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.addresses import ALL_TABLES
from wardenpress.web.data.tables import home_script
from wardenpress.web.pages.frame import document
from wardenpress.web.renderer import SiteRenderer

TABLES_A_PAGE = 500


class ListedTable(NamedTuple):
    title: str
    href: str
    place: str
    """For a table written in a page, that page's title."""
    dice: str
    id: str
    """Empty if the table cannot be rolled."""
    home: str


def make_table_page(library: Library, theme: Theme, table_id: str) -> Made:
    table, url = library.table(table_id), library.catalog.home(table_id).url
    renderer = SiteRenderer(library, theme, url)
    shown = renderer.embed(table)
    made = document(renderer, "table-page.html", title=table.title, path=table_id, table=shown)
    return Made(made.files | home_script(library, theme, url, [table_id]))


def make_table_index(library: Library, theme: Theme) -> Made:
    tables = sorted(
        listed_tables(library.catalog), key=lambda t: (t.folder, t.page, t.title.casefold())
    )
    urls = index_urls(len(tables))
    parts = [tables[at : at + TABLES_A_PAGE] for at in range(0, len(tables), TABLES_A_PAGE)]
    parts = parts or [[]]
    files: dict[str, str | bytes] = {}
    for url, part in zip(urls, parts, strict=True):
        renderer = SiteRenderer(library, theme, url)
        groups = [
            (f"folder-{number}", _folder_title(renderer, folder), table_list(renderer, list(each)))
            for number, (folder, each) in enumerate(groupby(part, lambda table: table.folder), 1)
        ]
        files |= document(
            renderer,
            "table-index.html",
            title=theme.say("site.all_tables"),
            contents=[(0, title, f"#{anchor}") for anchor, title, _ in groups if len(groups) > 1],
            groups=groups,
            parts=[
                (f"{each[0].title} – {each[-1].title}", renderer.href(other), other == url)
                for other, each in zip(urls, parts, strict=True)
                if each
            ],
        ).files
    return Made(files)


def listed_tables(catalog: Catalog) -> list[TableSummary]:
    return [table for table in catalog.tables() if not table.helper]


def index_urls(tables: int) -> list[str]:
    numbers = range(2, 1 + -(-tables // TABLES_A_PAGE))
    return [ALL_TABLES, *(ALL_TABLES.replace(".", f"-{number}.") for number in numbers)]


def table_list(renderer: SiteRenderer, tables: Sequence[TableSummary]) -> list[ListedTable]:
    listed = []
    for table in tables:
        home = renderer.catalog.home(table.id).url
        page = renderer.catalog.page(table.page) if table.page else None
        place = page.title if page and page.title != table.title else ""
        dice = "" if table.roll == "weighted" else table.roll or ""
        if table.roll == "generator":
            dice = renderer.theme.say("site.generator")
        href = renderer.href(home, table_anchor(table.id))
        rolled = table.id if table.roll or table.choice else ""
        listed.append(ListedTable(table.title, href, place, dice, rolled, home))
    return listed


def _folder_title(renderer: SiteRenderer, folder: str) -> str:
    rule_set = renderer.catalog.settings.rule_set(folder)
    below = folder.removeprefix(rule_set.folder).replace("-", " ").split("/")
    names = [capitalised(name) for name in below if name]
    return " / ".join([rule_set.title, *names] if rule_set.folder or not names else names)
