"""What every map says, and what its players' edition keeps of that."""

from collections.abc import Iterator
from dataclasses import replace

from wardenpress.codes import Code
from wardenpress.kinds.maps import MapKind
from wardenpress.kinds.maps.reader.hexes import read_hex_map
from wardenpress.kinds.maps.reader.keys import MapKeys
from wardenpress.kinds.maps.reader.points import read_paths, read_picture, read_points
from wardenpress.kinds.maps.reader.symbols import MapSymbols
from wardenpress.model.maps.points import PointMap
from wardenpress.model.maps.region import Map
from wardenpress.model.mention import Mention
from wardenpress.model.project.secrecy import Cut, Secret
from wardenpress.model.project.source import Source
from wardenpress.model.project.summary import Citation, PlayAidSummary, Summary
from wardenpress.model.wording import title_from_name
from wardenpress.read.table.summary import citations_in
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Node

_FOR_HEXES = ("grid", "legend", "roads", "rivers", "places", "scale")
_FOR_POINTS = ("paths", "picture")


def read_map(reader: FieldReader) -> Source:
    file = reader.file
    whole = _whole_map(MapKeys(reader, reader.only_document()))
    reader.secrets += _secrets(whole)
    region = _for_players(whole, reader.cut) if reader.cut else whole
    aid = PlayAidSummary(
        "map",
        region.id,
        region.title,
        file,
        f"{region.id}-map.html",
        stock=whole.stock.name if whole.stock else "",
        printables=() if region.has_key else MapKind.printables[1:],
    )
    summary = Summary(file, citations=tuple(_citations(region)), play_aid=aid)
    if (picture := _picture(whole)) and not _picture(region):
        summary = summary._replace(hidden_links=(picture.name,))
    if isinstance(region, PointMap) and reader.cut and not region.points:
        summary = summary._replace(secret=summary.as_secret("all of its points are hidden"))
    return Source(summary, play_aid=region)


def _whole_map(keys: MapKeys) -> Map:
    reader, symbols = keys.reader, MapSymbols(keys)
    map_id = reader.file.removeprefix("content/").rsplit(".", 2)[0]
    title = keys.title or title_from_name(map_id)
    has_points = "points" in keys.nodes
    for name in _FOR_HEXES if has_points else _FOR_POINTS:
        if name in keys.nodes:
            message = f"'{name}' is not for a map of {'points' if has_points else 'hexes'}"
            hint = "A map has either a grid, or points with their paths or picture."
            reader.report(Code.UNKNOWN_KEY, keys.nodes[name], message, hint)
    if has_points:
        points = read_points(keys, symbols)
        paths, picture = read_paths(keys, points), read_picture(keys)
        region: Map = PointMap(map_id, title, reader.file, points, paths, picture)
    else:
        region = read_hex_map(keys, symbols, map_id, title)
    encounters = (_mention(reader, each) for each in reader.items(keys.encounters))
    return replace(
        region,
        stock=_mention(reader, keys.stock),
        encounters=tuple(filter(None, encounters)),
        seed=keys.seed,
        journey=_mention(reader, keys.journey),
    )


def _secrets(region: Map) -> Iterator[Secret]:
    why = "it says hidden: true, which makes the map's key secret too"
    for at, _, _, place, _ in region.locations():
        if place and place.hidden:
            yield Secret(region.file, place.line, "place", place.name or str(at), why)
    if isinstance(region, PointMap):
        for path in (each for each in region.paths if each.hidden):
            ends = " to ".join(region.points[at].place.name for at in (path.start, path.end))
            yield Secret(region.file, path.line, "path", path.name or ends, why)
        if region.picture and region.has_hidden:
            name, line = region.picture
            yield Secret(region.file, line, "picture", name, "its map has something hidden")


def _for_players(region: Map, cut: Cut) -> Map:
    """If any of the key is secret, all of it is, since a gap in it would show where to look."""
    named = (*region.encounters, *filter(None, [region.journey]))
    region = replace(
        region,
        encounters=tuple(each for each in region.encounters if each.line not in cut.lines),
        journey=region.journey if region.journey and region.journey.line not in cut.lines else None,
    )
    picture = _picture(region)
    if isinstance(region, PointMap) and picture and ("image", picture.name) in cut.citations:
        region = replace(region, picture=None)
    hides = region.has_hidden or set(cut.lines) - {each.line for each in named}
    return region.without_key() if hides else region


def _citations(region: Map) -> Iterator[Citation]:
    texts = [(each.place.text, each.place.line) for each in region.locations() if each.place]
    if isinstance(region, PointMap):
        texts += [(path.text, path.line) for path in region.paths]
    for text, line in texts:
        yield from (each for each in citations_in(text, line, region.id) if each.kind != "roll")
    if picture := _picture(region):
        yield Citation("image", *picture, region.id)


def _picture(region: Map) -> Mention | None:
    return region.picture if isinstance(region, PointMap) else None


def _mention(reader: FieldReader, node: Node | None) -> Mention | None:
    return Mention(name, node.line) if node and (name := reader.text(node)) else None
