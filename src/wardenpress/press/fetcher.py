"""All that a PDF may load: the package's fonts, and the files in the project's content/."""

import mimetypes
from typing import Any
from urllib.parse import quote

from weasyprint.urls import URLFetcher, URLFetcherResponse

from wardenpress.model.project.library import Library
from wardenpress.render.fonts import FACES, font_file

CONTENT = "https://content.invalid/"
"""Stands for content/. No such host can exist, and the address is never opened."""
_FONTS = {f"font:{face.name}": face for face in FACES}

FONT_FACES = "".join(
    f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight};'
    f" font-style: {face.style}; src: url({address}) }}"
    for address, face in _FONTS.items()
)


def address_of(asset: str) -> str:
    return CONTENT + quote(asset)


class Fetcher(URLFetcher):  # type: ignore[misc]
    def __init__(self, library: Library) -> None:
        super().__init__(allowed_protocols=["data"], allow_redirects=False)
        self._library = library
        self.refused: dict[str, None] = {}

    def fetch(self, url: str, headers: Any = None) -> Any:
        if face := _FONTS.get(url):
            return URLFetcherResponse(url, font_file(face.family, face.name).read_bytes())
        if url.startswith("data:"):
            return super().fetch(url, headers)
        if url.startswith(CONTENT):
            found = self._library.catalog.link(url.removeprefix(CONTENT), "")
            if found and found.kind == "asset":
                kind = {"Content-Type": mimetypes.guess_type(found.key)[0] or "image/unknown"}
                return URLFetcherResponse(url, self._library.asset(found.key), kind)
        self.refused[url] = None
        raise ValueError(f"{url} is not in the project")
