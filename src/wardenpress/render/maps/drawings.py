"""Chooses how a map is drawn."""

from collections.abc import Callable

from wardenpress.model.maps.picture import picture_ratio
from wardenpress.model.maps.points import PointMap
from wardenpress.model.maps.region import HexMap, Map
from wardenpress.model.project.library import Library
from wardenpress.model.project.links import Destination
from wardenpress.render.maps.drawing import MapDrawing
from wardenpress.render.maps.hex_drawing import HexDrawing
from wardenpress.render.maps.point_drawing import Plan, PointDrawing
from wardenpress.render.text import TextRenderer
from wardenpress.render.theme import Theme


def drawing_in(renderer: TextRenderer, region: Map, players: bool = False) -> MapDrawing:
    return drawing_of(region, renderer.library, renderer.theme, renderer.image_address, players)


def drawing_of(
    region: Map,
    library: Library,
    theme: Theme,
    image_address: Callable[[Destination], str | None],
    players: bool,
) -> MapDrawing:
    """For the `players`, what is hidden is not in the drawing at all."""
    rule_set = library.catalog.settings.rule_set(region.id)
    if isinstance(region, HexMap):
        return HexDrawing(region, theme, rule_set, players)
    assert isinstance(region, PointMap)
    shown, plan = region.without_hidden() if players else region, None
    found = shown.picture and library.catalog.link(shown.picture.name, region.id)
    if found and found.kind == "asset":
        plan = Plan(image_address(found) or "", picture_ratio(library.asset(found.key)) or 1)
    return PointDrawing(shown, theme, rule_set, plan)
