"""Turns the same words in the same type into glyphs only once in a PDF."""

from typing import Any

import pydyf
from weasyprint.draw import text as drawing

from wardenpress.press.shortcuts.text import type_of

_draw, _page_references = drawing.draw_text, vars(pydyf.PDF)["page_references"].fget
_NOTHING_YET: tuple[Any, Any] = None, None


class _Recorder:
    """Stands in for a page's stream, and notes the calls that show glyphs."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream
        self.calls: list[tuple[str, tuple[Any, ...]]] = []
        self.has_pictures = False

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._stream, name)
        # A coloured emoji is drawn as a picture, in a state of its own.
        self.has_pictures |= name == "stacked"
        if name not in ("set_font_size", "set_text_rise", "show_text"):
            return found

        def call(*arguments: Any) -> None:
            self.calls.append((name, arguments))
            found(*arguments)

        return call


def draw_text(stream: Any, box: Any, offset: float, overflow: str, ellipsis: Any) -> None:
    style, layout = box.style, box.pango_layout
    look = style["visibility"], style["text_decoration_line"], overflow, ellipsis
    if look != ("visible", "none", "clip", "none"):
        _draw(stream, box, offset, overflow, ellipsis)
        return
    # Drawing also adds the glyphs to the PDF's fonts, so other fonts must see it done again.
    fonts, drawn = getattr(style.font_config, "drawn", _NOTHING_YET)
    if fonts is not stream._fonts:
        style.font_config.drawn = _, drawn = stream._fonts, {}
    key = type_of(style), box.text, layout.text, layout.justification_spacing
    if (calls := drawn.get(key)) is None:
        _draw(recorder := _Recorder(stream), box, offset, overflow, ellipsis)
        if not recorder.has_pictures:
            drawn[key] = recorder.calls
        return
    stream.set_color(style["color"])
    stream.begin_text()
    if calls:
        stream.set_text_matrix(1, 0, 0, -1, box.position_x, box.position_y + box.baseline)
    for name, arguments in calls:
        getattr(stream, name)(*arguments)
    stream.end_text()


def page_references(pdf: Any) -> Any:
    """Each tag asks for these, which would make a book's time grow with the square of its pages."""
    if len(getattr(pdf, "known_pages", ())) != pdf.pages["Count"]:
        pdf.known_pages = _page_references(pdf)
    return getattr(pdf, "known_pages", ())


SHORTCUTS = (
    (drawing, "draw_text", draw_text),
    (pydyf.PDF, "page_references", property(page_references)),
)
