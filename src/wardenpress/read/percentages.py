"""Tells when some texts are the chances of a table's rows."""

import re
from collections.abc import Sequence

_PERCENTAGE = re.compile(r"(?<![-+−0-9.,])([0-9]{1,3}(?:[.,][0-9]{1,4})?) ?%")
_ROUNDING = 1.5


def are_percentages(texts: Sequence[str]) -> bool:
    """Whether each has a percentage, and together they make a whole."""
    total = 0.0
    for text in texts:
        if not (found := _PERCENTAGE.search(text)):
            return False
        total += float(found[1].replace(",", "."))
    return len(texts) > 1 and abs(total - 100) < _ROUNDING
