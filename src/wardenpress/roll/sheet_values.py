"""What a generator's result writes on a sheet. scripts/sheet/rolled.js does the same."""

import re
from collections.abc import Mapping

from wardenpress.model.print.sheet import TAKE_TEXT, Sheet, label_key
from wardenpress.roll.result import Result


def sheet_values(
    sheet: Sheet, result: Result, strings: Mapping[str, str]
) -> dict[str, tuple[str, ...]]:
    """By each part's key: a text for each of its rows, or else one text."""
    fields = {label_key(label): text for label, text in result.fields.items() if text}
    rolled = {roll.text for _, roll in result.rolls() if roll.row is not None}
    values = {}
    for part in sheet.parts:
        text = fields.get(label_key(part.label)) if part.kind in TAKE_TEXT else None
        if text and part.kind in ("slots", "grid"):
            items = _items(text, rolled, strings)
            # The last row takes what there are no rows for.
            last = (part.count or len(items)) - 1
            values[part.key] = tuple(filter(None, (*items[:last], ", ".join(items[last:]))))
        elif text:
            values[part.key] = (text,)
    return values


def _items(text: str, rolled: set[str], strings: Mapping[str, str]) -> list[str]:
    """A list, divided at its commas. What one row gave stays whole, and so do brackets."""
    if text == strings["list.none"]:
        return []
    within = [each for each in rolled if 0 < len(each) < len(text) and each in text]
    whole = "|".join(map(re.escape, sorted(within, key=len, reverse=True))) or "(?!)"
    last = re.escape(strings["list.and"].replace("{a}", "").replace("{b}", ""))
    gaps = rf"[,;]?{last}(?={whole})|[,;] |\n"
    divided = re.sub(
        rf"(?:{whole}|\([^()]*\))|({gaps})", lambda found: "\0" if found[1] else found[0], text
    )
    return [item.strip() for item in divided.split("\0") if item.strip()]
