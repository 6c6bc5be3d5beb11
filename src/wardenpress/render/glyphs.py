"""How wide text is in a font."""

from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from string import digits

from fontTools.ttLib import TTFont


@lru_cache(maxsize=8)
def advances(font_file: bytes) -> dict[str, float]:
    """The width in ems of each character that a font has."""
    with TTFont(BytesIO(font_file), fontNumber=0) as font:
        widths, em = font["hmtx"].metrics, font["head"].unitsPerEm
        return {chr(code): widths[name][0] / em for code, name in font.getBestCmap().items()}


class Glyphs:
    """A character is as wide as in the first of the fonts that has it."""

    def __init__(self, font_files: Iterable[bytes]) -> None:
        self.widths = {"\N{WORD JOINER}": 0.0}
        for file in font_files:
            self.widths = advances(file) | self.widths
        # A theme may ask for tabular figures, which are all as wide as the widest.
        self.widths |= dict.fromkeys(digits, max(map(self.width, digits)))

    def width(self, text: str) -> float:
        """In ems, without kerning."""
        widths = self.widths
        return sum([widths.get(character, 1.0) for character in text])
