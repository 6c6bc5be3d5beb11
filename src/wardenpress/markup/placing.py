"""The attributes that place a picture: `{.right width=40% caption="A ghoul"}`."""

import re
from difflib import get_close_matches
from typing import Any

from markdown_it.token import Token

from wardenpress.codes import Code
from wardenpress.markup.problems import report

PLACES = ("left", "right", "center", "wide", "full")
PLACES_HINT = "A picture may be {.left}, {.right}, {.center}, {.wide} or {.full}."
_PIXELS = {"": 1, "px": 1, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96 / 72}
_ITEM = re.compile(r"""\.([^\W\d][\w-]*)|([\w-]+)=(?:"([^"]*)"|'([^']*)'|([^\s}]+))|#[\w:.-]+""")
_LENGTH = re.compile(r"([0-9]{1,4}(?:\.[0-9]+)?) ?(%|px|mm|cm|in|pt|);?")
_KEYS = ("width", "caption", "align")


def place_picture(image: Token, attributes: str, env: Any, line: int) -> None:
    """Sets the image's `place`, `width` and `caption`, and reports what it cannot follow."""
    # A list with a colon was written for Jekyll, whose themes have many classes of their own.
    is_ours = not attributes.startswith("{:")
    for name, key, *quoted in _ITEM.findall(attributes):
        value, key = "".join(quoted), key.lower()
        place = (value if key == "align" else name).lower().replace("centre", "center")
        fault = hint = ""
        if place in PLACES:
            if (first := image.attrs.setdefault("place", place)) != place:
                fault, hint = f"a picture cannot be both .{first} and .{place}", "Keep one."
        elif place:
            if is_ours or get_close_matches(place, PLACES, 1, 0.8):
                fault, hint = f"'{name or value}' is no place for a picture", PLACES_HINT
        elif key == "width":
            if width := width_of(value):
                image.attrs["width"] = width
            elif value != "auto":
                fault = f"'{value}' is no width for a picture"
                hint = "Write a share up to 100%, or a length: width=40%, width=5cm, width=300."
        elif key == "caption":
            image.attrs["caption"] = value
        elif key and is_ours and key != "loading":
            fault, hint = f"a picture has no '{key}'", f"It may have {', '.join(_KEYS)}."
        if fault:
            report(env, Code.BAD_LAYOUT, fault, line, hint)


def width_of(typed: str) -> str:
    """As HTML's `width` takes it, a percentage or whole pixels; or else nothing."""
    length = _LENGTH.fullmatch(typed.strip().lower())
    if not length:
        return ""
    number, unit = float(length[1]), length[2]
    if unit == "%":
        return f"{number:g}%" if 0 < number <= 100 else ""
    return str(round(number * _PIXELS[unit]) or "")
