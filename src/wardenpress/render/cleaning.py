"""Cleans a page that has raw HTML in it."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from wardenpress.markup.tags import KEPT
from wardenpress.markup.text.secret_marks import is_secret_name
from wardenpress.render.secret_marks import with_tags
from wardenpress.render.theme import Theme

if TYPE_CHECKING:
    from nh3 import Cleaner

# A quote is always escaped in an attribute's value, so this can only match a real element.
_SLOT = re.compile(r'<slot name="([0-9]+)"></slot>')
_STYLES = {"color", "font-style", "font-variant", "font-weight", "text-align", "text-decoration"}


class Tag(str):
    """One of the author's own tags."""


def clean(parts: Iterable[str], theme: Theme) -> str:
    """Only tags go through nh3. The rest, our buttons included, waits in numbered slots.

    So nh3 can refuse every button, data attribute and other class, and none of ours can be forged.
    """
    ours: list[str] = []
    skeleton: list[str] = []
    for is_tag, run in groupby(parts, key=lambda part: isinstance(part, Tag)):
        html = "".join(run)
        if is_tag or not html.strip():
            skeleton.append(html)
        else:
            skeleton.append(f'<slot name="{len(ours)}"></slot>')
            ours.append(html)
    html = with_tags(_cleaner().clean("".join(skeleton)), theme)
    return _SLOT.sub(lambda slot: ours[int(slot[1])], html)


@cache
def _cleaner() -> "Cleaner":
    import nh3

    cell = {"colspan", "rowspan", "scope"}
    return nh3.Cleaner(
        tags={*KEPT, "slot"},
        attributes={
            "*": {"align", "class", "dir", "lang", "style", "title"},
            "slot": {"name"},
            "details": {"open"},
            "ol": {"start", "reversed", "type"},
            "td": cell,
            "th": cell,
        },
        attribute_filter=_only_secret_classes,
        filter_style_properties=_STYLES,
    )


def _only_secret_classes(tag: str, attribute: str, value: str) -> str | None:
    if attribute != "class":
        return value
    return "secret" if any(map(is_secret_name, value.split())) else None
