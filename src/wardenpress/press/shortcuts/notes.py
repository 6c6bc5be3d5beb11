"""Leaves out the five styles that every element is given in case it becomes a footnote."""

from copy import copy
from functools import cache
from typing import Any

from weasyprint import css

_find_styles = css.StyleFor.__init__
_PSEUDO_ELEMENT = 3
"""Its place in a matcher's entry."""


def find_styles(styles: Any, html: Any, sheets: Any, *rest: Any) -> None:
    fewer = [
        (_without_notes(sheet) if origin == "user agent" else sheet, origin, specificity)
        for sheet, origin, specificity in sheets
    ]
    _find_styles(styles, html, fewer, *rest)
    distinct = {id(style): style for style in styles.get_computed_styles().values()}
    if any(s["float"] == "footnote" or s["position"][0] == "note()" for s in distinct.values()):
        _find_styles(styles, html, sheets, *rest)


@cache
def _without_notes(sheet: Any) -> Any:
    sheet = copy(sheet)
    sheet.matcher = matcher = copy(sheet.matcher)
    matcher.other_selectors = [
        each for each in matcher.other_selectors if "note" not in (each[_PSEUDO_ELEMENT] or "")
    ]
    return sheet


SHORTCUTS = ((css.StyleFor, "__init__", find_styles),)
