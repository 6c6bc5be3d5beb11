"""An entry as the `stat_block` macro in templates/entry.html sees it."""

import re
from collections.abc import Callable
from itertools import groupby
from typing import Any

from markupsafe import Markup

from wardenpress.markup.cells import plain
from wardenpress.model.entries.entry import Entry, Field
from wardenpress.model.table import Table
from wardenpress.render.secret_marks import secret_tag
from wardenpress.render.text import TextRenderer

_LONGEST_STAT = 9
"""A value this short that starts with a number, such as `12` or `1d6+1`, is in the row of stats."""
_LONGEST_WORD = 30
"""A list with a longer item has each on a line of its own."""
_BULLET = re.compile(r"[-*+] +")


def entry_view(
    entry: Entry, table: Table | None, renderer: TextRenderer, prose: str
) -> dict[str, Any]:
    """`prose` is the HTML of its page, if it has one."""

    def inline(text: str) -> Markup:
        return renderer.inline(text, entry.origin)

    tag = secret_tag(renderer.theme)
    secret = {
        *entry.secret_fields,
        *(name.casefold() for name in (table.secret_columns if table else ())),
    }

    def field_view(field: Field) -> dict[str, Any]:
        is_long = len(field.values) > 1 and max(map(len, field.values)) > _LONGEST_WORD
        return {
            "label": field.label[:1].upper() + field.label[1:].replace("_", " "),
            "lines": [inline(each) for each in (field.values if is_long else [field.text])],
            "secret_tag": tag if field.label.casefold() in secret else "",
        }

    found = entry.picture and renderer.catalog.link(entry.picture.text, entry.origin)
    page = renderer.catalog.page(entry.page) if entry.page else None
    is_secret = entry.is_secret or (page and renderer.catalog.is_secret(page.url))
    text = _paragraphs("\n\n".join(entry.text.values), inline) if entry.text else Markup()
    return {
        "name": entry.name,
        "anchor": entry.anchor,
        "collection": entry.collection,
        "stats": [field_view(each) for each in entry.fields if _is_stat(each)],
        "fields": [field_view(each) for each in entry.fields if not _is_stat(each)],
        "text": text + _as_part(prose),
        "picture": found and found.kind == "asset" and renderer.image_address(found),
        "secret_tag": tag if is_secret else "",
    }


def _as_part(prose: str) -> Markup:
    """A page's headings are not those of the page that shows it, and many entries share them."""
    html = re.sub(r'<h[2-6] id="[^"]*">', '<p class="entry-heading">', prose)
    return Markup(re.sub(r"</h[2-6]>", "</p>", re.sub(r'<span id="[^"]*"></span>', "", html)))


def _is_stat(field: Field) -> bool:
    value = plain(field.text)
    is_short = len(value) <= _LONGEST_STAT and len(field.label) <= 2 * _LONGEST_STAT
    return is_short and bool(re.match(r"[-+−–$£€dD]?[0-9]", value))


def _paragraphs(text: str, inline: Callable[[str], Markup]) -> Markup:
    """An entry's text is inline Markdown, in paragraphs and bullets."""
    blocks = filter(None, map(str.strip, re.split(r"\n\s*\n|\n(?=[-*+] )", text)))
    html = Markup()
    for is_list, run in groupby(blocks, lambda block: bool(_BULLET.match(block))):
        if is_list:
            items = (Markup("<li>{}</li>").format(inline(each[2:].strip())) for each in run)
            html += Markup("<ul>{}</ul>").format(Markup().join(items))
        else:
            html += Markup().join(Markup("<p>{}</p>").format(inline(each)) for each in run)
    return html
