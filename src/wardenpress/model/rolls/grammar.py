"""A or an. templates/scripts/core/words.js does the same."""

import re

# Vowels that sound like a consonant, then silent consonants and numbers that start with a vowel.
_TAKES_AN = re.compile(
    r"(?!eu|ew|onc?e\b|u[bknrstv][aeiou])[aeiouàáâäæèéêëìíîïòóôöœùúûü]"
    r"|un(?:[aeou]|i[dmn])|h(?:our|onest|onou?r|eir)|8|1[18](?:,?[0-9]{3})*(?![0-9])"
).match


def article_for(text: str) -> str:
    return "an" if _TAKES_AN(text.lstrip("\"'‘“ ").lower()) else "a"
