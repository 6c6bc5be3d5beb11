"""A map's legend and key, which on the site are a link away."""

from wardenpress.model.maps.contents import EmbeddedMap
from wardenpress.model.maps.region import HexMap
from wardenpress.render.maps.drawing import MapDrawing
from wardenpress.render.maps.key import key_html
from wardenpress.render.text import TextRenderer
from wardenpress.roll.stocking import map_key


class PrintedMapKeys:
    def __init__(self, renderer: TextRenderer) -> None:
        self._renderer = renderer
        self._keyed: set[str] = set()

    def under(self, embedded: EmbeddedMap) -> str:
        """A book has each key once, and never under the players' map."""
        (aid, players), renderer = embedded, self._renderer
        region = renderer.library.play_aid(HexMap, aid.id)
        html = MapDrawing(region, renderer.theme, renderer.catalog.settings, players).legend()
        if not (players or region.id in self._keyed):
            self._keyed.add(region.id)
            key = map_key(region, renderer.library, renderer.theme.strings)
            html += key_html(region, key, renderer)
        return str(html)
