"""A page's navigation: only the branch that leads to it, so that it stays small on any site."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup, escape

from wardenpress.model.project.navigation import NavEntry
from wardenpress.model.settings import RuleSet
from wardenpress.render.secret_marks import secret_tag
from wardenpress.web.renderer import SiteRenderer, relative

MOST_SIBLINGS = 24


class MenuItem(NamedTuple):
    """A menu link. Its text is escaped here, once, since every page of a folder shows it."""

    title: Markup
    href: Markup
    state: str = ""
    """`current`, `open` (above the current page), `closed` (has pages under it) or `more`."""
    items: "Sequence[MenuItem]" = ()


class Tool(NamedTuple):
    kind: str
    """A kind of play aid, or `print`."""
    title: str
    href: str
    is_current: bool


def menu(renderer: SiteRenderer, trail: Sequence[NavEntry]) -> list[MenuItem]:
    items: list[MenuItem] = []
    chosen: NavEntry | None = None
    for parent in reversed(trail):
        siblings = renderer.catalog.children(parent.key) if parent.has_children else ()
        middle = siblings.index(chosen) if chosen in siblings else 0
        start = max(0, min(middle - MOST_SIBLINGS // 2, len(siblings) - MOST_SIBLINGS))
        inner, shown = items, siblings[start : start + MOST_SIBLINGS]
        items = [_item(renderer.folder, entry) for entry in shown]
        for index, entry in enumerate(shown):
            if entry.is_secret:
                title = items[index].title + secret_tag(renderer.theme)
                items[index] = items[index]._replace(title=title)
            if inner and entry == chosen:
                items[index] = items[index]._replace(state="open", items=inner)
            if entry.url == renderer.url:
                items[index] = items[index]._replace(state="current")
        if len(siblings) > MOST_SIBLINGS:
            everything = renderer.theme.say("site.all_pages", count=len(siblings))
            href = Markup(renderer.href(parent.url, "wp-pages"))
            items.append(MenuItem(escape(everything), href, "more"))
        chosen = parent
    return items


def neighbours(renderer: SiteRenderer, trail: Sequence[NavEntry]) -> list[tuple[str, str, str]]:
    """The pages before and after this one in its section: `prev` or `next`, title and link."""
    siblings = renderer.catalog.children(trail[-2].key) if len(trail) > 1 else ()
    if trail[-1] not in siblings or trail[-1].has_children:
        return []
    index = siblings.index(trail[-1])
    return [
        (way, siblings[at].title, renderer.href(siblings[at].url))
        for way, at in (("prev", index - 1), ("next", index + 1))
        if 0 <= at < len(siblings)
    ]


def tools(renderer: SiteRenderer, rule_set: RuleSet) -> list[Tool]:
    """A rule set's play aids, with its trackers first, and then its Print page."""
    catalog, theme = renderer.catalog, renderer.theme
    found = []
    for aid in sorted(
        catalog.play_aids(), key=lambda aid: aid.kind not in ("journey", "procedure")
    ):
        if catalog.settings.rule_set(aid.id) == rule_set:
            title = aid.title
            if catalog.has_page_titled(theme.say(f"site.{aid.kind}", title=title), rule_set.folder):
                kind = theme.strings.get(f"site.kind_{aid.kind}", aid.kind)
                title = theme.say("site.tool_and_kind", title=title, kind=kind)
            found.append(Tool(aid.kind, title, renderer.href(aid.url), aid.url == renderer.url))
    if url := catalog.print_page(rule_set.folder):
        found.append(Tool("print", "", renderer.href(url), url == renderer.url))
    return found


@lru_cache(maxsize=4096)
def _item(folder: str, entry: NavEntry) -> MenuItem:
    state = "closed" if entry.has_children else ""
    return MenuItem(escape(entry.title), Markup(relative(folder, entry.url)), state)
