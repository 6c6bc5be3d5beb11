"""A map's rolls are sound, and its tables and its journey know each of its terrains."""

from collections.abc import Iterator

from wardenpress.check.rolls import RollCheck
from wardenpress.check.unknown_names import table_hint
from wardenpress.codes import Code
from wardenpress.markup.cells import plain
from wardenpress.model.journey.procedure import Journey
from wardenpress.model.maps.contents import journey_of, place_generator
from wardenpress.model.maps.region import TERRAIN, HexMap, Terrain
from wardenpress.model.maps.travel import is_known, known_terrains, terrain_choices
from wardenpress.model.mention import Mention
from wardenpress.model.problem import Problem, did_you_mean
from wardenpress.model.project.library import Library
from wardenpress.model.rolls.rows import tables_named
from wardenpress.model.table import Table, find_name


def check_map(region: HexMap, library: Library) -> Iterator[Problem]:
    rolls = RollCheck(library)
    for at, place in region.places.items():
        if "((" in place.text:
            generator = place_generator(region, at)
            yield from rolls.check_table(generator)
            yield from _check_terrains(region, [region.hexes[at]], generator, library)
    if region.stock:
        stocked = {terrain: None for at, terrain in region.hexes.items() if at not in region.places}
        yield from _check_table(region, region.stock, list(stocked), "stock a map", library)
    for table in region.encounters:
        yield from _check_table(region, table, region.terrains, "give encounters", library)
    if region.journey:
        yield from _check_journey(region, region.journey, library)


def _check_journey(region: HexMap, named: Mention, library: Library) -> Iterator[Problem]:
    catalog, (name, line) = library.catalog, named
    if not (found := journey_of(region, catalog)):
        ids = [aid.id for aid in catalog.play_aids("journey")]
        hint = did_you_mean(name, ids, "Name a journey.yaml by its path in content/.")
        yield Problem(Code.UNKNOWN_NAME, f"no journey is named '{name}'", region.file, line, hint)
        return
    journey = library.play_aid(Journey, found.id)
    if journey.kind != "hexcrawl":
        message = f"'{journey.id}' is not a hexcrawl, so it cannot be played on a map"
        hint = "Give it kind: hexcrawl, or name another journey."
        yield Problem(Code.BAD_VALUE, message, region.file, line, hint)
        return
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
    region: HexMap, named: Mention, terrains: list[Terrain], purpose: str, library: Library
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
    region: HexMap, terrains: list[Terrain], start: Table, library: Library
) -> Iterator[Problem]:
    """Reports a table that lacks a hex's terrain, which would silently use its first option."""
    for terrain in terrains:
        waiting, seen = [start], {start.id}
        while waiting:
            table = waiting.pop()
            options = tuple(map(plain, table.options))
            chooses = table.choice.casefold() == TERRAIN
            row = find_name(terrain.name, options) if chooses else None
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
