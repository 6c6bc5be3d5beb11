"""A map's legend and key, which on the site are a link away."""

from wardenpress.model.maps.contents import EmbeddedMap, load_map
from wardenpress.render.maps.drawings import drawing_in
from wardenpress.render.maps.key import key_html, names_html
from wardenpress.render.text import TextRenderer
from wardenpress.roll.stocking import map_key


class PrintedMapKeys:
    def __init__(self, renderer: TextRenderer) -> None:
        self._renderer = renderer
        self._keyed: set[str] = set()

    def under(self, embedded: EmbeddedMap) -> str:
        """A book has each key once, and under the players' map only the names that it lacks."""
        (aid, players), renderer = embedded, self._renderer
        region = load_map(renderer.library, aid.id)
        drawing = drawing_in(renderer, region, players)
        html = drawing.legend()
        if players:
            html += names_html(region, drawing.unnamed(), renderer.theme)
        elif region.id not in self._keyed:
            self._keyed.add(region.id)
            key = map_key(region, renderer.library, renderer.theme.strings)
            html += key_html(region, key, renderer)
        return str(html)
