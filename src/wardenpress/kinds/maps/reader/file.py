"""A map's legend, places, roads and rivers."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.kinds.maps import MapKind
from wardenpress.kinds.maps.reader.grid import read_grid
from wardenpress.kinds.maps.reader.keys import MapKeys
from wardenpress.model.maps.grid import Hex, parse_hex, through
from wardenpress.model.maps.region import HexMap, MapPlace, Terrain
from wardenpress.model.maps.symbols import Symbol, icons, terrain_styles
from wardenpress.model.mention import Mention
from wardenpress.model.problem import did_you_mean
from wardenpress.model.project.secrecy import Cut, Secret
from wardenpress.model.project.source import Source
from wardenpress.model.project.summary import PlayAidSummary, Summary
from wardenpress.model.wording import title_from_name
from wardenpress.read.table.summary import citations_in
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Node

_PLAIN_COLOUR = "#ebe7dd"


def read_map(reader: FieldReader) -> Source:
    file = reader.file
    keys = MapKeys(reader, reader.only_document())
    map_id = file.removeprefix("content/").rsplit(".", 2)[0]
    own = {
        name.value.casefold(): Symbol(name.value, each.outline, each.solid, each.lines)
        for name, each in keys.symbols
    }
    legend = _legend(keys, own)
    hexes = read_grid(reader, keys.grid, legend) if keys.grid and legend else {}
    # If the grid has errors, places are not checked against it, as good ones would fail.
    known = None if any(each.severity == "error" for each in reader.problems) else hexes
    region = HexMap(
        id=map_id,
        title=keys.title or title_from_name(map_id),
        file=file,
        hexes=known or {},
        places=dict(sorted(_places(keys, own, known))),
        roads=_paths(reader, keys.roads, known),
        rivers=_paths(reader, keys.rivers, known),
        stock=_mention(reader, keys.stock),
        encounters=tuple(
            filter(None, (_mention(reader, each) for each in reader.items(keys.encounters)))
        ),
        seed=keys.seed,
        journey=_mention(reader, keys.journey),
        scale=keys.scale,
    )
    for at, place in region.places.items():
        if place.hidden:
            why = "it says hidden: true, which makes the map's key secret too"
            reader.secrets.append(Secret(file, place.line, "place", place.name or str(at), why))
    stock = region.stock.name if region.stock else ""
    region = _for_players(region, reader.cut) if reader.cut else region
    cited = (citations_in(each.text, each.line, map_id) for each in region.places.values())
    links = tuple(citation for each in cited for citation in each if citation.kind != "roll")
    printables = () if region.has_key else MapKind.printables[1:]
    aid = PlayAidSummary(
        "map", map_id, region.title, file, f"{map_id}-map.html", stock=stock, printables=printables
    )
    return Source(Summary(file, citations=links, play_aid=aid), play_aid=region)


def _for_players(region: HexMap, cut: Cut) -> HexMap:
    """If any of the key is secret, all of it is, since a gap in it would show where to look."""
    named = (*region.encounters, *filter(None, [region.journey]))
    region = replace(
        region,
        encounters=tuple(each for each in region.encounters if each.line not in cut.lines),
        journey=region.journey if region.journey and region.journey.line not in cut.lines else None,
    )
    hides = any(place.hidden for place in region.places.values())
    if not (hides or set(cut.lines) - {each.line for each in named}):
        return region
    places = {
        at: place._replace(text="")
        for at, place in region.places.items()
        if not place.hidden and (place.name or place.icon)
    }
    return replace(region, places=places, stock=None, seed="", has_key=False)


def _legend(keys: MapKeys, own: dict[str, Symbol]) -> dict[str, Terrain]:
    reader, usual = keys.reader, terrain_styles()
    drawn = {name.value.casefold(): each for name, each in keys.terrains}
    symbols = {name: style.symbol for name, style in usual.items()} | own
    terrains: dict[str, Terrain] = {}
    for letter, name in keys.legend:
        key = name.casefold()
        how = drawn.get(key)
        symbol = _symbol(reader, how.symbol, symbols) if how and how.symbol else symbols.get(key)
        like = usual.get(symbol.name if symbol and how and how.symbol else key)
        colour = (how and how.colour) or (like.colour if like else _PLAIN_COLOUR)
        if not (symbol or how):
            add = f"Say how it is drawn, as in terrains: {{{name}: {{symbol: hills}}}}"
            hint = did_you_mean(key, usual, add)
            reader.warn(Code.UNKNOWN_NAME, letter, f"the terrain '{name}' has no symbol", hint)
        terrains.setdefault(key, Terrain(name, letter.line, colour, symbol))
    if "legend" in keys.nodes and not keys.legend:
        hint = "Name each letter's terrain: legend: {P: plains, F: forest}"
        reader.report(Code.BAD_VALUE, keys.nodes["legend"], "the legend is empty", hint)
    return {letter.value: terrains[name.casefold()] for letter, name in keys.legend}


def _symbol(reader: FieldReader, node: Node, symbols: Mapping[str, Symbol]) -> Symbol | None:
    name = reader.text(node).casefold()
    if name not in symbols and name != "none":
        names = dict.fromkeys(symbol.name for symbol in symbols.values())
        hint = did_you_mean(name, symbols, f"There is {', '.join(names)}.")
        reader.report(Code.UNKNOWN_NAME, node, f"no symbol is named '{name}'", hint)
    return symbols.get(name)


def _places(
    keys: MapKeys, own: dict[str, Symbol], hexes: dict[Hex, Terrain] | None
) -> Iterator[tuple[Hex, MapPlace]]:
    reader, seen = keys.reader, set()
    symbols = icons() | own
    for number, each in keys.places:
        default = next(iter(symbols.values())) if each.name else None
        icon = _symbol(reader, each.icon, symbols) if each.icon else default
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


def _mention(reader: FieldReader, node: Node | None) -> Mention | None:
    return Mention(name, node.line) if node and (name := reader.text(node)) else None
