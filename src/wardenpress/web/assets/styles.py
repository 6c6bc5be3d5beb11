"""The theme's styles and fonts, as the files that pages load."""

from wardenpress.model.project.library import Library
from wardenpress.render.fonts import FACES, font_file
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.assets.comments import without_comments


def make_styles(library: Library, theme: Theme) -> Made:
    """Each folder in styles/ becomes one file: in name order, then custom.css, which overrules."""
    folders = {path.split("/")[1] for path in theme.folder("styles") if path.count("/") > 1}
    files: dict[str, str | bytes] = {}
    for name in sorted(folders - {"core"}):
        paths = [path for path in theme.folder(f"styles/{name}") if path.endswith(".css")]
        paths.sort(key=lambda path: path.endswith("/custom.css"))
        styles = without_comments("".join(f"{theme.files[path]}\n" for path in paths))
        files[f"wardenpress/{name}.css"] = (_font_faces() if name == "site" else "") + styles
    return Made(files)


def make_fonts(library: Library, theme: Theme) -> Made:
    files: dict[str, str | bytes] = {}
    for face in FACES:
        licence = f"{face.family.replace(' ', '')}-LICENSE.txt"
        for name, source in ((face.name, face.name), (licence, "LICENSE.txt")):
            files[f"wardenpress/fonts/{name}"] = font_file(face.family, source).read_bytes()
    return Made(files)


def _font_faces() -> str:
    return "".join(
        f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; '
        f'font-style: {face.style}; font-display: swap; src: url("fonts/{face.name}"); }}\n'
        for face in FACES
    )
