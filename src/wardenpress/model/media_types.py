"""A file's media type, which is the same on every computer."""

from functools import cache
from mimetypes import MimeTypes
from posixpath import splitext

_NEWER = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".webp": "image/webp",
    ".ttf": "font/ttf",
    ".otf": "font/otf",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
    ".ogg": "audio/ogg",
    ".epub": "application/epub+zip",
}


def media_type(name: str) -> str:
    return _types().get(splitext(name)[1].lower(), "application/octet-stream")


@cache
def _types() -> dict[str, str]:
    # `mimetypes.guess_type` also asks the Windows registry, which may be wrong for .css and .js.
    return MimeTypes().types_map[True] | _NEWER
