"""A map's key as HTML."""

from collections.abc import Iterable

from markupsafe import Markup

from wardenpress.model.maps.region import HexMap, KeyEntry
from wardenpress.render.text import TextRenderer


def key_html(region: HexMap, key: Iterable[KeyEntry], renderer: TextRenderer) -> Markup:
    """Hexes with nothing in them are left out."""
    macros = renderer.theme.macros("map.html")
    entries = [
        {**entry._asdict(), "number": str(entry.at), "text": renderer.inline(entry.text, region.id)}
        for entry in key
        if entry.name or entry.text
    ]
    return Markup(macros.key(entries)) if entries else Markup()
