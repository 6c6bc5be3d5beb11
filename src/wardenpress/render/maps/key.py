"""A map's key as HTML."""

from collections.abc import Iterable

from markupsafe import Markup

from wardenpress.model.maps.points import PointMap
from wardenpress.model.maps.region import KeyEntry, Map
from wardenpress.render.text import TextRenderer
from wardenpress.render.theme import Theme


def names_html(region: Map, key: Iterable[KeyEntry], theme: Theme) -> Markup:
    """The list beside the players' map, which says nothing of a place but its name."""
    entries = [{**each._asdict(), "anchor": region.anchor(each.at), "exits": ()} for each in key]
    return Markup(theme.macros("map.html").key(entries, False)) if entries else Markup()


def key_html(
    region: Map, key: Iterable[KeyEntry], renderer: TextRenderer, linked: bool = False
) -> Markup:
    """Hexes with nothing in them are left out. In a `linked` key, each exit leads to its entry."""
    exits = _exits(region, renderer) if isinstance(region, PointMap) else {}
    entries = [
        {
            **entry._asdict(),
            "anchor": region.anchor(entry.at),
            "text": renderer.inline(entry.text, region.id),
            "exits": exits.get(str(entry.at), ()),
        }
        for entry in key
        if entry.name or entry.text
    ]
    return Markup(renderer.theme.macros("map.html").key(entries, linked)) if entries else Markup()


def _exits(region: PointMap, renderer: TextRenderer) -> dict[str, list[dict[str, object]]]:
    numbers = {at: number for number, at in enumerate(region.points, 1)}
    return {
        at: [
            {
                "number": numbers[to],
                "name": region.points[to].place.name,
                "anchor": region.anchor(to),
                "words": path.words_from(at),
                "text": renderer.inline(path.text, region.id),
                "hidden": path.hidden or region.points[to].place.hidden,
            }
            for to, path in sorted(exits, key=lambda each: numbers[each[0]])
        ]
        for at, exits in region.exits().items()
    }
