"""Text to the words that search knows. templates/scripts/search/words.js does the same."""

import re
import unicodedata
from itertools import filterfalse

# Scripts without spaces are indexed a character at a time.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[^\W_{_UNSPACED}]+|[^\W_]")
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]")
_PLAIN = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ς": "σ"}
_UNUSUAL = re.compile(f"[{''.join(_PLAIN)}]")
_ASCII_FOLDED = re.sub(rb"[^a-z0-9\x80-\xff]", b" ", bytes(range(256)).lower())


def words_in(text: str) -> set[str]:
    """In lower case, and without accents."""
    # Most words are ASCII, and as bytes those are lowered and cut apart in one quick pass.
    words = set(text.encode().translate(_ASCII_FOLDED).decode().split())
    if unusual := list(filterfalse(str.isascii, words)):
        words.difference_update(unusual)
        rest = unicodedata.normalize("NFKD", " ".join(unusual)).lower()
        rest = _UNUSUAL.sub(lambda match: _PLAIN[match[0]], _ACCENTS.sub("", rest))
        words.update(_WORD.findall(rest))
    return words
