"""What is in the copy of a file: what readers see of it, without what its author cannot see."""

from wardenpress.read.copies.markup import clean_html, clean_svg
from wardenpress.read.copies.pictures import clean_picture, clean_tiff

_BY_ENDING = {
    "svg": clean_svg,
    "html": clean_html,
    "htm": clean_html,
    "xhtml": clean_html,
    "tif": clean_tiff,
    "tiff": clean_tiff,
}


def public_copy(file: str, data: bytes) -> bytes:
    """A picture is known by its first bytes, since many have the wrong ending."""
    picture = clean_picture(data)
    by_ending = _BY_ENDING.get(file.rpartition(".")[2].lower())
    return by_ending(picture) if by_ending else picture
