"""The terrains, icons and lines that every map can use, from symbols.toml."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple


class Symbol(NamedTuple):
    """SVG path data around 0,0, in a hex that is 100 wide. They are drawn in this order."""

    name: str
    outline: str = ""
    """Filled with the paper's colour."""
    solid: str = ""
    lines: str = ""
    is_usual: bool = False
    """True for a symbol from symbols.toml, whose name has an interface string."""


class TerrainStyle(NamedTuple):
    colour: str
    symbol: Symbol


class LineStyle(NamedTuple):
    """How a path between two points is drawn."""

    width: float
    middle: float = 0
    """The width of a paler line that runs inside it."""
    dashes: str = ""
    is_square: bool = False
    is_water: bool = False


@cache
def line_styles() -> dict[str, LineStyle]:
    """Returns the lines under every kind of path that they stand for. The first is the default."""
    return {
        name: LineStyle(**{key: value for key, value in entry.items() if key != "also"})
        for first, entry in _data()["lines"].items()
        for name in (first, *entry.get("also", ()))
    }


@cache
def terrain_styles() -> dict[str, TerrainStyle]:
    """Returns the built-in terrains, each under every name that it has."""
    return {
        name: TerrainStyle(entry["colour"], _symbol(first, entry))
        for first, entry in _data()["terrains"].items()
        for name in (first, *entry.get("also", ()))
    }


@cache
def icons() -> dict[str, Symbol]:
    """Returns the built-in icons under all their names. The first icon is the default."""
    return {
        name: _symbol(first, entry)
        for first, entry in _data()["icons"].items()
        for name in (first, *entry.get("also", ()))
    }


def terrains_by_colour() -> dict[str, str]:
    """Returns the terrain that each colour suggests, for imported hexes with only a colour."""
    terrains = _data()["terrains"].items()
    return {colour: name for name, entry in terrains for colour in entry.get("colours", ())}


def _symbol(name: str, entry: dict[str, Any]) -> Symbol:
    return Symbol(
        name, entry.get("outline", ""), entry.get("solid", ""), entry.get("lines", ""), True
    )


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("symbols.toml").read_text("utf-8"))
