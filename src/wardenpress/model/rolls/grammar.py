"""Articles, and the words within a list. templates/scripts/core/roll/words.js does the same."""

import re
from collections.abc import Iterator, Mapping

# Vowels that sound like a consonant, then silent consonants and numbers that start with a vowel.
_TAKES_AN = re.compile(
    r"(?!eu|ew|onc?e\b|u[bknrstv][aeiou])[aeiouàáâäæèéêëìíîïòóôöœùúûü]"
    r"|un(?:[aeou]|i[dmn])|h(?:our|onest|onou?r|eir)|8|1[18](?:,?[0-9]{3})*(?![0-9])"
).match


def article_for(text: str) -> str:
    return "an" if _TAKES_AN(text.lstrip("\"'‘“ ").lower()) else "a"


def separators(count: int, last: str, strings: Mapping[str, str]) -> Iterator[str]:
    """Yields the text before each item of a list. `last` is `and` or `or`."""
    for index in range(count):
        pattern = strings[f"list.{last if index == count - 1 else 'comma'}"]
        yield pattern.replace("{a}", "").replace("{b}", "") if index else ""
