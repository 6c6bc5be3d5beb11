"""Blanks the EXIF and XMP of an AVIF or HEIC picture, whose orientation is kept apart from them.

The file points to its parts by their positions, so nothing in it is moved.
"""

from collections.abc import Iterator
from io import BytesIO

_EMPTY = {
    b"Exif": b"\0\0\0\0MM\0*\0\0\0\x08",
    b"mime": b'<x:xmpmeta xmlns:x="adobe:ns:meta/"/>',
}
_FILLER = {b"Exif": b"\0", b"mime": b" "}


def clean_heif(data: bytes) -> bytes:
    """A video has the same kind of wrapper but no such items, and is returned as it is."""
    top = {name: (start, end) for name, start, end in _boxes(data, 0, len(data))}
    start, end = top.get(b"meta", (0, 0))
    boxes = {name: (start, end) for name, start, end in _boxes(data, start + 4, end)}
    if not (b"iinf" in boxes and b"iloc" in boxes):
        return data
    kinds, cleaned = dict(_item_kinds(data, *boxes[b"iinf"])), bytearray(data)
    inner_start = boxes.get(b"idat", (0, 0))[0]
    for item, start, size in _extents(data[slice(*boxes[b"iloc"])], inner_start):
        if (kind := kinds.get(item)) in _EMPTY and start + size <= len(data):
            cleaned[start : start + size] = _EMPTY[kind].ljust(size, _FILLER[kind])[:size]
    return bytes(cleaned)


def _boxes(data: bytes, at: int, end: int) -> Iterator[tuple[bytes, int, int]]:
    """The name of each, and where its contents start and end."""
    while at + 8 <= end:
        size, start = int.from_bytes(data[at : at + 4]) or end - at, at + 8
        if size == 1:
            size, start = int.from_bytes(data[start : start + 8]), start + 8
        yield data[at + 4 : at + 8], start, min(at + size, end)
        at = max(at + size, start)


def _item_kinds(data: bytes, start: int, end: int) -> Iterator[tuple[int, bytes]]:
    first = start + (6 if data[start : start + 1] == b"\0" else 8)
    for _, at, _ in _boxes(data, first, end):
        after_id = at + (8 if data[at : at + 1] == b"\3" else 6)
        yield int.from_bytes(data[at + 4 : after_id]), data[after_id + 2 : after_id + 6]


def _extents(iloc: bytes, inner_start: int) -> Iterator[tuple[int, int, int]]:
    """Each piece of each item: the item's number, and the piece's position and size."""
    stream = BytesIO(iloc)

    def number(size: int) -> int:
        return int.from_bytes(stream.read(size))

    version = number(4) >> 24
    offset_size, length_size = divmod(number(1), 16)
    base_size, index_size = divmod(number(1), 16)
    id_size = 4 if version == 2 else 2
    number(id_size)
    while stream.tell() < len(iloc) and length_size:
        item, is_inner = number(id_size), version and number(2) & 15 == 1
        number(2)
        base = number(base_size) + (inner_start if is_inner else 0)
        for _ in range(number(2)):
            number(index_size if version else 0)
            yield item, base + number(offset_size), number(length_size)
