"""The name that was most likely meant."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from heapq import nlargest
from itertools import islice

_LONGEST, _SCANNED, _FEW, _COMPARED = 100, 3_000, 30, 8


def nearest(typed: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """Returns the known name that is most like the typed one, or "" if none is close.

    Comparing is slow, so a long list is first narrowed to the names that share the most pairs of
    letters with it.
    """
    typed = typed[:_LONGEST].casefold()
    names = {name[:_LONGEST].casefold(): name for name in islice(known, _SCANNED)}
    alike = list(names)
    if len(alike) > _FEW:
        pairs = {typed[index : index + 2] for index in range(len(typed) - 1)}
        shared = re.compile(f"(?=({'|'.join(map(re.escape, sorted(pairs)))}))").findall
        alike = nlargest(_COMPARED, alike, lambda name: 4 * len(set(shared(name))) - len(name))
    return next((names[name] for name in get_close_matches(typed, alike, 1, likeness)), "")
