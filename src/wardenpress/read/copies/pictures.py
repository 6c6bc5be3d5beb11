"""Takes the metadata out of a picture, and leaves its compressed pixels as they are.

Pillow can only decode a picture and compress it again, so the parts of the file are sorted here.
Each format lists what it keeps, so a part that is not known is dropped. A picture that is cut short
keeps what it has, and is reported where it is printed.
"""

import re
import struct
import warnings
import zlib
from contextlib import suppress
from io import BytesIO

from wardenpress.read.copies.heif import clean_heif

_ORIENTATION = 0x0112
_EXIF = b"Exif\0\0"

_JPEG_MARKER = re.compile(rb"\xff[^\x00\xff\xd0-\xd8\x01]")
_APP0, _APP1, _APP2, _APP14, _APP15, _COMMENT = 0xE0, 0xE1, 0xE2, 0xEE, 0xEF, 0xFE
_SCAN, _END = 0xDA, 0xD9
_JPEG_COLOURS = {_APP2: b"ICC_PROFILE\0", _APP14: b"Adobe"}

_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_KEPT = (
    *(b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"pHYs", b"acTL", b"fcTL", b"fdAT", b"CgBI"),
    *(b"iCCP", b"sRGB", b"gAMA", b"cHRM", b"cICP", b"mDCV", b"cLLI", b"sBIT", b"bKGD"),
)
_WEBP_KEPT = (b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ANIM", b"ANMF", b"ICCP")
_HAS_EXIF, _HAS_XMP = 0x08, 0x04
_GIF_KEPT = (b"!\xf9", b"!\xff\x0bNETSCAPE2.0", b"!\xff\x0bANIMEXTS1.0", b"!\xff\x0bICCRGBG1012")


def clean_picture(data: bytes) -> bytes:
    """Anything but a JPEG, PNG, WebP, GIF, AVIF or HEIC is returned as it is."""
    if data.startswith(b"\xff\xd8\xff"):
        return _clean_jpeg(data)
    if data.startswith(_PNG):
        return _clean_png(data)
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return _clean_webp(data)
    if data.startswith((b"GIF87a", b"GIF89a")):
        return _clean_gif(data)
    return clean_heif(data) if data[4:8] == b"ftyp" else data


def clean_tiff(data: bytes) -> bytes:
    """A TIFF mixes metadata with its pixels, so those are saved anew, with lossless compression."""
    from PIL import Image, ImageOps, ImageSequence

    with suppress(OSError, ValueError, Image.DecompressionBombError):
        picture = Image.open(BytesIO(data), formats=["TIFF"])
        kept = {key: picture.info[key] for key in ("icc_profile", "dpi") if key in picture.info}
        first, *rest = (ImageOps.exif_transpose(p).copy() for p in ImageSequence.Iterator(picture))
        for page in (first, *rest):
            page.info = {}
        file = BytesIO()
        first.save(file, "TIFF", compression="tiff_lzw", save_all=True, append_images=rest, **kept)
        return file.getvalue()
    return data


def _only_orientation(exif: bytes) -> bytes:
    """EXIF that says only which way is up. It is empty if the pixels are upright."""
    from PIL import Image

    with suppress(SyntaxError, OSError, ValueError, struct.error), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        (tags := Image.Exif()).load(exif)
        if (turn := tags.get(_ORIENTATION, 1)) in range(2, 9):
            return struct.pack(">2sHIHHHIHHI", b"MM", 42, 8, 1, _ORIENTATION, 3, 1, int(turn), 0, 0)
    return b""


def _clean_jpeg(data: bytes) -> bytes:
    """It stops at the end of the first picture, after which phones put previews and video."""
    kept, at = [data[:2]], 2
    while found := _JPEG_MARKER.search(data, at):
        marker, start = found[0], found.end() + 2
        if (kind := marker[1]) == _END:
            kept.append(marker)
            break
        at = found.end() + max(int.from_bytes(data[found.end() : start]), 2)
        body = data[start:at]
        if kind == _SCAN:
            after = _JPEG_MARKER.search(data, at)
            at = after.start() if after else len(data)
        if not (_APP0 <= kind <= _APP15 or kind == _COMMENT):
            kept.append(data[found.start() : at])
        elif body := _jpeg_header(kind, body):
            kept.append(marker + (len(body) + 2).to_bytes(2) + body)
    return b"".join(kept)


def _jpeg_header(kind: int, body: bytes) -> bytes:
    if kind == _APP0 and body.startswith(b"JFIF\0"):
        # The resolution stays, and the thumbnail after it is given no width or height.
        return body[:12] + b"\0\0"
    if kind == _APP1 and body.startswith(_EXIF) and (exif := _only_orientation(body)):
        return _EXIF + exif
    return body if kind in _JPEG_COLOURS and body.startswith(_JPEG_COLOURS[kind]) else b""


def _clean_png(data: bytes) -> bytes:
    kept, at, kind = [_PNG], len(_PNG), b""
    while at < len(data) and kind != b"IEND":
        kind, end = data[at + 4 : at + 8], at + 12 + int.from_bytes(data[at : at + 4])
        if kind in _PNG_KEPT:
            kept.append(data[at:end])
        elif kind == b"eXIf" and (exif := _only_orientation(data[at + 8 : end - 4])):
            kept += len(exif).to_bytes(4), kind, exif, zlib.crc32(kind + exif).to_bytes(4)
        at = end
    return b"".join(kept)


def _clean_webp(data: bytes) -> bytes:
    body, exif, at = bytearray(b"WEBP"), b"", 12
    while at < min(len(data), 8 + int.from_bytes(data[4:8], "little")):
        kind, size = data[at : at + 4], int.from_bytes(data[at + 4 : at + 8], "little")
        end = at + 8 + size + size % 2
        if kind in _WEBP_KEPT:
            body += data[at:end]
        elif kind == b"EXIF":
            exif = _only_orientation(data[at + 8 : end])
        at = end
    if body[4:8] == b"VP8X" and len(body) > 12:
        body[12] = body[12] & ~(_HAS_EXIF | _HAS_XMP) | _HAS_EXIF * bool(exif)
        body += exif and b"EXIF" + len(exif).to_bytes(4, "little") + exif
    return b"RIFF" + len(body).to_bytes(4, "little") + body


def _clean_gif(data: bytes) -> bytes:
    def palette_size(flags_at: int) -> int:
        flags = int.from_bytes(data[flags_at : flags_at + 1])
        return 6 << (flags & 7) if flags & 0x80 else 0

    at = 13 + palette_size(10)
    kept = [data[:at]]
    while at < len(data) and data[at] != ord(";"):
        start, is_frame = at, data[at] == ord(",")
        if not (is_frame or data[at] == ord("!")):
            at += 1
            continue
        at += 11 + palette_size(at + 9) if is_frame else 2
        while at < len(data) and data[at]:
            at += 1 + data[at]
        at += 1
        if is_frame or data.startswith(_GIF_KEPT, start):
            kept.append(data[start:at])
    return b"".join(kept) + data[at : at + 1]
