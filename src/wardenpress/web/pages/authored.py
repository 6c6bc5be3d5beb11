"""Authors' pages, and the pages that stand for a folder, a rule set or the whole site."""

from typing import Any

from markupsafe import Markup

from wardenpress.model.page import Page
from wardenpress.model.project.library import Library
from wardenpress.model.project.navigation import NavEntry
from wardenpress.model.settings import RuleSet
from wardenpress.render.colours import accent_style
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.data.tables import home_script
from wardenpress.web.pages.frame import document
from wardenpress.web.pages.menu import tools
from wardenpress.web.pages.printables import printables_view, rule_set_printables
from wardenpress.web.pages.tables import TABLES_A_PAGE, listed_tables, table_list
from wardenpress.web.renderer import SiteRenderer


def make_page(library: Library, theme: Theme, path: str) -> Made:
    page, catalog = library.page(path), library.catalog
    entry = catalog.trail(path)[-1]
    renderer = SiteRenderer(library, theme, entry.url)
    prose = renderer.own_stats(path) + renderer.prose(page)
    made = document(
        renderer,
        "page.html",
        title=entry.title,
        heading=page.title,
        path=path,
        description=page.description,
        contents=_contents(renderer, page),
        prose=prose,
        printables=printables_view(renderer, path) if page.handout else [],
        **_onward_links(renderer, entry),
    )
    return Made(made.files | home_script(library, theme, entry.url, catalog.tables_at(path)))


def make_folder_page(library: Library, theme: Theme, key: str) -> Made:
    """For a folder, a rule set or a project that has no page of its own."""
    catalog = library.catalog
    rule_set, entry = catalog.settings.rule_set(key), catalog.trail(key)[-1]
    renderer = SiteRenderer(library, theme, entry.url)
    links = _onward_links(renderer, entry)
    if not links["pages"]:
        within = (t for t in listed_tables(catalog) if catalog.settings.rule_set(t.id) == rule_set)
        links["tables"] = table_list(renderer, list(within)[:TABLES_A_PAGE])
    about = rule_set.description if rule_set.folder == key else ""
    prose = Markup("<p>{}</p>").format(about) if about else ""
    title = entry.title
    return document(
        renderer, "page.html", title=title, heading=title, path=key, prose=prose, **links
    )


def _contents(renderer: SiteRenderer, page: Page) -> list[tuple[int, str, str]]:
    """Two levels of headings below the title, or the tables of a page that has none."""
    headings = [heading for heading in page.headings if heading.level > 1 and heading.text]
    levels = sorted({heading.level for heading in headings})[:2]
    return [
        (levels.index(each.level), each.text, renderer.href(renderer.url, each.anchor))
        for each in headings
        if each.level in levels
    ] or [(0, table.title, renderer.table_href(table.id)) for table in renderer.shown.values()]


def _onward_links(renderer: SiteRenderer, entry: NavEntry) -> dict[str, Any]:
    """The rule sets and pages that are listed below a page's own text."""
    catalog = renderer.catalog
    settings = catalog.settings
    links: dict[str, Any] = {"kit": None, "tables": []}
    inner = () if entry.key else settings.rule_sets
    links["rule_sets"] = [_rule_set_card(renderer, each) for each in inner]
    if (rule_set := settings.rule_set(entry.key)).folder == entry.key:
        links["kit"] = _rule_set_card(renderer, rule_set)
    carded = {each.folder for each in inner}
    links["pages"] = [
        (child.title, renderer.href(child.url))
        for child in (catalog.children(entry.key) if entry.has_children else ())
        if child.key not in carded
    ]
    return links


def _rule_set_card(renderer: SiteRenderer, rule_set: RuleSet) -> dict[str, Any]:
    return {
        "title": rule_set.title,
        "description": rule_set.description,
        "href": renderer.href(renderer.catalog.trail(rule_set.folder)[-1].url),
        "accent": accent_style(rule_set.accent),
        "tools": tools(renderer, rule_set),
        "printables": rule_set_printables(renderer, rule_set),
    }
