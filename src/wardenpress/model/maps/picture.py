"""The shape of the plan that a map's points are pinned on."""

import re
from io import BytesIO
from xml.etree.ElementTree import ParseError, iterparse

_PIXELS = {"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96 / 72, "pc": 16, "px": 1, "": 1}
_ORIENTATION, _SIDEWAYS = 0x0112, (5, 6, 7, 8)


def picture_ratio(data: bytes) -> float | None:
    """Returns its width over its height as a browser shows it, or None if that cannot be read."""
    from PIL import Image

    try:
        picture = Image.open(BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP"])
    except (OSError, Image.DecompressionBombError):
        return _svg_ratio(data)
    is_sideways = picture.getexif().get(_ORIENTATION) in _SIDEWAYS
    return picture.height / picture.width if is_sideways else picture.width / picture.height


def _svg_ratio(data: bytes) -> float | None:
    try:
        _, root = next(iterparse(BytesIO(data), ["start"]))
        sides = [_pixels(root.get(side, "")) for side in ("width", "height")]
        if not all(sides):
            sides = [float(each) for each in root.get("viewBox", "").replace(",", " ").split()[2:]]
        width, height = sides
    except (ParseError, ValueError, LookupError):
        return None
    return width / height if 0 < width < 1e9 and 0 < height < 1e9 else None


def _pixels(length: str) -> float:
    found = re.fullmatch(r"\s*([0-9.]+)\s*([a-z]*)\s*", length)
    return float(found[1]) * _PIXELS.get(found[2], 0) if found else 0
