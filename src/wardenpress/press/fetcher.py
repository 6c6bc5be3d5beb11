"""All that a PDF may load: its fonts, and the files in the project's content/."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import quote

from weasyprint.urls import URLFetcher, URLFetcherResponse

from wardenpress.model.look import Face, Font
from wardenpress.model.media_types import media_type
from wardenpress.model.project.library import Library
from wardenpress.render.fonts import face_bytes, font_faces

CONTENT = "https://content.invalid/"
"""Stands for content/. No such host can exist, and the address is never opened."""


def font_rules(fonts: Iterable[Font]) -> str:
    return font_faces(fonts, _font_address, on_site=False)


def _font_address(font: Font, face: Face) -> str:
    return f"font:{font.package}/{quote(face.path)}"


def address_of(asset: str) -> str:
    return CONTENT + quote(asset)


class Fetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self, library: Library, fonts: Iterable[Font]) -> None:
        super().__init__(allowed_protocols=["data"], allow_redirects=False)
        self._library = library
        self._faces = {_font_address(f, face): (f, face) for f in fonts for face in f.faces}
        self.refused: dict[str, None] = {}

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url in self._faces:
            return URLFetcherResponse(url, face_bytes(self._library, *self._faces[url]))
        if url.startswith("data:"):
            return super().fetch(url, headers)
        if url.startswith(CONTENT):
            found = self._library.catalog.link(url.removeprefix(CONTENT), "")
            if found and found.kind == "asset":
                kind = {"Content-Type": media_type(found.key)}
                return URLFetcherResponse(url, self._library.asset(found.key), kind)
        self.refused[url] = None
        raise ValueError(f"{url} is not in the project")
