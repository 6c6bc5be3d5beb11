"""A map's rolls are sound, and its tables and its journey know each of its terrains."""

from collections.abc import Iterator

from wardenpress.check.rolls import RollCheck
from wardenpress.check.unknown_names import table_hint
from wardenpress.codes import Code
from wardenpress.kinds.maps.check_points import check_details, check_points
from wardenpress.markup.cells import plain
from wardenpress.model.journey.procedure import Journey
from wardenpress.model.maps.contents import journey_of, place_generator
from wardenpress.model.maps.points import PointMap
from wardenpress.model.maps.region import TERRAIN, Map, Terrain
from wardenpress.model.maps.travel import is_known, known_terrains, terrain_choices
from wardenpress.model.mention import Mention
from wardenpress.model.problem import Problem, did_you_mean
from wardenpress.model.project.library import Library
from wardenpress.model.rolls.rows import tables_named
from wardenpress.model.table import Table, find_name


def check_map(region: Map, library: Library) -> Iterator[Problem]:
    rolls, stocked = RollCheck(library), dict[Terrain, None]()
    for at, _, terrain, place, takes_stock in region.locations():
        # A point with no terrain is at fault on its own line.
        terrain = terrain._replace(line=place.line) if place and not terrain.name else terrain
        if takes_stock:
            stocked[terrain] = None
        if place and "((" in place.text:
            generator = place_generator(region, at, place)
            yield from rolls.check_table(generator)
            yield from _check_terrains(region, [terrain], generator, library)
    if isinstance(region, PointMap):
        yield from check_points(region, library)
    if region.stock:
        yield from _check_table(region, region.stock, list(stocked), "stock a map", library)
    terrains = [terrain for terrain in region.terrains if terrain.name]
    for table in region.encounters:
        yield from _check_table(region, table, terrains, "give encounters", library)
    if region.journey:
        yield from _check_journey(region, region.journey, library)


def _check_journey(region: Map, named: Mention, library: Library) -> Iterator[Problem]:
    catalog, (name, line) = library.catalog, named
    if not (found := journey_of(region, catalog)):
        ids = [aid.id for aid in catalog.play_aids("journey")]
        hint = did_you_mean(name, ids, "Name a journey.yaml by its path in content/.")
        yield Problem(Code.UNKNOWN_NAME, f"no journey is named '{name}'", region.file, line, hint)
        return
    journey = library.play_aid(Journey, found.id)
    wanted = "pointcrawl" if isinstance(region, PointMap) else "hexcrawl"
    if journey.kind != wanted:
        message = f"'{journey.id}' is not a {wanted}, so it cannot be played on this map"
        hint = f"Give it kind: {wanted}, or name another journey."
        yield Problem(Code.BAD_VALUE, message, region.file, line, hint)
    elif isinstance(region, PointMap):
        yield from check_details(region, journey)
    else:
        yield from _check_ground(region, journey)


def _check_ground(region: Map, journey: Journey) -> Iterator[Problem]:
    for terrain in (each for each in region.terrains if not is_known(journey, each)):
        choice = terrain_choices(journey)[0]
        add = (
            f"In {journey.file}, add covers: [{terrain.name}] to an option of {choice.name} "
            f"(line {choice.line}), or list it under impassable:."
        )
        hint = did_you_mean(terrain.name, sorted(known_terrains(journey)), add)
        message = f"the journey '{journey.id}' does not know the terrain '{terrain.name}'"
        yield Problem(Code.UNKNOWN_NAME, message, region.file, terrain.line, hint)


def _check_table(
    region: Map, named: Mention, terrains: list[Terrain], purpose: str, library: Library
) -> Iterator[Problem]:
    target = library.catalog.target(named.name, region.folder)
    if not target:
        message = f"no table is named '{named.name}'"
        hint = table_hint(named.name, region.folder, library.catalog)
        yield Problem(Code.UNKNOWN_TABLE, message, region.file, named.line, hint)
    elif not target.rollable:
        message = f"'{target.id}' is a lookup table, so it cannot {purpose}"
        hint = f"Give it a roll, or a row for each terrain and choice: {TERRAIN}"
        yield Problem(Code.BAD_VALUE, message, region.file, named.line, hint)
    else:
        yield from _check_terrains(region, terrains, library.table(target.id), library)


def _check_terrains(
    region: Map, terrains: list[Terrain], start: Table, library: Library
) -> Iterator[Problem]:
    """Reports a table that lacks a hex's terrain, which would silently use its first option."""
    for terrain in terrains:
        waiting, seen = [start], {start.id}
        while waiting:
            table = waiting.pop()
            options = tuple(map(plain, table.options))
            chooses = table.choice.casefold() == TERRAIN
            row = find_name(terrain.name, options) if chooses else None
            if chooses and not terrain.name:
                message = f"this point has no terrain, which '{table.id}' needs"
                hint = f"Add terrain: with one of {', '.join(options)}."
                yield Problem(Code.MISSING_KEY, message, region.file, terrain.line, hint)
                break
            if chooses and row is None:
                message = f"'{table.id}' does not know the terrain '{terrain.name}'"
                add = f"It has {', '.join(options)}. Add {terrain.name} in {table.file}."
                hint = did_you_mean(terrain.name, options, add)
                yield Problem(Code.UNKNOWN_RESULT, message, region.file, terrain.line, hint)
                continue
            # Of a table with a row for each terrain, only this terrain's row is ever read.
            rows = [row] if row is not None and not table.dice else None
            named = set(tables_named(table, library.catalog, rows)) - seen
            seen |= named
            waiting += map(library.table, sorted(named))
