"""Fonts as style sheets need them."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from wardenpress.model.look import Face, Font, Fonts
from wardenpress.model.project.library import Library


def face_bytes(library: Library, font: Font, face: Face) -> bytes:
    return font.installed_file(face.path) if font.package else library.asset(face.path)


def fonts_needed(fonts: Fonts) -> list[Font]:
    """Headings are bold and upright, so a font for them alone is loaded in that one face."""
    headings = [replace(font, faces=(heading_face(font),)) for font in fonts.heading]
    families: dict[str, Font] = {}
    for font in (*fonts.text, *fonts.table, *headings):
        first = families.setdefault(font.name, font)
        if first.package == font.package:
            families[font.name] = replace(first, faces=(*dict.fromkeys(first.faces + font.faces),))
    return list(families.values())


def heading_face(font: Font) -> Face:
    return min(font.faces, key=lambda face: (face.italic, not face.bold))


def family_list(fonts: Iterable[Font]) -> str:
    """A value for `font-family`."""
    return ", ".join(dict.fromkeys(f'"{font.name}"' for font in fonts))


def font_faces(fonts: Iterable[Font], address: Callable[[Font, Face], str], on_site: bool) -> str:
    """The @font-face rules."""

    def rule(font: Font, face: Face) -> str:
        weight = f"font-weight: {700 if face.bold else 400}; "
        if face.is_variable:
            # WeasyPrint takes no range, but finds the weights itself.
            weight = "font-weight: 100 900; " if on_site else ""
        return (
            f'@font-face {{ font-family: "{font.name}"; {weight}'
            f"font-style: {'italic' if face.italic else 'normal'}; "
            f'{"font-display: swap; " * on_site}src: url("{address(font, face)}"); }}\n'
        )

    return "".join(rule(font, face) for font in fonts for face in font.faces)
