"""An author's colours, darkened or lightened just enough to be read."""

import colorsys
from functools import cache

Colour = tuple[float, float, float]

# Against pure white or black. The margin over 4.5 covers the tinted surfaces in tokens.css.
_ON_WHITE, _ON_BLACK = 6.2, 8.6
_ON_PAPER = 4.6
_STEPS = 100


@cache
def accent_style(accent: str) -> str:
    """For a `style` attribute, on <html> or on any element with the class `accented`."""
    return f"--accent-light:{on_light(accent)};--accent-dark:{on_dark(accent)}"


def on_light(colour: str) -> str:
    return _shift(colour, 0, _ON_WHITE)


def on_dark(colour: str) -> str:
    return _shift(colour, 1, _ON_BLACK)


def on_paper(colour: str) -> str:
    return _shift(colour, 0, _ON_PAPER)


def shade(colour: str, luminance: float) -> str:
    """The colour's hue, muted, at a luminance from 0 to 1. It makes a background."""
    hue, _, saturation = _hls(colour)
    saturation = min(saturation, 0.6 if luminance > 0.5 else 0.25)
    shades = (colorsys.hls_to_rgb(hue, step / 255, saturation) for step in range(256))
    return _written(min(shades, key=lambda each: abs(_luminance(each) - luminance)))


def _shift(accent: str, towards: int, contrast: float) -> str:
    """Moves the lightness towards black (0) or white (1), and keeps the hue."""
    hue, lightness, saturation = _hls(accent)
    for step in range(_STEPS + 1):
        moved = lightness + (towards - lightness) * step / _STEPS
        colour = colorsys.hls_to_rgb(hue, moved, saturation)
        light = _luminance(colour) + 0.05
        if (light / 0.05 if towards else 1.05 / light) >= contrast:
            break
    return _written(colour)


def _hls(colour: str) -> Colour:
    return colorsys.rgb_to_hls(*(channel / 255 for channel in bytes.fromhex(colour[1:])))


def _written(colour: Colour) -> str:
    return "#" + bytes(round(channel * 255) for channel in colour).hex()


def _luminance(colour: Colour) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
