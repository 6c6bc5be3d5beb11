"""Another tool's plain text, as the inline Markdown of a cell."""

import re

_NEEDS_ESCAPE = re.compile(
    r"[`*]|\\(?![^\W_])|(?<![^\W_])_|_(?![^\W_])|\](?=\()|~(?=~)|\((?=\(|\Z)|&(?=#?\w{1,32};)"
    r"|<(?=[^\s<>]{1,300}[:@])"
)


def literal(text: str) -> str:
    """Text that Markdown will show as it is."""
    return _NEEDS_ESCAPE.sub(r"\\\g<0>", text).replace("\\](", "]\\(")
