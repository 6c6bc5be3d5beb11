"""A map as plain data for the browser. templates/scripts/map/region.js has the types."""

from wardenpress.model.journey.procedure import Journey
from wardenpress.model.maps.contents import encounter_tables
from wardenpress.model.maps.region import TERRAIN, HexMap, Terrain
from wardenpress.model.maps.travel import barrier_at, leg_into
from wardenpress.model.project.catalog import Catalog
from wardenpress.web.data.rolls import Data, request_data


def map_data(region: HexMap, catalog: Catalog, journey: Journey | None = None) -> Data:
    """What is in each hex is left out, since the page has its key."""
    numbers: dict[Terrain, list[str]] = {terrain: [] for terrain in region.terrains}
    for at, terrain in region.hexes.items():
        numbers[terrain].append(str(at))
    return {
        "id": region.id,
        "title": region.title,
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


def _rolls(region: HexMap, terrain: Terrain, catalog: Catalog) -> list[Data]:
    return [
        {
            "title": table.title,
            "request": request_data(table, catalog) | {"choices": {TERRAIN: terrain.name}},
        }
        for table in encounter_tables(region, terrain, catalog)
    ]
