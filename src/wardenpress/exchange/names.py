"""Names that are safe as a table's id, a file on any system, and a word in another tool."""

import re
import unicodedata

from wardenpress.dice import looks_like_dice

_LONGEST = 60
_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def slug(text: str) -> str:
    letters = unicodedata.normalize("NFKC", text).lower().replace("'", "").replace("’", "")
    name = re.sub(r"[\W_]+", "-", letters).strip("-")[:_LONGEST].strip("-") or "table"
    return f"{name}-table" if looks_like_dice(name) or _DEVICES.fullmatch(name) else name
