"""What a page would be as an entry, should a table with `pages` take in its folder."""

from wardenpress.model.entries.entry import Entry, Field
from wardenpress.model.page import Page
from wardenpress.model.project.secrecy import Cut
from wardenpress.read.entries.stats.fences import PARENTS, PICTURES, PLUGIN_SETTINGS, described
from wardenpress.read.entries.stats.page import StatBlock
from wardenpress.read.page.front_matter import FrontMatter
from wardenpress.read.yaml.nodes import Pairs, Text
from wardenpress.read.yaml.secrets import text_in_edition

_SETTINGS = frozenset(
    (
        *("name", "title", "description", "layout", "date", "aliases", "alias", "permalink"),
        *("parent", "grand_parent", "has_children", "has_toc", "nav_order", "nav_exclude"),
        *("order", "sidebar_position", "sidebar_label", "slug", "url", "redirect_from"),
        *("redirect_to", "search_exclude", "search", "unlisted", "hide", "cssclass", "cssclasses"),
        *("cascade", "draft", "published", "publish", "dg-publish", "headless", "unpublished"),
        *("secret", "private", "public", "hidden", "share", "visible", "statblock", "handout"),
        *("gm-only", "gm_only", "dm-only", "dm_only", "created", "modified", "updated", "lastmod"),
        *PICTURES,
    )
)
"""These keys tell a tool how to publish the page, and say nothing of the thing it describes."""


def page_entry(page: Page, front: FrontMatter, stats: StatBlock | None, cut: Cut | None) -> Entry:
    """Every page is read so. The result is cached with its summary, so this must be quick."""
    entry = _from_front_matter(page, front, cut)
    if not stats:
        return entry._replace(name=entry.name or page.title)
    own = stats.entry
    on_page = tuple(each.label.casefold() for each in own.fields)
    texts = [each for each in (own.text, entry.text) if each]
    return entry._replace(
        name=entry.name or own.name or page.title,
        fields=(*own.fields, *(f for f in entry.fields if f.label.casefold() not in on_page)),
        text=texts[-1]._replace(values=sum((t.values for t in texts), ())) if texts else None,
        picture=entry.picture or own.picture,
        secret_fields=own.secret_fields,
        parent=entry.parent or own.parent,
        on_page=(*on_page, *["text"] * bool(own.text), *["picture"] * (not entry.picture)),
    )


def _from_front_matter(page: Page, front: FrontMatter, cut: Cut | None) -> Entry:
    def field(key: str) -> Field:
        values = (text_in_edition(value, cut) for value in front.values[key])
        label = front.spellings[key].replace(".", " ")
        return Field(label, tuple(filter(None, values)), front.lines[key])

    is_plugins = "statblock" in front.values
    lists = _described_lists(front)
    others = _SETTINGS.union(lists, *[PLUGIN_SETTINGS, PARENTS] * is_plugins)
    fields = (field(key) for key in front.values if key.partition(".")[0] not in others)
    picture = next((field(key) for key in PICTURES if front.values.get(key)), None)
    if picture and (not picture.values or (cut and ("image", picture.text) in cut.citations)):
        picture = None
    paragraphs = tuple(text_in_edition(each, cut) for key in lists for each in lists[key])
    return Entry(
        name=text_in_edition(front.text("name"), cut),
        origin=page.path,
        line=1,
        fields=tuple(each for each in fields if each.values),
        text=Field("text", paragraphs, front.lines[next(iter(lists))]) if lists else None,
        picture=picture,
        page=page.path,
        parent=text_in_edition(front.text(*PARENTS), cut) if is_plugins else "",
    )


def _described_lists(front: FrontMatter) -> dict[str, list[str]]:
    pairs = front.document.pairs if isinstance(front.document, Pairs) else []
    named = ((key.value, value) for key, value in pairs if isinstance(key, Text))
    return {key.lower(): found for key, value in named if (found := described(key, value))}
