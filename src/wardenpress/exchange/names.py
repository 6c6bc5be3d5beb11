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


class TableIds:
    """Hands out each name once: `loot`, then `loot-2`."""

    def __init__(self) -> None:
        self._uses: dict[str, int] = {}

    def __len__(self) -> int:
        return len(self._uses)

    def claim(self, wanted: str) -> str:
        name, key = wanted, wanted.casefold()
        while name.casefold() in self._uses:
            self._uses[key] += 1
            name = f"{wanted}-{self._uses[key]}"
        self._uses[name.casefold()] = 1
        return name
