"""Text to the words that search knows. templates/scripts/search/words.js does the same."""

import re
import unicodedata

# Scripts without spaces are indexed a character at a time.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[^\W_{_UNSPACED}]{{1,24}}|[^\W_]")
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]")
_PLAIN = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ς": "σ"}
_UNUSUAL = re.compile(f"[{''.join(_PLAIN)}]")


def words_in(text: str) -> set[str]:
    """In lower case, and without accents."""
    chunks = set(text.lower().split())
    words = {each for each in chunks if each.isalnum() and each.isascii() and len(each) <= 24}
    rest = unicodedata.normalize("NFKD", " ".join(chunks - words)).lower()
    rest = _UNUSUAL.sub(lambda match: _PLAIN[match[0]], _ACCENTS.sub("", rest))
    return words.union(_WORD.findall(rest))
