"""The keys of a NAME.map.yaml."""

from wardenpress.read.yaml.keys import Key, Keys
from wardenpress.read.yaml.nodes import Text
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


class MapKeys(Keys):
    """A NAME.map.yaml file in content/."""

    title = Key(TEXT, "This is the map's name. By default it is made from the file's name.")
    grid = Key(
        unread(TEXT.schema),
        "Each line is a row of hexes, with a letter for each. A dot leaves a gap.",
        required=True,
    )
    legend = Key(LEGEND, "This gives each letter its terrain: `{F: forest}`.", required=True)
    roads = Key(
        unread(TEXTS.schema), "Each road lists the hexes that it passes: `[0101-0201-0302]`."
    )
    rivers = Key(unread(TEXTS.schema), "Each river lists the hexes that it passes, as a road does.")
    places = Key(
        mapping_of(section(PlaceKeys)),
        "This says what stands in particular hexes, under their numbers.",
    )
    stock = Key(unread(TEXT.schema), "This table is rolled once for each hex that has no place.")
    encounters = Key(
        unread(TEXTS.schema), "The site offers to roll these tables when a hex is tapped."
    )
    seed = Key(TEXT, "Change this text to roll all the hexes again.")
    journey = Key(
        unread(TEXT.schema), "This names the hexcrawl that is played on the map, such as `journey`."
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
