"""What a page would be as an entry, should a table with `pages` take in its folder."""

from wardenpress.model.entries.entry import Entry, Field
from wardenpress.model.page import Page
from wardenpress.model.project.secrecy import Cut
from wardenpress.read.page.front_matter import FrontMatter
from wardenpress.read.yaml.secrets import text_in_edition

_PICTURES = ("picture", "image")
_SETTINGS = frozenset(
    (
        *("name", "title", "description", "layout", "date", "aliases", "alias", "permalink"),
        *("parent", "grand_parent", "has_children", "has_toc", "nav_order", "nav_exclude"),
        *("order", "sidebar_position", "sidebar_label", "slug", "url", "redirect_from"),
        *("redirect_to", "search_exclude", "search", "unlisted", "hide", "cssclass", "cssclasses"),
        *("cascade", "draft", "published", "publish", "dg-publish", "headless", "unpublished"),
        *("secret", "private", "public", "hidden", "share", "visible", "statblock", "handout"),
        *("gm-only", "gm_only", "dm-only", "dm_only", "created", "modified", "updated", "lastmod"),
        *_PICTURES,
    )
)
"""These keys tell a tool how to publish the page, and say nothing of the thing it describes."""


def page_entry(page: Page, front: FrontMatter, cut: Cut | None) -> Entry:
    """Every page is read so. The result is cached with its summary, so this must be quick."""

    def field(key: str) -> Field:
        values = (text_in_edition(value, cut) for value in front.values[key])
        label = front.spellings[key].replace(".", " ")
        return Field(label, tuple(filter(None, values)), front.lines[key])

    fields = (field(key) for key in front.values if key.partition(".")[0] not in _SETTINGS)
    picture = next((field(key) for key in _PICTURES if front.values.get(key)), None)
    if picture and (not picture.values or (cut and ("image", picture.text) in cut.citations)):
        picture = None
    return Entry(
        name=text_in_edition(front.text("name"), cut) or page.title,
        origin=page.path,
        line=1,
        fields=tuple(each for each in fields if each.values),
        picture=picture,
        page=page.path,
    )
