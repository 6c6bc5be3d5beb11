"""Which characters the package's fonts have, and how wide they are."""

import unicodedata
from collections.abc import Iterable
from functools import cache

from fontTools.ttLib import TTFont

from wardenpress.render.fonts import FACES, font_file

_UNSEEN = ("Cc", "Cf", "Zs", "Zl", "Zp")
# The shaper draws a non-breaking hyphen with the plain one, and variation selectors not at all.
_SUBSTITUTED = "\u2011\ufe0e\ufe0f"


@cache
def _advances() -> dict[str, float]:
    """Of the regular sans, which every other face falls back on."""
    with TTFont(font_file(FACES[0].family, FACES[0].name)) as font:
        widths, em = font["hmtx"].metrics, font["head"].unitsPerEm
        return {chr(code): widths[name][0] / em for code, name in font.getBestCmap().items()}


def text_width(text: str) -> float:
    """In ems, without kerning."""
    advances = _advances()
    return sum([advances.get(character, 1.0) for character in text])


def missing_glyphs(texts: Iterable[str]) -> list[str]:
    used = set(unicodedata.normalize("NFC", "".join(texts))) - set(_SUBSTITUTED)
    lacking = used - _advances().keys()
    return sorted(each for each in lacking if unicodedata.category(each) not in _UNSEEN)
