"""The keys of a NAME.map.yaml."""

from wardenpress.read.yaml.keys import Key, Keys
from wardenpress.read.yaml.nodes import Items, Text
from wardenpress.read.yaml.value_types import (
    FLAG,
    LEGEND,
    TEXT,
    TEXTS,
    mapping_of,
    matching,
    section,
    unread,
)

_PATH = matching(
    r"[Mm][-+0-9.,eMmLlHhVvCcSsQqTtAaZz\s]{1,5000}",
    "a symbol",
    "Give SVG path data around 0,0, such as M-10 10 L0 -10 L10 10 Z",
)
_COLOUR = matching("#[0-9a-fA-F]{6}", "a colour", 'Write it in quotes, like "#d8d2c4".')


class SymbolKeys(Keys):
    outline = Key(_PATH, "This shape is filled with the paper's colour.", alone=Text)
    solid = Key(_PATH, "This shape is filled with ink.")
    lines = Key(_PATH, "These lines are drawn with no fill.")


class TerrainKeys(Keys):
    symbol = Key(
        unread(TEXT.schema),
        "The terrain is drawn with this symbol, such as `desert`, or with `none`.",
        alone=Text,
    )
    colour = Key(
        _COLOUR, 'Its hexes have this colour, such as `"#d8d2c4"`. Pale colours read best.'
    )


class PlaceKeys(Keys):
    name = Key(TEXT, "This name is shown on the map if it fits, and always in the key.", alone=Text)
    icon = Key(unread(TEXT.schema), "The place is drawn with this symbol, such as `village`.")
    text = Key(TEXT, "The key says this about the place. Any rolls in it are made once.")
    hidden = Key(FLAG, "`true` keeps the place, and the map's key, from the players.")


class PointKeys(Keys):
    at = Key(
        unread(TEXTS.schema),
        "This says how far across the point is, and how far down: `[3, 2]`.",
        required=True,
        alone=Items,
    )
    name = Key(TEXT, "This name is shown in place of the one that the point is listed under.")
    icon = Key(unread(TEXT.schema), "The point is drawn with this symbol, such as `village`.")
    terrain = Key(TEXT, "This terrain is drawn around it, and is used by the tables rolled there.")
    text = Key(TEXT, "The key says this about the point. Any rolls in it are made once.")
    hidden = Key(FLAG, "`true` keeps the point, its paths and the map's key from the players.")


class PathKeys(Keys):
    between = Key(
        unread(TEXTS.schema),
        "The path joins these points. With more than two, each is joined to the next.",
        required=True,
        alone=Items,
    )
    back = Key(unread({"type": "object"}), "This says what differs on the way back.")
    name = Key(TEXT, "This name is written along the path, and in the key.")
    text = Key(TEXT, "The key says this about the path.")
    hidden = Key(FLAG, "`true` keeps the path, and the map's key, from the players.")


# A path also takes keys of the author's own, which an editor must not refuse.
_PATH_SCHEMA = {
    "type": ["object", "array"],
    "properties": {
        name: key.value_type.schema | {"description": key.description}
        for name, key in PathKeys.declared.items()
    },
}


class MapKeys(Keys):
    """A NAME.map.yaml file in content/."""

    needs_one_of = ("grid", "points")

    title = Key(TEXT, "This is the map's name. By default it is made from the file's name.")
    grid = Key(
        unread(TEXT.schema),
        "Each line is a row of hexes, with a letter for each. A dot leaves a gap.",
    )
    legend = Key(LEGEND, "This gives each letter its terrain: `{F: forest}`.")
    roads = Key(
        unread(TEXTS.schema), "Each road lists the hexes that it passes: `[0101-0201-0302]`."
    )
    rivers = Key(unread(TEXTS.schema), "Each river lists the hexes that it passes, as a road does.")
    places = Key(
        mapping_of(section(PlaceKeys)),
        "This says what stands in particular hexes, under their numbers.",
    )
    points = Key(
        mapping_of(section(PointKeys)), "These named places make a map of points, with no grid."
    )
    paths = Key(
        unread({"type": ["array", "null"], "items": _PATH_SCHEMA}), "These paths join the points."
    )
    picture = Key(TEXT, "The points become numbered pins on this picture, such as `art/plan.png`.")
    stock = Key(
        unread(TEXT.schema),
        "This table is rolled once for each hex with no place, or each point with no text.",
    )
    encounters = Key(
        unread(TEXTS.schema),
        "The site offers to roll these tables when a hex or a point is tapped.",
    )
    seed = Key(TEXT, "Change this text to make all the map's rolls again.")
    journey = Key(
        unread(TEXT.schema), "This names the journey that is played on the map, such as `journey`."
    )
    scale = Key(TEXT, "The legend gives this as the width of a hex, such as `6 miles`.")
    terrains = Key(
        mapping_of(section(TerrainKeys)),
        "This says how your own terrains are drawn: `{bosque: forest}`.",
    )
    symbols = Key(
        mapping_of(section(SymbolKeys)), "These are your own drawings for terrains and places."
    )
    secret = Key(FLAG, "`true` keeps the map out of the players' edition.")
