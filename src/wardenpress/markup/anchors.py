"""Names for headings, in any script."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable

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
    """Hands out distinct names: `scars`, `scars-1`, `scars-2`. Names with one `key` are alike."""

    def __init__(self, first_number: int = 1, key: Callable[[str], str] = str) -> None:
        self.taken: dict[str, None] = {}
        self._repeats: Counter[str] = Counter()
        self._first_number, self._key = first_number, key

    def take(self, wanted: str) -> str:
        name, key = wanted, self._key(wanted)
        while self._key(name) in self.taken:
            name = f"{wanted}-{self._repeats[key] + self._first_number}"
            self._repeats[key] += 1
        self.taken[self._key(name)] = None
        return name
