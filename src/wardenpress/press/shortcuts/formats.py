"""Reads HTML and compresses PDFs with less effort."""

import re
import zlib
from typing import Any

import pydyf
from tinyhtml5 import inputstream

_stream_data = vars(pydyf.Stream)["data"].fget
_LEVEL = 5
"""pydyf's own level, 9, takes several times as long to save a few bytes in a hundred."""


class _Patterns(dict[tuple[Any, bool], re.Pattern[str]]):
    """tinyhtml5 files each pattern under the wrong key, and so builds it again for every word."""

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        characters, are_wanted = key
        pattern = re.compile(f"[{'' if are_wanted else '^'}{re.escape(''.join(characters))}]+")
        return self.setdefault(key, pattern)


def stream_data(stream: Any) -> Any:
    if not stream.compress:
        return _stream_data(stream)
    data = zlib.compress(b"\n".join(map(pydyf._to_bytes, stream.stream)), _LEVEL)
    return pydyf.Stream([data], {**stream.extra, "Filter": "/FlateDecode"}).data


SHORTCUTS = (
    (inputstream, "characters_until_regex", _Patterns()),
    (pydyf.Stream, "data", property(stream_data)),
)
