"""Styles and fonts, as the files that pages load."""

import posixpath
from urllib.parse import quote

from wardenpress.model.look import Colours, Face, Font, Look
from wardenpress.model.project.library import Library
from wardenpress.model.settings import Settings
from wardenpress.render.colours import on_dark, on_light, shade
from wardenpress.render.fonts import family_list, font_faces, fonts_needed
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.assets.logo import has_pale_logo
from wardenpress.web.assets.minify import minified
from wardenpress.web.assets.style_files import missing_files

# In the light and in the dark, the luminance that each has in styles/site/00-tokens.css.
_BACKGROUNDS = {
    "paper": (0.95, 0.0086),
    "stripe": (0.91, 0.012),
    "surface": (0.87, 0.016),
    "line": (0.69, 0.035),
}
_DARK_PLATE = ".brand img{--logo-plate:#1d1b19}\n"


def site_styles(settings: Settings) -> dict[Look, str]:
    """The name of each look's style sheet. A page loads its own look's, and no other."""
    names = {settings.root.look: "site"}
    for rule_set in settings.rule_sets:
        names.setdefault(rule_set.look, f"site-{len(names) + 1}")
    return names


def make_styles(library: Library, theme: Theme) -> Made:
    """Each folder in styles/ becomes one file, and styles/site/ one for each look."""
    folders = {path.split("/")[1] for path in theme.folder("styles") if path.count("/") > 1}
    sheets = {name: _joined(theme, name) for name in sorted(folders - {"core", "site"})}
    looks = site_styles(library.catalog.settings)
    plate = _DARK_PLATE if has_pale_logo(library) else ""
    for look, name in looks.items():
        faces = font_faces(fonts_needed(look.fonts), font_address, on_site=True)
        sheets[name] = faces + look_styles(theme, look) + plate
    files = {f"wardenpress/{name}.css": css for name, css in sheets.items()}
    used = {*theme.folder("styles"), *(f"themes/{look.theme}/site.css" for look in looks)}
    problems = missing_files(library.catalog, theme, sorted(p for p in used if p in theme.files))
    return Made({**files}, tuple(problems))


def look_styles(theme: Theme, look: Look) -> str:
    """The site's styles in one look, without the files of its fonts."""
    themed = theme.theme_styles(look.theme, "site.css")
    themed = themed and minified(theme, f"themes/{look.theme}/site.css", themed)
    return _font_stacks(look) + _joined(theme, "site", themed + _colours(look.colours))


def make_fonts(library: Library, theme: Theme) -> Made:
    """The installed fonts that some look uses. An author's own are copied with content/."""
    files: dict[str, str | bytes] = {}
    looks = site_styles(library.catalog.settings)
    for font in (font for look in looks for font in fonts_needed(look.fonts) if font.package):
        paths = {posixpath.basename(face.path): face.path for face in font.faces}
        paths[f"{font.name.replace(' ', '')}-LICENSE.txt"] = font.licence
        files |= {f"wardenpress/fonts/{name}": font.installed_file(p) for name, p in paths.items()}
    return Made(files)


def _joined(theme: Theme, folder: str, themed: str = "") -> str:
    """In name order, then the theme's styles, then custom.css, which overrules."""
    paths = [path for path in theme.folder(f"styles/{folder}") if path.endswith(".css")]
    styles = {path: minified(theme, path, theme.files[path]) for path in paths}
    custom = [styles.pop(path) for path in paths if path.endswith("/custom.css")]
    return "\n".join([*styles.values(), themed, *custom, ""])


def _font_stacks(look: Look) -> str:
    fonts = look.fonts
    stacks = {"text": fonts.text, "heading": (*fonts.heading, *fonts.text)}
    if fonts.table != fonts.text:
        stacks["table"] = (*fonts.table, *fonts.text)
    variables = " ".join(f"--{use}-font: {family_list(each)};" for use, each in stacks.items())
    return f":root {{ {variables} }}\n"


def font_address(font: Font, face: Face) -> str:
    return quote(f"fonts/{posixpath.basename(face.path)}" if font.package else f"../{face.path}")


def _colours(colours: Colours) -> str:
    light, dark = "", ""
    if colours.heading:
        light += f"--heading: {on_light(colours.heading)};"
        dark += f"--heading: {on_dark(colours.heading)};"
    for name, (by_day, by_night) in _BACKGROUNDS.items() if colours.paper else ():
        light += f"--{name}: {shade(colours.paper, by_day)};"
        dark += f"--{name}: {shade(colours.paper, by_night)};"
    return light and (
        f"@media screen {{ :root {{ {light} }} }}\n"
        f"@media screen and (prefers-color-scheme: dark) {{ :root {{ {dark} }} }}\n"
    )
