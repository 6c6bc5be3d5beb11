"""A hex map's legend, places, roads and rivers."""

import re
from collections.abc import Iterator

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.kinds.maps.reader.grid import read_grid
from wardenpress.kinds.maps.reader.keys import MapKeys
from wardenpress.kinds.maps.reader.symbols import MapSymbols
from wardenpress.model.maps.grid import Hex, parse_hex, through
from wardenpress.model.maps.region import HexMap, MapPlace, Terrain
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Node


def read_hex_map(keys: MapKeys, symbols: MapSymbols, map_id: str, title: str) -> HexMap:
    reader = keys.reader
    legend = _legend(keys, symbols)
    hexes = read_grid(reader, keys.grid, legend) if keys.grid and legend else {}
    # If the grid has errors, places are not checked against it, as good ones would fail.
    known = None if any(each.severity == "error" for each in reader.problems) else hexes
    return HexMap(
        id=map_id,
        title=title,
        file=reader.file,
        hexes=known or {},
        places=dict(sorted(_places(keys, symbols, known))),
        roads=_paths(reader, keys.roads, known),
        rivers=_paths(reader, keys.rivers, known),
        scale=keys.scale,
    )


def _legend(keys: MapKeys, symbols: MapSymbols) -> dict[str, Terrain]:
    hint = "Name each letter's terrain: legend: {P: plains, F: forest}"
    if "legend" in keys.nodes and not keys.legend:
        keys.reader.report(Code.BAD_VALUE, keys.nodes["legend"], "the legend is empty", hint)
    elif keys.node and keys.grid and not keys.legend:
        keys.reader.report(Code.MISSING_KEY, keys.node, "'legend' is missing", hint)
    return {letter.value: symbols.terrain(name, letter) for letter, name in keys.legend}


def _places(
    keys: MapKeys, symbols: MapSymbols, hexes: dict[Hex, Terrain] | None
) -> Iterator[tuple[Hex, MapPlace]]:
    reader, seen = keys.reader, set()
    for number, each in keys.places:
        default = symbols.plain_icon if each.name else None
        icon = symbols.icon(each.icon) if each.icon else default
        place = MapPlace(number.line, each.name, icon, each.text, each.hidden)
        if not (at := _hex(reader, number, number.value)):
            continue
        if at in seen:
            reader.report(Code.BAD_YAML, number, f"hex {at} is given twice", "Join the two.")
        elif hexes is not None and at not in hexes:
            reader.report(Code.BAD_VALUE, number, f"hex {at} is off the map", _extent(hexes))
        elif hexes:
            yield at, place
        seen.add(at)


def _paths(
    reader: FieldReader, node: Node | None, hexes: dict[Hex, Terrain] | None
) -> tuple[tuple[Hex, ...], ...]:
    paths: list[tuple[Hex, ...]] = []
    columns, rows = map(max, zip(Hex(0, 0), *(hexes or ()), strict=True))
    length = 0
    for item in reader.items(node):
        typed = re.split(r"\s*[-–—→]\s*|\s+", reader.text(item))
        stops = [at for each in typed if (at := _hex(reader, item, each))]
        if len(stops) < len(typed) or not hexes:
            continue
        if far := [at for at in stops if at.column > columns + 1 or at.row > rows + 1]:
            reader.report(Code.BAD_VALUE, item, f"hex {far[0]} is off the map", _extent(hexes))
        elif len(set(stops)) < 2:
            hint = "Join its hexes with dashes: 0101-0201-0302"
            reader.report(Code.BAD_VALUE, item, "a road or a river needs two hexes or more", hint)
        elif len(stops) > limits.MAP_PATH_HEXES or (
            (length := length + len(path := through(stops))) > limits.MAP_PATH_HEXES
        ):
            message = f"roads, like rivers, may pass {limits.MAP_PATH_HEXES:,} hexes in all"
            reader.report(Code.TOO_LARGE, item, message, "Make several maps.")
            break
        else:
            paths.append(path)
    return tuple(paths)


def _hex(reader: FieldReader, node: Node, text: str) -> Hex | None:
    if not (at := parse_hex(text)):
        hint = "It is the column and then the row, such as 0302."
        reader.report(Code.BAD_VALUE, node, f"'{text[:40]}' is not a hex's number", hint)
    return at


def _extent(hexes: dict[Hex, Terrain]) -> str:
    first, last = min(hexes, default=Hex(1, 1)), max(hexes, default=Hex(1, 1))
    return f"A number is the column and then the row. This map runs from {first} to {last}."
