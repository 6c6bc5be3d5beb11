"""The fonts that a PDF is set in: the package's and the project's, never the computer's."""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element

from fontTools.ttLib import TTFont, TTLibError
from weasyprint.text.ffi import ffi, fontconfig, pangoft2
from weasyprint.text.fonts import FontConfiguration

from wardenpress.press.glyphs import advances
from wardenpress.press.workarounds import rewrite_text

STAND_IN = "☐"
_UNSEEN = ("Cc", "Cf", "Zs", "Zl", "Zp")
# The shaper draws a non-breaking hyphen with the plain one, and variation selectors not at all.
_SUBSTITUTED = "\u2011\ufe0e\ufe0f"

ffi.cdef("FcConfig * FcConfigCreate (void);", override=True)


class Typecase(FontConfiguration):  # type: ignore[misc]
    """Starts empty, and is filled by the styles' @font-face rules."""

    def __init__(self) -> None:
        super().__init__()
        self._config = fontconfig.FcConfigCreate()
        font_map = ffi.cast("PangoFcFontMap *", self.font_map)
        pangoft2.pango_fc_font_map_set_config(font_map, self._config)
        # The font map now holds it.
        fontconfig.FcConfigDestroy(self._config)
        self.lacking: set[str] = set()

    def stand_in(self, root: Element) -> None:
        """WeasyPrint's own mark for a missing glyph leaves a font's whole text unsearchable."""
        used = set(unicodedata.normalize("NFC", "".join(root.itertext()))) - set(_SUBSTITUTED)
        rare = {c for c in used - advances().keys() if unicodedata.category(c) not in _UNSEEN}
        if lacking := rare and rare.difference(*self._character_sets()):
            self.lacking |= lacking
            marks = dict.fromkeys(map(ord, lacking), STAND_IN)
            rewrite_text(root, lambda text: unicodedata.normalize("NFC", text).translate(marks))

    def note_undrawn(self, document: Any) -> None:
        """Text in a drawing or a style is only met when the document is written."""
        self.lacking.update(chr(code) for font in document.fonts.values() for code in font.missing)

    def _character_sets(self) -> Iterable[Iterable[str]]:
        for file in self._folder.iterdir():
            # Whatever WeasyPrint could not load as a font is left in its folder too.
            with suppress(TTLibError), TTFont(file, fontNumber=0) as font:
                yield map(chr, font.getBestCmap() or ())
