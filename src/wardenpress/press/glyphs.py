"""How wide text is, in the font of the tables of the PDF that is being made."""

from contextvars import ContextVar

from wardenpress.render.glyphs import Glyphs

GLYPHS: ContextVar[Glyphs] = ContextVar("glyphs")
"""Set for the length of a `PdfBuilder`'s `with` block."""


def text_width(text: str) -> float:
    return GLYPHS.get().width(text)
