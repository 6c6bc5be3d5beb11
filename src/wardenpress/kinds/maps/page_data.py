"""A map as plain data for the browser. templates/scripts/map/region.js has the types."""

from collections import defaultdict

from wardenpress.model.journey.procedure import Journey
from wardenpress.model.maps.contents import encounter_tables
from wardenpress.model.maps.region import TERRAIN, HexMap, Map, Terrain
from wardenpress.model.maps.travel import barrier_at, leg_along, leg_into
from wardenpress.model.project.catalog import Catalog
from wardenpress.render.maps.drawing import MapDrawing
from wardenpress.render.maps.point_drawing import PointDrawing
from wardenpress.web.data.rolls import Data, request_data


def map_data(region: Map, drawing: MapDrawing, catalog: Catalog, journey: Journey | None) -> Data:
    """What is at each location is left out, since the page has its key."""
    own = {"id": region.id, "title": region.title, "noun": region.noun}
    if isinstance(drawing, PointDrawing):
        return own | _points(drawing, catalog, journey)
    assert isinstance(region, HexMap)
    return own | _hexes(region, catalog, journey)


def _points(drawing: PointDrawing, catalog: Catalog, journey: Journey | None) -> Data:
    region, terrains = drawing.region, defaultdict(list)
    for at, point in region.points.items():
        terrains[point.terrain].append(at)
    return {
        "terrains": [
            {"name": terrain.name, "hexes": points, "rolls": _rolls(region, terrain, catalog)}
            for terrain, points in terrains.items()
        ],
        "network": {
            "points": [
                {"id": pin.at, "centre": pin.centre, "radius": pin.box.width / 2}
                for pin in drawing.pins
            ],
            "paths": [
                {
                    "ends": (path.start, path.end),
                    "bend": [round(each) for each in curve.control],
                    "hidden": path.hidden,
                    "words": [path.words_from(at) for at in (path.start, path.end)],
                    "legs": journey
                    and [leg_along(journey, path, at) for at in (path.start, path.end)],
                }
                for path, curve in zip(region.paths, drawing.curves, strict=True)
            ],
            "openFrame": drawing.frame_of(hidden=False),
        },
    }


def _hexes(region: HexMap, catalog: Catalog, journey: Journey | None) -> Data:
    numbers: dict[Terrain, list[str]] = {terrain: [] for terrain in region.terrains}
    for at, terrain in region.hexes.items():
        numbers[terrain].append(str(at))
    return {
        "terrains": [
            {
                "name": terrain.name,
                "hexes": hexes,
                "rolls": _rolls(region, terrain, catalog),
                "offRoad": journey and leg_into(journey, terrain, by_road=False),
                "onRoad": journey and leg_into(journey, terrain, by_road=True),
                "barrier": (found := journey and barrier_at(journey, terrain)) and found.terrain,
            }
            for terrain, hexes in numbers.items()
        ],
        "roads": [list(map(str, road)) for road in region.roads],
    }


def _rolls(region: Map, terrain: Terrain, catalog: Catalog) -> list[Data]:
    choices = {TERRAIN: terrain.name} if terrain.name else {}
    return [
        {
            "title": table.title,
            "request": request_data(table, catalog) | {"choices": choices},
        }
        for table in encounter_tables(region, terrain, catalog)
    ]
