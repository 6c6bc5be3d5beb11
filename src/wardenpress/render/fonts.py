"""The two type families, which are installed as dependencies."""

from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

SANS, SERIF = "Source Sans Pro", "Source Serif Pro"
_PACKAGES = {SANS: "font_source_sans_pro", SERIF: "font_source_serif_pro"}


class Face(NamedTuple):
    family: str
    weight: int
    style: str
    name: str


FACES = (
    Face(SANS, 400, "normal", "SourceSansPro-Regular.ttf"),
    Face(SANS, 400, "italic", "SourceSansPro-It.ttf"),
    Face(SANS, 700, "normal", "SourceSansPro-Bold.ttf"),
    Face(SANS, 700, "italic", "SourceSansPro-BoldIt.ttf"),
    Face(SERIF, 700, "normal", "SourceSerifPro-Bold.ttf"),
)


def font_file(family: str, name: str) -> Path:
    """One of a family's files: a face, or `LICENSE.txt`."""
    return Path(str(files(_PACKAGES[family]))) / "files" / name
