"""Names for headings, in any script."""

import re
import unicodedata
from collections import Counter

_NOT_WORD = re.compile(r"[^\w\s-]")


def slug(text: str) -> str:
    """The anchor that GitHub and Jekyll give a heading, so that old links keep working."""
    text = unicodedata.normalize("NFC", text.strip().lower())
    kept = _NOT_WORD.sub(lambda match: match[0] * _is_accent(match[0]), text)
    return re.sub(r"\s", "-", kept)


def _is_accent(character: str) -> bool:
    return unicodedata.category(character)[0] == "M" and character != "\ufe0f"


def loose_key(name: str) -> str:
    """A name's letters and digits alone, to compare anchors that different tools made from it."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


class UniqueNames:
    """Hands out distinct names: `scars`, `scars-1`, `scars-2`."""

    def __init__(self, first_number: int = 1) -> None:
        self.taken: dict[str, None] = {}
        self._repeats: Counter[str] = Counter()
        self._first_number = first_number

    def take(self, wanted: str) -> str:
        name = wanted
        while name in self.taken:
            name = f"{wanted}-{self._repeats[wanted] + self._first_number}"
            self._repeats[wanted] += 1
        self.taken[name] = None
        return name
