"""The map that takes the place of the empty grid on a journey's sheet."""

from typing import Any

from wardenpress.model.maps.contents import maps_of
from wardenpress.render.maps.drawings import drawing_in
from wardenpress.render.maps.geometry import WIDTH
from wardenpress.render.text import TextRenderer

# In millimetres.
_SMALLEST_HEX, _LARGEST_HEX = 11, 34
_LEAST_NOTES = 30


def sheet_map(
    journey_id: str, renderer: TextRenderer, width: float, height: float
) -> dict[str, Any] | None:
    """The players' view of the first map of this journey that is legible on one page."""
    for region in maps_of(journey_id, renderer.library):
        drawing = drawing_in(renderer, region, players=True)
        across, down = width / drawing.frame.width, (height - _LEAST_NOTES) / drawing.frame.height
        scale = min(across, down, _LARGEST_HEX / WIDTH)
        if scale * WIDTH >= _SMALLEST_HEX:
            below = height - drawing.frame.height * scale
            return {"drawing": drawing.svg(scale=scale), "name": region.title, "below": below}
    return None
