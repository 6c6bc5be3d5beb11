"""Whether the logo needs a dark backing or a pale one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO

from wardenpress.model.project.library import Library

_PAINT = re.compile(
    r"""(?<![\w-])(?:fill|stroke|color|stop-color)\s*[=:]\s*["']?([#\w]+(?:\(.*?\))?)"""
)
_PALE, _DARK = 200, 70
"""Greys, out of 255, beyond which paint is lost on a pale backing or on a dark one."""


def has_pale_logo(library: Library) -> bool:
    """Whether more of it would be lost on a pale backing than on a dark one."""
    logo = library.catalog.settings.logo
    if not (logo and library.catalog.link(logo, "")):
        return False
    read = _svg_greys if logo.lower().endswith(".svg") else _picture_greys
    greys = list(read(library.asset(logo)))
    return sum(grey > _PALE for grey in greys) > sum(grey < _DARK for grey in greys)


def _svg_greys(data: bytes) -> Iterator[float]:
    """Pillow cannot draw an SVG, so each colour that it names counts once."""
    from PIL import ImageColor

    for colour in _PAINT.findall(data.decode(errors="replace")):
        with suppress(ValueError):
            red, green, blue, *_ = ImageColor.getrgb(colour)
            yield 0.3 * red + 0.59 * green + 0.11 * blue


def _picture_greys(data: bytes) -> Iterator[float]:
    """A picture that is nowhere transparent is its own backing, and gives none."""
    from PIL import Image

    with suppress(OSError, Image.DecompressionBombError):
        small = Image.open(BytesIO(data)).convert("RGBA").resize((64, 64))
        greys, alphas = small.convert("L").tobytes(), small.getchannel("A").tobytes()
        if min(alphas) < 128:
            yield from (grey for grey, alpha in zip(greys, alphas, strict=True) if alpha >= 64)
