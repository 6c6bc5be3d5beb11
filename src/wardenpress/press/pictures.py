"""Gives each picture of a laid-out PDF the pixels that its printed size needs, and no more."""

from collections import defaultdict
from io import BytesIO
from typing import Any, NamedTuple

from PIL import Image, ImageFile
from weasyprint.images import RasterImage
from weasyprint.layout.replaced import replacedbox_layout

from wardenpress.press import geometry

PRINT_DPI = 300
_WORTH_SCALING = 1.1
_LARGEST_ICON = 1.0
"""In inches. Nobody minds that a smaller picture is coarse."""


class PrintedPicture(NamedTuple):
    address: str
    dpi: int
    """Where it prints largest, before any scaling."""
    pixels_needed: int
    """Across, for `PRINT_DPI`."""


def is_damaged(data: bytes) -> bool:
    """WeasyPrint reads only a picture's header, so one that is cut short would print half grey."""
    try:
        picture = Image.open(BytesIO(data))
    except (OSError, Image.DecompressionBombError):
        # It may be an SVG. If it is not, WeasyPrint refuses it, and that is reported.
        return False
    # WeasyPrint has told Pillow to pass over missing data.
    forgives, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        picture.draft(None, (1, 1))
        picture.load()
    except (OSError, SyntaxError, ValueError):
        return True
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = forgives
    return False


def scale_pictures(document: Any) -> list[PrintedPicture]:
    """Returns those that are large enough for their sharpness to matter."""
    uses = defaultdict(list)
    for page in document.pages:
        for box in geometry.descendants(geometry.page_box(page)):
            if isinstance(getattr(box, "replacement", None), RasterImage):
                uses[box.replacement].append(box)
    printed = []
    for picture, boxes in uses.items():
        inches = max(replacedbox_layout(box)[0] for box in boxes) / 96
        needed = max(round(inches * PRINT_DPI), 1)
        if inches > _LARGEST_ICON:
            address = boxes[0].element.get("src", "")
            printed.append(PrintedPicture(address, round(picture.width / inches), needed))
        if picture.width > needed * _WORTH_SCALING:
            smaller = _scaled(picture, needed)
            for box in boxes:
                box.replacement = smaller
    return printed


def _scaled(picture: Any, width: int) -> Any:
    source = Image.open(BytesIO(picture.image_data.data))
    size = width, max(round(width / picture.ratio), 1)
    source.draft(None, size)
    pixels = source if source.mode == picture.mode else source.convert(picture.mode)
    pixels = pixels.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    data = _saved(pixels, picture.format)
    if picture.format == "PNG" and pixels.mode in ("RGB", "L") and pixels.entropy() > 6:
        # A photograph or a painting that was saved as PNG. Line art stays lossless.
        data = min(data, _saved(pixels, "JPEG"), key=len)
    return RasterImage(Image.open(BytesIO(data)), picture.id, data)


def _saved(pixels: Image.Image, kind: str) -> bytes:
    pixels.save(file := BytesIO(), kind, quality=88, compress_level=3)
    return file.getvalue()
