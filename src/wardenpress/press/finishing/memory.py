"""Lets go of each page as it is written, so that a long book's boxes and tags are not both held."""

import gc
import zlib
from typing import Any

import pydyf

from wardenpress.press import geometry


def write_only_once(document: Any) -> None:
    document.pages[:] = map(_PageWrittenOnce, document.pages)
    # What layout no longer needs refers to itself, so only the collector can free it.
    gc.collect()


class _PageWrittenOnce:
    """Acts as a WeasyPrint page, which is painted, and then asked once more for boxes to tag."""

    def __init__(self, page: Any) -> None:
        self._page, self._is_painted = page, False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._page, name)

    def paint(self, stream: Any, scale: float = 1) -> None:
        self._page.paint(stream, scale)
        self._is_painted = True
        drawing = b"\n".join(map(pydyf._to_bytes, stream.stream))
        stream.stream, stream.compress = [zlib.compress(drawing)], False
        stream.extra["Filter"] = "/FlateDecode"

    @property
    def _page_box(self) -> Any:
        box = geometry.page_box(self._page)
        if self._is_painted:
            del self._page._page_box
        return box
