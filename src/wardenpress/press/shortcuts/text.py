"""Asks Pango to measure the same words in the same type only once in a process."""

from functools import lru_cache
from hashlib import sha256
from operator import itemgetter
from sys import intern
from typing import Any

from weasyprint.css.properties import INITIAL_VALUES
from weasyprint.text import line_break

_split, _strut = line_break.split_first_line, line_break.strut

_OF_TYPE = ("font_", "hyphen", "word_", "letter_spacing", "line_height", "lang", "direction")
_OF_LINES = ("white_space", "overflow_wrap", "tab_size", "text_decoration_line")
_type_properties = itemgetter(*(n for n in INITIAL_VALUES if n.startswith(_OF_TYPE + _OF_LINES)))
_MOST_LINES = 20_000
_SPARE = 1.0
"""In pixels. A closer fit is left to Pango, which rounds."""

_lines: dict[tuple[Any, ...], tuple[Any, ...]] = {}


def forget_lines() -> None:
    _lines.clear()


def type_of(style: Any) -> str:
    """Equal for two styles, even of different PDFs, that set any text alike."""
    try:
        name: str = style.type_name
    except AttributeError:
        name = style.type_name = intern(
            _font_files(style.font_config) + repr(_type_properties(style))
        )
    return name


def _font_files(fonts: Any) -> str:
    """By their contents, since an author may replace a font while `serve` runs."""
    if not hasattr(fonts, "files_digest"):
        files = sorted(fonts._folder.iterdir()) if fonts._folder else []
        contents = b"".join(file.name.encode() + file.read_bytes() for file in files)
        fonts.files_digest = sha256(contents).hexdigest()
    return str(fonts.files_digest)


def strut(style: Any) -> Any:
    try:
        return style.strut
    except AttributeError:
        style.strut = _strut(style)
        return style.strut


def split_first_line(
    text: str,
    style: Any,
    context: Any,
    max_width: float | None,
    justification_spacing: float,
    is_line_start: bool = True,
    minimum: bool = False,
) -> tuple[Any, ...]:
    # Text that once went on one line does so in any room that is as wide.
    whole = type_of(style), text, justification_spacing
    line = _lines.get(whole)
    if line is None or (max_width is not None and max_width < line[3] + _SPARE):
        limits = max_width, justification_spacing, is_line_start, minimum
        if (line := _lines.get((*whole, *limits))) is None:
            if len(_lines) >= _MOST_LINES:
                forget_lines()
            line = _lines[*whole, *limits] = _split(text, style, context, *limits)
            if (
                line[2] is None
                and line[0].text == text
                and (max_width is None or line[3] <= max_width)
            ):
                _lines[whole] = line
    # Each box needs a layout of its own, since justifying and drawing change it.
    layout = object.__new__(line_break.Layout)
    layout.__dict__.update(line[0].__dict__, max_width=max_width)
    return layout, *line[1:]


SHORTCUTS = (
    (line_break, "split_first_line", split_first_line),
    (line_break, "strut", strut),
    (line_break, "can_break_text", lru_cache(_MOST_LINES)(line_break.can_break_text)),
)
