"""The log of a sheet, days down and columns across, as its template sees it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from markupsafe import Markup

from wardenpress.model.journey.procedure import Journey
from wardenpress.model.journey.sheet import Column, Sheet, Track
from wardenpress.render.glyphs import Glyphs

# In millimetres, as templates/print/sheet/ sets them.
_DAY = 8.0
_LEAST_NAME = 20
_PADDING = 2.4
_BOX, _BOX_GAP, _BOX_TYPE = 4.2, 0.6, 2.3
_TYPE = 2.9
_LEAST_ROLLED = 23
_ROLLED_SHARE, _WORDY_SHARE = 25, 250


class Rolled(NamedTuple):
    label: str
    """When it applies, if not always."""
    total: int | None
    """None for another reading of the die above it."""
    text: Markup
    meaning: str = ""


Fill = Callable[[Column, bool], list[Rolled]]
"""Gives the rolls for a column, by day or, if the flag is set, by night."""


def track_widths(glyphs: Glyphs, tracks: tuple[Track, ...], room: float) -> list[float]:
    """The width of each track. If they leave no room for the name, the longest take two lines.

    If that is not enough, they are all scaled down.
    """
    widths = [_boxes_width(glyphs, *track) for track in tracks]
    for index in sorted(range(len(tracks)), key=lambda index: -widths[index]):
        if sum(widths) > room - _LEAST_NAME:
            title, boxes = tracks[index]
            widths[index] = _boxes_width(glyphs, title, boxes[len(boxes) // 2 :])
    scale = min(1, (room - _LEAST_NAME) / (sum(widths) or 1))
    return [round(width * scale, 2) for width in widths]


def _boxes_width(glyphs: Glyphs, words: str, labels: tuple[str, ...]) -> float:
    """Room for the boxes in one line, and for the longest of the words."""
    boxes = sum(max(_BOX, glyphs.width(label) * _BOX_TYPE + 1.7) + _BOX_GAP for label in labels)
    word = max(map(glyphs.width, words.split()), default=0) * _TYPE + _PADDING
    return max(boxes + 1.9, word)


class Log:
    def __init__(self, journey: Journey, sheet: Sheet, glyphs: Glyphs, fill: Fill | None) -> None:
        self._journey, self._sheet, self._glyphs, self._fill = journey, sheet, glyphs, fill

    def days(self, numbered: range, blank: int = 0) -> list[dict[str, Any]]:
        return [self._day(number) for number in (*numbered, *[None] * blank)]

    def widths(self, room: float, wordy: set[str], day: str, watch: str) -> list[float]:
        """Percentages. Boxes get the room that they need, and writing shares the rest.

        `wordy` names the tables with long results; `day` and `watch` are those columns' headings.
        """
        names = (watch, *(each.title for each in self._journey.watches))
        needs = [
            (max(_DAY, _boxes_width(self._glyphs, day, ())), 0),
            *(self._column_need(column, wordy) for column in self._sheet.each_day),
            (min(max(map(self._glyphs.width, names)) * _TYPE + _PADDING + 0.5, 30), 0),
            *(self._column_need(column, wordy) for column in self._sheet.each_watch),
        ]
        spare = max(room - sum(need for need, _ in needs), 0)
        shares = sum(share for _, share in needs) or 1
        widths = [need + share / shares * spare for need, share in needs]
        return [100 * width / sum(widths) for width in widths]

    def _column_need(self, column: Column, wordy: set[str]) -> tuple[float, int]:
        """A column's least width in millimetres, and its share of the width left over."""
        if self._fill and column.roll:
            return _LEAST_ROLLED, _WORDY_SHARE if column.roll.name in wordy else _ROLLED_SHARE
        widest = (max(column.boxes, key=self._glyphs.width),) if column.boxes else ()
        boxes = widest if column.width else column.boxes
        words = " ".join((column.title, *column.example))
        return _boxes_width(self._glyphs, words, boxes), column.width

    def _day(self, number: int | None) -> dict[str, Any]:
        return {
            "number": number,
            "cells": [self._cell(column, night=False) for column in self._sheet.each_day],
            "watches": [
                (watch, [self._cell(column, watch.night) for column in self._sheet.each_watch])
                for watch in self._journey.watches
            ],
        }

    def _cell(self, column: Column, night: bool) -> dict[str, Any]:
        unused = column.night_only and not night
        rolls = self._fill and column.roll and not unused
        return {
            "title": column.title,
            "boxes": column.boxes,
            "written": bool(column.width),
            "unused": unused,
            "rolled": self._fill(column, night) if self._fill and rolls else [],
        }
