"""The `points` and `paths` of a map."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise
from urllib.parse import quote, unquote

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.kinds.maps.reader.keys import MapKeys, PathKeys, PointKeys
from wardenpress.kinds.maps.reader.symbols import MapSymbols
from wardenpress.model.journey.steps import as_name
from wardenpress.model.maps.points import Detail, MapPath, MapPoint, point_id
from wardenpress.model.maps.region import NO_TERRAIN, MapPlace
from wardenpress.model.mention import Mention
from wardenpress.model.nearest import nearest
from wardenpress.model.problem import did_you_mean
from wardenpress.read.yaml.fields import FLAGS, FieldReader
from wardenpress.read.yaml.nodes import Node, Pairs, Text

_NUMBER = re.compile(r"([-+]?(?:[0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)) ?%?")
_MEANT_TO_HIDE = ("hidden", "hide", "secret", "private", "concealed", "gm_only", "dm_only")
_BETWEEN = "Write it like {between: [Harbrook, The tomb], distance: long}"


def read_picture(keys: MapKeys) -> Mention | None:
    """The name is an address, as a link from a page beside the map would give it."""
    if not keys.picture:
        return None
    path = re.sub(r"^content/", "/", unquote(keys.picture).replace("\\", "/"))
    return Mention(path if "://" in path else quote(path), keys.nodes["picture"].line)


def read_points(keys: MapKeys, symbols: MapSymbols) -> dict[str, MapPoint]:
    reader, node = keys.reader, keys.nodes["points"]
    if len(keys.points) > limits.MAP_POINTS:
        message = f"a map may have {limits.MAP_POINTS:,} points at most"
        reader.report(Code.TOO_LARGE, node, message, "Make several maps.")
        return {}
    if not (keys.points or reader.problems):
        hint = "Write lines like Harbrook: {at: [1, 1]}"
        reader.report(Code.BAD_VALUE, node, "there are no points here", hint)
    points: dict[str, MapPoint] = {}
    standing: dict[tuple[float, float], str] = {}
    for name, each in keys.points:
        title, at = each.name or name.value.strip(), point_id(name.value)
        icon = symbols.icon(each.icon) if each.icon else None
        place = MapPlace(name.line, title, icon, each.text, each.hidden)
        terrain = symbols.terrain(each.terrain, name) if each.terrain else NO_TERRAIN
        position = _position(each, name, on_picture=bool(keys.picture))
        if not at:
            reader.report(Code.BAD_VALUE, name, "a point's name needs a letter or a digit")
        elif at in points:
            message = f"'{name.value}' is given twice, here and on line {points[at].place.line}"
            hint = "Call one of them something else. With name:, both can show the same words."
            reader.report(Code.BAD_YAML, name, message, hint)
        else:
            x, y = position or (0, 0)
            points[at] = MapPoint(place, x, y, terrain)
            if position and standing.setdefault(position, title) != title:
                message = f"'{title}' stands on '{standing[position]}', so it is drawn beside it"
                reader.warn(Code.OVERLAP, name, message, "Change the at: of one of them.")
    # Hidden points are numbered last, so the others have the same numbers on the players' copy.
    # A plan's rooms keep the author's order, in which they are read and may be drawn.
    is_plan = bool(keys.picture)
    return dict(sorted(points.items(), key=lambda item: item[1].place.hidden and not is_plan))


def _position(keys: PointKeys, name: Text, on_picture: bool) -> tuple[float, float] | None:
    reader, node = keys.reader, keys.at
    hint = "Say how far across it is and how far down, as in at: [3, 2]"
    if not node:
        if not isinstance(keys.node, Pairs):
            reader.report(Code.MISSING_KEY, name, f"'{name.value}' has no at:", hint)
        return None
    typed = ",".join(reader.texts(node)).replace("−", "-").split(",")
    numbers = [float(found[1]) for each in typed if (found := _NUMBER.fullmatch(each.strip()))]
    if not len(numbers) == len(typed) == 2:
        reader.report(
            Code.BAD_VALUE, node, f"the position of '{name.value}' is not two numbers", hint
        )
        return None
    if on_picture and not all(0 <= each <= 100 for each in numbers):
        hint = "On a picture, at: is in per cent, from [0, 0] at the top left to [100, 100]."
        reader.report(Code.BAD_VALUE, node, f"'{name.value}' is off the picture", hint)
    return numbers[0], numbers[1]


def read_paths(keys: MapKeys, points: Mapping[str, MapPoint]) -> tuple[MapPath, ...]:
    reader, paths = keys.reader, list[MapPath]()
    names = [name.value for name, _ in keys.points]
    for item in reader.items(keys.paths) if points else ():
        paths += _paths_in(reader, item, points, names)
        if len(paths) > limits.MAP_PATHS:
            message = f"a map may have {limits.MAP_PATHS:,} paths at most"
            reader.report(Code.TOO_LARGE, item, message, "Make several maps.")
            return ()
    return tuple(paths)


def _paths_in(
    reader: FieldReader, node: Node, points: Mapping[str, MapPoint], names: list[str]
) -> Iterator[MapPath]:
    """An item that lists more than two points makes a path from each to the next."""
    others: list[tuple[Text, Node]] = []
    if isinstance(node, Pairs):
        others = [pair for pair in reader.pairs(node) if not _is_own_key(pair[0])]
        own = [each for pair in reader.pairs(node) if _is_own_key(pair[0]) for each in pair]
        node = Pairs(own, node.line)
    elif isinstance(node, Text):
        reader.report(Code.BAD_VALUE, node, "a path needs the points that it joins", _BETWEEN)
        return
    keys = PathKeys(reader, node)
    details, back = _details(reader, others), _details(reader, reader.pairs(keys.back))
    stops = [_stop(reader, each, points, names) for each in reader.items(keys.between)]
    if keys.between and len(stops) < 2:
        reader.report(
            Code.BAD_VALUE, node, "this path leads nowhere: it needs two points", _BETWEEN
        )
    for start, end in pairwise(stops):
        if start and start == end:
            message = f"this path leads from '{points[start].place.name}' to itself"
            reader.report(Code.BAD_VALUE, node, message, _BETWEEN)
        elif start and end:
            yield MapPath(node.line, start, end, details, back, keys.name, keys.text, keys.hidden)


def _is_own_key(key: Text) -> bool:
    return as_name(key.value) in PathKeys.declared


def _stop(reader: FieldReader, node: Node, points: Mapping[str, MapPoint], names: list[str]) -> str:
    name = reader.text(node)
    if (at := point_id(name)) in points:
        return at
    hint = did_you_mean(name, names, "Add it under points, or take the path out.")
    message = f"this path leads nowhere: no point is named '{name}'"
    reader.report(Code.UNKNOWN_NAME, node, message, hint)
    return ""


def _details(reader: FieldReader, pairs: list[tuple[Text, Node]]) -> tuple[Detail, ...]:
    details: dict[str, Detail] = {}
    for key, node in pairs:
        name, value = as_name(key.value), reader.text(node)
        if name in _MEANT_TO_HIDE or nearest(name, ["hidden"]):
            # Taken for a detail, it would be printed on the players' map.
            hint = "To hide the path, write hidden: true beside its between:."
            reader.report(Code.UNKNOWN_KEY, key, f"'{key.value}' is not a key here", hint)
        elif name in details:
            reader.report(Code.BAD_YAML, key, f"'{key.value}' is given twice", "Keep one of them.")
        elif not value:
            hint = "Give it one. If it is part of a text that has a comma, put the text in quotes."
            reader.report(Code.BAD_VALUE, key, f"'{key.value}' has no value", hint)
        else:
            flag = FLAGS.get(value.lower())
            details[name] = Detail(name, value if flag is None else ("no", "yes")[flag], key.line)
    return tuple(details.values())
