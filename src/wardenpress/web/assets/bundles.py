"""The theme's scripts, styles and fonts, as the files that pages load."""

import re

from wardenpress import limits
from wardenpress.model.project.library import Library
from wardenpress.render.fonts import FACES, font_file
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.data.tables import script_json

_BROWSER_LIMITS = ("DICE", "SIDES", "DIGITS", "ODDS_STEPS", "NESTED_ROLLS", "RESULT_LENGTH")
# Only comments that start a line, and type casts: anything else might be inside a string.
_COMMENT = re.compile(r"^[ \t]*(?://.*|/\*(?s:.*?)\*/)|/\*\* @type \{.*?\} \*/ ?", re.MULTILINE)
_INDENT = re.compile(r"^\s+", re.MULTILINE)
_STRING_AREA = re.compile(r"[\"'`](\w+)\.")


def make_bundles(library: Library, theme: Theme) -> Made:
    """Each folder in scripts/ and styles/ becomes one file; core/ goes in front of site/."""
    files: dict[str, str | bytes] = {}
    for name in _bundle_names(theme, "styles"):
        faces = _font_faces() if name == "site" else ""
        files[f"wardenpress/{name}.css"] = faces + _join(theme, f"styles/{name}", ".css")
    for name in _bundle_names(theme, "scripts"):
        code = _join(theme, f"scripts/{name}", ".js")
        if name == "site":
            code = _join(theme, "scripts/core", ".js") + code
            constants = {
                "LIMITS": {each: getattr(limits, each) for each in _BROWSER_LIMITS},
                "RULE_SETS": sorted(
                    (s.folder, s.title) for s in library.catalog.settings.rule_sets
                ),
                "STRINGS": _strings(theme, code),
            }
            head = "\n".join(f"const {k} = {script_json(v)};" for k, v in constants.items())
        else:
            head = f"Object.assign(STRINGS, {script_json(_strings(theme, code))});"
        files[f"wardenpress/{name}.js"] = f'"use strict";\n{head}\n{code}'
    return Made(files)


def make_fonts(library: Library, theme: Theme) -> Made:
    files: dict[str, str | bytes] = {}
    for face in FACES:
        licence = f"{face.family.replace(' ', '')}-LICENSE.txt"
        for name, source in ((face.name, face.name), (licence, "LICENSE.txt")):
            files[f"wardenpress/fonts/{name}"] = font_file(face.family, source).read_bytes()
    return Made(files)


def without_comments(code: str) -> str:
    return _INDENT.sub("", _COMMENT.sub("", code))


def _bundle_names(theme: Theme, folder: str) -> list[str]:
    paths = (path.split("/") for path in theme.folder(folder))
    return sorted({parts[1] for parts in paths if len(parts) > 2} - {"core"})


def _join(theme: Theme, folder: str, ending: str) -> str:
    """In name order; then start.js, which sets things going, or custom.css, which overrules."""
    paths = [path for path in theme.folder(folder) if path.endswith(ending)]
    paths.sort(key=lambda path: path.endswith(("/start.js", "/custom.css")))
    return without_comments("".join(f"{theme.files[path]}\n" for path in paths))


def _strings(theme: Theme, code: str) -> dict[str, str]:
    """The strings of every area that the code names, so that it may also compute their keys."""
    areas = set(_STRING_AREA.findall(code))
    return {key: text for key, text in theme.strings.items() if key.partition(".")[0] in areas}


def _font_faces() -> str:
    return "".join(
        f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; '
        f'font-style: {face.style}; font-display: swap; src: url("fonts/{face.name}"); }}\n'
        for face in FACES
    )
