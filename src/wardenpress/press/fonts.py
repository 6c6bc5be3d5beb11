"""The fonts that a PDF is set in: the package's and the project's, never the computer's."""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element

from fontTools.ttLib import TTFont, TTLibError
from weasyprint.text.ffi import ffi, fontconfig, pangoft2
from weasyprint.text.fonts import FontConfiguration

from wardenpress.press.elements import rewrite_text
from wardenpress.render.glyphs import Glyphs

PLACEHOLDER = "☐"
_UNSEEN = ("Cc", "Cf", "Zs", "Zl", "Zp")
# The shaper draws a non-breaking hyphen with the plain one, and variation selectors not at all.
_SUBSTITUTED = "\u2011\ufe0e\ufe0f"

ffi.cdef("FcConfig * FcConfigCreate (void);", override=True)


class PdfFonts(FontConfiguration):  # type: ignore[misc]
    """A font set that starts empty, and is filled by the styles' @font-face rules."""

    def __init__(self, glyphs: Glyphs) -> None:
        super().__init__()
        self._glyphs = glyphs
        self._config = fontconfig.FcConfigCreate()
        font_map = ffi.cast("PangoFcFontMap *", self.font_map)
        pangoft2.pango_fc_font_map_set_config(font_map, self._config)
        # The font map now holds it.
        fontconfig.FcConfigDestroy(self._config)
        self.missing: set[str] = set()

    def replace_missing(self, root: Element) -> None:
        """Replaces characters that no font has with a placeholder.

        WeasyPrint's own symbol for a missing glyph would make all the text in that font
        unsearchable.
        """
        used = set(unicodedata.normalize("NFC", "".join(root.itertext()))) - set(_SUBSTITUTED)
        rare = {
            c for c in used - self._glyphs.widths.keys() if unicodedata.category(c) not in _UNSEEN
        }
        if missing := rare and rare.difference(*self._character_sets()):
            self.missing |= missing
            marks = dict.fromkeys(map(ord, missing), PLACEHOLDER)
            rewrite_text(root, lambda text: unicodedata.normalize("NFC", text).translate(marks))

    def note_missing_after_writing(self, document: Any) -> None:
        """Notes glyphs missing from SVG or CSS text, which only show up once the PDF is written."""
        self.missing.update(chr(code) for font in document.fonts.values() for code in font.missing)

    def _character_sets(self) -> Iterable[Iterable[str]]:
        for file in self._folder.iterdir():
            # Whatever WeasyPrint could not load as a font is left in its folder too.
            with suppress(TTLibError), TTFont(file, fontNumber=0) as font:
                yield map(chr, font.getBestCmap() or ())
