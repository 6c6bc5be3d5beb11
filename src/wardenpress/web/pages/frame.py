"""What surrounds every page: head, navigation and credit, through templates/base.html."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from wardenpress.render.colours import accent_style
from wardenpress.render.job import Made
from wardenpress.render.secret_marks import secret_tag
from wardenpress.render.theme import Theme
from wardenpress.web.addresses import ALL_TABLES, BACKUP, MY_SCREEN, favicon, has_my_screen
from wardenpress.web.assets.scripts.sources import added_scripts
from wardenpress.web.assets.styles import site_styles
from wardenpress.web.data.tables import is_played, script_path
from wardenpress.web.pages.menu import menu, neighbours, tools
from wardenpress.web.renderer import SiteRenderer

_TOOLS_IN_MENU = 12


def document(
    renderer: SiteRenderer,
    template: str,
    *,
    title: str,
    path: str = "",
    description: str = "",
    bundles: Sequence[str] = (),
    wide: bool = False,
    contents: Sequence[tuple[int, str, str]] = (),
    **context: Any,
) -> Made:
    """A whole page, from a template that extends base.html. Render its tables first.

    `path` is a page's path or an id, and places it in the navigation and in a rule set.
    `bundles` name further scripts and styles. `contents` holds depth, text and link.
    """
    catalog, href = renderer.catalog, renderer.href
    settings = catalog.settings
    rule_set = settings.rule_set(path)
    trail = catalog.trail(path)
    is_listed = trail[-1].url == renderer.url
    homes = dict.fromkeys(catalog.home(t.id).url for t in renderer.shown.values() if is_played(t))
    if any(table.kind == "generator" for table in renderer.shown.values()):
        bundles = (*bundles, "generator")
    if any(table.flower for table in renderer.shown.values()):
        bundles = (*bundles, "flower")
    if renderer.has_entries:
        bundles = (*bundles, "entries")
    if any(table.is_collection for table in renderer.shown.values()):
        bundles = (*bundles, "collection")
    scripts = [f"wardenpress/{name}.js" for name in ("site", *bundles)]
    scripts += map(script_path, homes)
    for name in ("site", *bundles):
        scripts += added_scripts(renderer.theme).get(name, {}).values()
    own_styles = site_styles(settings)[rule_set.look]
    theme_styles = (name for name in bundles if renderer.theme.folder(f"styles/{name}"))
    # The Print page comes last, and is in the menu however many other tools there are.
    listed = tools(renderer, rule_set)
    html = renderer.theme.render(
        template,
        site_title=settings.root.title,
        title=title,
        tab_title=" · ".join(dict.fromkeys((title, rule_set.title))),
        description=description or rule_set.description or settings.root.description or title,
        canonical=settings.base_url and settings.base_url + quote(renderer.url),
        root=href("index.html").removesuffix("index.html"),
        accent=accent_style(rule_set.accent),
        author=rule_set.author,
        favicon=href(favicon(settings)),
        styles=[href(f"wardenpress/{name}.css") for name in (own_styles, *theme_styles)],
        scripts=[href(each) for each in scripts],
        crumbs=[(each.title, href(each.url)) for each in (trail[:-1] if is_listed else trail)],
        menu=menu(renderer, trail),
        tools=listed[:-1][: _TOOLS_IN_MENU - 1] + listed[-1:],
        all_tables=href(ALL_TABLES) if catalog.has_tables() else "",
        my_screen=href(MY_SCREEN) if has_my_screen(catalog) else "",
        url=renderer.url,
        backup="" if catalog.is_authors(BACKUP) else href(BACKUP),
        neighbours=neighbours(renderer, trail) if is_listed else [],
        credit=renderer.credit(rule_set),
        icons=_icons(renderer.theme),
        tool_tags={
            renderer.href(aid.url): secret_tag(renderer.theme)
            for aid in catalog.play_aids()
            if aid.is_secret
        },
        secret_tag=secret_tag(renderer.theme) if catalog.is_secret(renderer.url) else "",
        contents=contents,
        wide=wide,
        keep_higher=rule_set.keep_higher,
        **context,
    )
    return Made({renderer.url: html})


@lru_cache(maxsize=1)
def _icons(theme: Theme) -> dict[str, Markup]:
    return {Path(path).stem: Markup(theme.files[path].strip()) for path in theme.folder("icons")}
