"""Finds the tables and the journey that a map names."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from wardenpress.markup.rolls import ROLL
from wardenpress.model.journey.procedure import Journey
from wardenpress.model.maps.grid import Hex
from wardenpress.model.maps.region import TERRAIN, Map, MapPlace, Terrain
from wardenpress.model.project.catalog import Catalog, Target
from wardenpress.model.project.library import Library
from wardenpress.model.project.summary import PlayAidSummary
from wardenpress.model.table import Row, Table, find_name

_ROLL_OR_MARK = re.compile(rf"(?<!\\)({ROLL.pattern})|([*_`\[\]\\&<~]|(?<=\\)\()")


class EmbeddedMap(NamedTuple):
    aid: PlayAidSummary
    players: bool


def load_map(library: Library, map_id: str) -> Map:
    return library.play_aid(Map, map_id)  # type: ignore[type-abstract]


def embedded_map(text: str, folder: str, catalog: Catalog) -> EmbeddedMap | None:
    """Finds the map that ![[fens]] or ![[fens|players]] shows, in `folder` or at the root."""
    name, _, view = (part.strip() for part in text.casefold().partition("|"))
    name = re.sub(r"\.map(\.ya?ml)?$", "", name)
    maps = {aid.id.casefold(): aid for aid in catalog.play_aids("map")}
    paths = (posixpath.normpath(posixpath.join(folder.casefold(), name)), name.lstrip("/"))
    aid = next((maps[path] for path in paths if path in maps), None)
    # Any other word after the bar could be a misspelling, which must not show the secrets.
    return EmbeddedMap(aid, bool(view)) if aid else None


def place_generator(region: Map, at: Hex | str, place: MapPlace) -> Table:
    """Makes a generator that fills in the rolls of a place's text and keeps its Markdown."""
    text = _ROLL_OR_MARK.sub(lambda found: found[1] or f"\\{found[0]}", place.text)
    row = Row("", (), (text,), place.line)
    return Table(
        f"{region.id}#{at}", place.name, region.file, place.line, "generator", None, (row,)
    )


def journey_of(region: Map, catalog: Catalog) -> PlayAidSummary | None:
    """Finds the journey that a map names, beside the map or else at the root.

    The map may name the journey's folder in place of its file.
    """
    name = re.sub(r"\.ya?ml$", "", region.journey.name) if region.journey else ""
    journeys = {aid.id.casefold(): aid for aid in catalog.play_aids("journey")}
    paths = (posixpath.normpath(posixpath.join(folder, name)) for folder in (region.folder, ""))
    ids = (each.lstrip("/").casefold() for path in paths for each in (path, f"{path}/journey"))
    return next((journeys[each] for each in ids if name and each in journeys), None)


def map_played_on(procedure: Journey, library: Library) -> Map | None:
    """Finds the map that a procedure names."""
    found = procedure.map and embedded_map(procedure.map.name, procedure.folder, library.catalog)
    return load_map(library, found.aid.id) if found else None


def maps_of(journey_id: str, library: Library) -> Iterator[Map]:
    """Yields the maps on which a journey is played."""
    for aid in library.catalog.play_aids("map"):
        region = load_map(library, aid.id)
        if (journey := journey_of(region, library.catalog)) and journey.id == journey_id:
            yield region


def encounter_tables(region: Map, terrain: Terrain, catalog: Catalog) -> list[Target]:
    """Returns the tables to offer when a location of this terrain is tapped.

    They are the map's `encounters`. Without any, they are the tables in its folder that have this
    terrain as an option, and failing that its stock.
    """
    if region.encounters:
        named = (catalog.target(each.name, region.folder) for each in region.encounters)
        return list(filter(None, named))
    stock = region.stock and catalog.target(region.stock.name, region.folder)
    stocks = _stock_ids(catalog)
    knowing = [
        Target(table.id, table.title)
        for table in catalog.tables_in(region.folder)
        if table.choice.casefold() == TERRAIN
        and find_name(terrain.name, table.options) is not None
        and not (table.helper or table.id in stocks)
    ]
    return knowing or ([stock] if stock else [])


def _stock_ids(catalog: Catalog) -> set[str]:
    """Returns the tables that stock some map, which are no encounters for another map."""
    maps = (aid for aid in catalog.play_aids("map") if aid.stock)
    stocks = (catalog.target(aid.stock, posixpath.dirname(aid.id)) for aid in maps)
    return {stock.id for stock in stocks if stock}
