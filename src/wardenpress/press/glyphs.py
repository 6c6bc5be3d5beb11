"""How wide text is, in the regular sans."""

from functools import cache

from fontTools.ttLib import TTFont

from wardenpress.render.fonts import FACES, font_file


@cache
def advances() -> dict[str, float]:
    """The width in ems of each character that the font has."""
    with TTFont(font_file(FACES[0].family, FACES[0].name)) as font:
        widths, em = font["hmtx"].metrics, font["head"].unitsPerEm
        drawn = {chr(code): widths[name][0] / em for code, name in font.getBestCmap().items()}
    return {**drawn, "\N{WORD JOINER}": 0}


def text_width(text: str) -> float:
    """In ems, without kerning."""
    widths = advances()
    return sum([widths.get(character, 1.0) for character in text])
