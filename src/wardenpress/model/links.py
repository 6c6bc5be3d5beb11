"""Where a link or an image leads."""

import posixpath
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from wardenpress.model.summary import Summary


class Destination(NamedTuple):
    kind: str
    """`page`, `screen`, `journey`, `asset`, or `external`."""
    key: str
    """The page's or asset's path in content/, or the id; for `external`, the address."""
    url: str
    """Relative to the output folder and not percent-encoded; for `external`, the address."""
    anchor: str = ""


class LinkIndex:
    def __init__(self, summaries: Iterable[Summary]) -> None:
        self._known: dict[str, Destination] = {}
        for each in summaries:
            path = each.file.removeprefix("content/")
            if each.page:
                self._known[path] = Destination("page", path, each.page.url)
            elif piece := each.screen or each.journey:
                kind = "screen" if each.screen else "journey"
                self._known[path] = Destination(kind, piece.id, piece.url)
            elif each.asset:
                self._known[path] = Destination("asset", path, path)

    def find(self, href: str, origin: str) -> Destination | None:
        parts = urlsplit(href)
        if parts.scheme or parts.netloc:
            return Destination("external", href, href)
        path = posixpath.join(posixpath.dirname(origin), unquote(parts.path))
        found = self._known.get(posixpath.normpath(path).lstrip("/") if parts.path else origin)
        return found and found._replace(anchor=unquote(parts.fragment))
