"""An author's accent colour, darkened or lightened just enough to be read."""

import colorsys
from functools import cache

Colour = tuple[float, float, float]

# Against pure white or black. The margin over 4.5 covers the tinted surfaces in tokens.css.
_ON_WHITE, _ON_BLACK = 6.2, 8.6
_STEPS = 100


@cache
def accent_style(accent: str) -> str:
    """For a `style` attribute, on <html> or on any element with the class `accented`."""
    return f"--accent-light:{on_light(accent)};--accent-dark:{_shift(accent, 1, _ON_BLACK)}"


def on_light(accent: str) -> str:
    return _shift(accent, 0, _ON_WHITE)


def _shift(accent: str, towards: int, contrast: float) -> str:
    """Moves the lightness towards black (0) or white (1), and keeps the hue."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(c / 255 for c in bytes.fromhex(accent[1:])))
    for step in range(_STEPS + 1):
        moved = lightness + (towards - lightness) * step / _STEPS
        colour = colorsys.hls_to_rgb(hue, moved, saturation)
        shade = _luminance(colour) + 0.05
        if (shade / 0.05 if towards else 1.05 / shade) >= contrast:
            break
    return "#" + bytes(round(channel * 255) for channel in colour).hex()


def _luminance(colour: Colour) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
