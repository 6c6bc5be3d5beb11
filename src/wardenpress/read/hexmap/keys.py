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
    outline = Key(_PATH, "A shape filled with the paper's colour.", alone=Text)
    solid = Key(_PATH, "A shape filled with ink.")
    lines = Key(_PATH, "Lines, with no fill.")


class TerrainKeys(Keys):
    symbol = Key(unread(TEXT.schema), "A usual terrain or one of `symbols`, or none.", alone=Text)
    colour = Key(_COLOUR, "The colour of its hexes. Pale ones read best.")


class PlaceKeys(Keys):
    name = Key(TEXT, "Shown on the map.", alone=Text)
    icon = Key(unread(TEXT.schema), "Such as village, ruin or cave, or one of `symbols`.")
    text = Key(TEXT, "What the key says. Its ((rolls)) are made once, from the seed.")
    hidden = Key(FLAG, "It is left off the players' map.")


class MapKeys(Keys):
    """A NAME.map.yaml file in content/."""

    title = Key(TEXT, "The map's name.")
    grid = Key(
        unread(TEXT.schema),
        "After a |, a line of letters for each row. A dot is no hex. 0101 is the top left.",
        required=True,
    )
    legend = Key(LEGEND, "Letters, each with its terrain.", required=True)
    roads = Key(unread(TEXTS.schema), "Each road as the hexes that it passes: 0101-0201-0302.")
    rivers = Key(unread(TEXTS.schema), "Each river as the hexes that it passes.")
    places = Key(mapping_of(section(PlaceKeys)), "Hex numbers, each with what is there.")
    stock = Key(unread(TEXT.schema), "A table that is rolled once for each hex without a place.")
    encounters = Key(unread(TEXTS.schema), "Tables to offer in each hex, read for its terrain.")
    seed = Key(TEXT, "Another seed stocks the map differently.")
    journey = Key(unread(TEXT.schema), "The hexcrawl that is played on it, such as: journey.")
    scale = Key(TEXT, "The width of a hex, such as: 6 miles.")
    terrains = Key(mapping_of(section(TerrainKeys)), "How terrains of your own are drawn.")
    symbols = Key(mapping_of(section(SymbolKeys)), "Symbols of your own, for terrains and places.")
