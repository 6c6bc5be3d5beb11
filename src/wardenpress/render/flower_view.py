"""A hex flower and its dice rose, as templates/flower.html draws them."""

import textwrap
from collections.abc import Iterator
from math import cos, radians, sin, sqrt
from typing import Any
from unicodedata import east_asian_width

from markupsafe import Markup

from wardenpress.dice import format_spans
from wardenpress.model.flower import CENTRE, HEXES, PLACES, STAY, STEPS, Flower, neighbour
from wardenpress.model.table import Table
from wardenpress.render.colours import on_paper, shade
from wardenpress.render.fonts import family_list
from wardenpress.render.print_styles import font_stacks
from wardenpress.render.text import TextRenderer

_TINT = 0.9
_RADIUS = 50
_APOTHEM = _RADIUS * sqrt(3) / 2
_ANGLES = {direction: 60 * index for index, direction in enumerate(STEPS)}
"""Clockwise from the top."""
_TEXT_WIDTH = 80
_SIZES = ((16, 2), (14.5, 3), (13, 3))
"""Type sizes to try, each with the most lines that it may take."""
_LETTER, _LEADING = 0.5, 1.05
"""In ems. The letter is a little wider than the mean, since the theme's font is not known here."""


def flower_view(table: Table, names: list[str], renderer: TextRenderer) -> dict[str, Any]:
    """`names` has each row's first cell, as HTML."""
    flower = table.flower
    assert flower and table.dice
    rows = {
        at: index
        for index, row in enumerate(table.rows)
        for at in HEXES
        if any(low <= at <= high for low, high in row.spans)
    }
    # Where the Warden picks a column, no one name is the hex's own.
    is_named = table.read == "across" or len(table.columns) < 2
    texts = {at: Markup(names[row]).striptags() * is_named for at, row in rows.items()}
    ranges = {direction: format_spans(spans, "–") for direction, spans in flower.moves}
    words = dict(zip(STEPS, renderer.theme.say("flower.directions").split(", "), strict=False))
    rule_set = renderer.catalog.settings.rule_set(table.origin)
    hexes = [_hex(flower, at, texts.get(at, "")) for at in HEXES]
    is_plain = len(table.columns) < 2 and not any("<" in each for each in names)
    is_uncut = all(" ".join(line for _, line in each["lines"]) == each["name"] for each in hexes)
    return {
        "is_whole": is_plain and is_uncut,
        "font": family_list(font_stacks(rule_set.look.fonts).table),
        "accent": on_paper(rule_set.accent),
        "tint": shade(on_paper(rule_set.accent), _TINT),
        "moves": "; ".join(f"{ranges[way]} {words[way]}" for way in words if way in ranges),
        "outline": " ".join("{},{}".format(*_point(_RADIUS, a + 30)) for a in _ANGLES.values()),
        "hexes": hexes,
        "sides": [*_sides(flower)],
        "arrows": [
            {"angle": angle, "at": _point(70, angle), "range": ranges[direction]}
            for direction, angle in _ANGLES.items()
            if direction in ranges
        ],
        "stay": ranges.get(STAY, ""),
        "dice": table.dice.text,
        "start": flower.start,
    }


def _hex(flower: Flower, at: int, text: str) -> dict[str, Any]:
    size, lines = _fitted(text)
    top = size * (0.35 - _LEADING * (len(lines) - 1) / 2) + 1
    return {
        "number": at,
        "at": _centre(at),
        "name": text,
        "size": size,
        "lines": [(round(top + n * size * _LEADING, 1), line) for n, line in enumerate(lines)],
        "is_start": at == flower.start,
        "is_shaded": any(neighbour(CENTRE, direction) == at for direction in STEPS),
    }


def _fitted(text: str) -> tuple[float, list[str]]:
    """A text that is too long is cut short, since the table under the flower has it whole."""
    letter = 1 if any(east_asian_width(each) in "WF" for each in text) else _LETTER
    for size, most in _SIZES:
        letters = int(_TEXT_WIDTH / size / letter)
        lines = textwrap.wrap(text, letters, break_long_words=letter == 1)
        if len(lines) <= most and all(len(line) <= letters for line in lines):
            return size, lines
    return size, textwrap.wrap(text, letters, max_lines=most, placeholder="…")


def _sides(flower: Flower) -> Iterator[dict[str, Any]]:
    """Each side that does not lead to the hex beyond it: a bar if it stops a move, or a number."""
    for at in HEXES:
        x, y = _centre(at)
        for direction in (move.direction for move in flower.moves if move.direction != STAY):
            to, beside = flower.after(at, direction), neighbour(at, direction)
            if to != beside:
                across, down = _point(_APOTHEM + (-8 if beside else 11), _ANGLES[direction])
                yield {
                    "hex": (x, y),
                    "angle": _ANGLES[direction],
                    "at": (round(x + across, 1), round(y + down, 1)),
                    "to": 0 if to == at else to,
                }


def _centre(at: int) -> tuple[float, float]:
    across, up = PLACES[at]
    return across * 1.5 * _RADIUS, round(-up * _APOTHEM, 1)


def _point(distance: float, angle: int) -> tuple[float, float]:
    return round(distance * sin(radians(angle)), 1), round(-distance * cos(radians(angle)), 1)
