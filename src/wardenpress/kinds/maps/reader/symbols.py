"""The symbols and terrains of one map: the usual ones, and those that its file adds."""

from collections.abc import Mapping

from wardenpress.codes import Code
from wardenpress.kinds.maps.reader.keys import MapKeys
from wardenpress.model.maps.region import Terrain
from wardenpress.model.maps.symbols import Symbol, icons, terrain_styles
from wardenpress.model.problem import did_you_mean
from wardenpress.read.yaml.nodes import Node

_PLAIN_COLOUR = "#ebe7dd"


class MapSymbols:
    def __init__(self, keys: MapKeys) -> None:
        own = {
            name.value.casefold(): Symbol(name.value, each.outline, each.solid, each.lines)
            for name, each in keys.symbols
        }
        self._reader = keys.reader
        self._icons = icons() | own
        self._grounds = {name: style.symbol for name, style in terrain_styles().items()} | own
        self._drawn = {name.value.casefold(): each for name, each in keys.terrains}
        self._terrains: dict[str, Terrain] = {}
        self.plain_icon = next(iter(self._icons.values()))

    def icon(self, node: Node) -> Symbol | None:
        return self._symbol(node, self._icons)

    def terrain(self, name: str, node: Node) -> Terrain:
        """The first node that names a terrain gives it its line."""
        if name.casefold() not in self._terrains:
            self._terrains[name.casefold()] = self._new_terrain(name, node)
        return self._terrains[name.casefold()]

    def _new_terrain(self, name: str, node: Node) -> Terrain:
        key, usual, symbols = name.casefold(), terrain_styles(), self._grounds
        how = self._drawn.get(key)
        symbol = self._symbol(how.symbol, symbols) if how and how.symbol else symbols.get(key)
        like = usual.get(symbol.name if symbol and how and how.symbol else key)
        colour = (how and how.colour) or (like.colour if like else _PLAIN_COLOUR)
        if not (symbol or how):
            add = f"Say how it is drawn, as in terrains: {{{name}: {{symbol: hills}}}}"
            hint = did_you_mean(key, usual, add)
            self._reader.warn(Code.UNKNOWN_NAME, node, f"the terrain '{name}' has no symbol", hint)
        return Terrain(name, node.line, colour, symbol)

    def _symbol(self, node: Node, symbols: Mapping[str, Symbol]) -> Symbol | None:
        name = self._reader.text(node).casefold()
        if name not in symbols and name != "none":
            names = dict.fromkeys(symbol.name for symbol in symbols.values())
            hint = did_you_mean(name, symbols, f"There is {', '.join(names)}.")
            self._reader.report(Code.UNKNOWN_NAME, node, f"no symbol is named '{name}'", hint)
        return symbols.get(name)
