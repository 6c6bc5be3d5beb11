"""The fonts that a theme or an author names: installed families, and files in content/."""

import json
import posixpath
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from io import BytesIO
from string import ascii_letters, digits
from typing import Any

from wardenpress.bundled import installed_package
from wardenpress.codes import Code
from wardenpress.model.look import SOURCE_SANS, SOURCE_SERIF, Face, Font
from wardenpress.model.problem import did_you_mean
from wardenpress.read.yaml.fields import FieldReader
from wardenpress.read.yaml.nodes import Node

_ENDINGS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_PLAIN, _BOLD, _LEAST_BOLD = 400, 700, 600


class FontFinder:
    """`files` are a project's paths, and `read_bytes` opens one."""

    def __init__(self, files: Collection[str], read_bytes: Callable[[str], bytes]) -> None:
        self._files, self._read_bytes = files, read_bytes
        self.used: list[str] = []
        """The files that were found, by path in content/."""

    def fonts(self, reader: FieldReader, node: Node | None) -> tuple[Font, ...]:
        """Files of one family, such as its regular and its bold, become one font."""
        families: dict[str, Font] = {}
        for item in reader.items(node):
            typed = reader.text(item)
            if font := typed and (installed_font(typed) or self._own_font(reader, item, typed)):
                earlier = families.get(font.name, font)
                if earlier.package == font.package:
                    faces = _in_order([*dict.fromkeys((*earlier.faces, *font.faces))])
                    families[font.name] = replace(earlier, faces=faces)
        return tuple(families.values())

    def _own_font(self, reader: FieldReader, node: Node, typed: str) -> Font | None:
        own = [
            file.removeprefix("content/")
            for file in self._files
            if file.startswith("content/") and file.lower().endswith(_ENDINGS)
        ]
        if not (path := _matching(typed, own)):
            advice = "Put a .ttf or .otf file in content/, and give its path: fonts/marsh.ttf"
            message = f"there is no font '{typed}' in content/, and none of that name is installed"
            reader.report(Code.BROKEN_LINK, node, message, did_you_mean(typed, own, advice))
            return None
        try:
            font = _described(path, self._read_bytes(f"content/{path}"))
        except Exception:  # fontTools raises errors of many kinds for a damaged file.
            hint = "Use a TrueType or OpenType file. If it is one, download it again."
            reader.report(Code.UNREADABLE, node, f"'{path}' cannot be read as a font", hint)
            return None
        self.used.append(path)
        return font


def installed_font(name: str) -> Font | None:
    """One of the Source families, or any whose `fontpkg-` package is installed."""
    slug = "_".join(re.split(r"[ _-]+", name.lower()))
    for font in (SOURCE_SANS, SOURCE_SERIF):
        if font.package in (f"font_{slug}", f"font_{slug}_pro"):
            return font
    package = f"fontpkg_{slug}"
    if not (package.isidentifier() and (folder := installed_package(package))):
        return None
    about = json.loads((folder / "metadata.json").read_bytes())
    faces = [
        Face(file["path"], file["weight"] == _BOLD, file["style"] == "italic", file["variable"])
        for file in about["files"]
        if file["variable"] or file["weight"] in (_PLAIN, _BOLD)
    ]
    has_latin = "latin" in about["subsets"]
    return Font(about["family"], _in_order(faces), package, "LICENSE", has_latin) if faces else None


def _matching(typed: str, paths: Sequence[str]) -> str:
    """By its path, in any letter case, or by its name alone if only one file has that."""
    wanted = re.sub(r"(?i)^\.?/?(content/)?", "", typed.replace("\\", "/"))
    if wanted in paths:
        return wanted
    wanted = wanted.casefold()
    found = [path for path in paths if path.casefold() == wanted]
    found = found or [path for path in paths if posixpath.basename(path).casefold() == wanted]
    return found[0] if len(found) == 1 else ""


def _described(path: str, data: bytes) -> Font:
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(data), fontNumber=0, lazy=True)
    characters, style = font.getBestCmap(), font["head"].macStyle
    if any(entry.offset + entry.length > len(data) for entry in _stored_tables(font)):
        raise ValueError("the file is cut short")
    weight = font["OS/2"].usWeightClass if "OS/2" in font else _PLAIN
    face = Face(path, weight >= _LEAST_BOLD or bool(style & 1), bool(style & 2), "fvar" in font)
    family = font["name"].getBestFamilyName() or posixpath.basename(path).partition(".")[0]
    # The name goes into styles, and into Pango's lists of families, which commas separate.
    name = " ".join(re.findall(r"[\w.+-]+", family))
    return Font(name, (face,), has_latin=all(ord(c) in characters for c in ascii_letters + digits))


def _stored_tables(font: Any) -> Collection[Any]:
    """Those of a compressed font are checked when it is unpacked."""
    return () if font.flavor else font.reader.tables.values()


def _in_order(faces: Sequence[Face]) -> tuple[Face, ...]:
    return tuple(sorted(faces, key=lambda face: (face.bold, face.italic)))
