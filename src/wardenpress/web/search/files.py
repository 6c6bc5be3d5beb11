"""How search data is shared out among files, and written so that a page on disk can load it."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from hashlib import sha1
from itertools import accumulate
from typing import Any
from zlib import crc32

import msgspec

FOLDER = "wardenpress/search"


def as_script(path: str, value: object) -> bytes:
    """Data as a classic script, since nothing else can be loaded from disk."""
    return b"wardenpress.bundles.search.receiveSearchData(%b)" % msgspec.json.encode([path, value])


def from_script(script: bytes) -> Any:
    return msgspec.json.decode(script[script.index(b"(") + 1 : -1])[1]


def path_for(kind: str, first_key: str) -> str:
    name = sha1(first_key.encode(), usedforsecurity=False).hexdigest()[:12]
    return f"{FOLDER}/{kind}/{name}.js"


def runs(keys: Sequence[str], sizes: Sequence[int], limit: int) -> Iterator[slice]:
    """Cuts a list into runs of at most `limit` in size, or of one item that is larger.

    A long run is cut in its middle third, before the key with the lowest hash. An edit seldom
    changes which key that is, so the files of all other runs stay as they were.
    """
    offsets = [0, *accumulate(sizes)]
    hashes = list(map(crc32, map(str.encode, keys)))

    def cut(start: int, stop: int) -> Iterator[slice]:
        size = offsets[stop] - offsets[start]
        if size <= limit or stop - start == 1:
            yield slice(start, stop)
            return
        low = bisect_left(offsets, offsets[start] + size / 3, start + 1, stop - 1)
        high = bisect_left(offsets, offsets[stop] - size / 3, low + 1, stop)
        middle = hashes.index(min(hashes[low:high]), low)
        yield from cut(start, middle)
        yield from cut(middle, stop)

    return cut(0, len(keys)) if keys else iter(())
