"""The favicon, and the manifest and icons with which a browser installs the site."""

import json
import math
from contextlib import suppress
from io import BytesIO

from wardenpress.model.project.library import Library
from wardenpress.render.colours import on_light
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.addresses import DEFAULT_FAVICON
from wardenpress.web.assets.logo import has_pale_logo

_SIZES = (192, 512)
_CANVAS = 1024
# Phones crop an icon to a circle; this much of its width is always left.
_SAFE = 0.62


def make_icons(library: Library, theme: Theme) -> Made:
    from PIL import Image, ImageDraw, ImageOps

    settings = library.catalog.settings
    accent = on_light(settings.root.accent)
    icon = Image.new("RGB", (_CANVAS, _CANVAS), accent)
    for line in _die_edges():
        ImageDraw.Draw(icon).line([*line, *line[:2]], "white", _CANVAS // 36, "curve")
    if settings.logo and library.catalog.link(settings.logo, ""):
        # Pillow cannot draw an SVG logo, so that leaves the die.
        with suppress(OSError, Image.DecompressionBombError):
            logo = ImageOps.exif_transpose(Image.open(BytesIO(library.asset(settings.logo))))
            logo = ImageOps.contain(logo.convert("RGBA"), (int(_CANVAS * _SAFE),) * 2)
            icon = Image.new("RGB", icon.size, accent if has_pale_logo(library) else "white")
            icon.paste(logo, ((_CANVAS - logo.width) // 2, (_CANVAS - logo.height) // 2), logo)

    files: dict[str, str | bytes] = {DEFAULT_FAVICON: theme.render("icon.svg", accent=accent)}
    for size in _SIZES:
        icon.resize((size, size), Image.Resampling.BOX).save(png := BytesIO(), "PNG")
        files[f"wardenpress/icon-{size}.png"] = png.getvalue()
    manifest = {
        "name": settings.root.title,
        "description": settings.root.description,
        "lang": settings.language,
        "start_url": "../index.html",
        "scope": "../",
        "display": "standalone",
        "theme_color": accent,
        "icons": [
            {"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": purpose}
            for n in _SIZES
            for purpose in ("any", "maskable")
        ],
    }
    files["wardenpress/site.webmanifest"] = json.dumps(manifest, ensure_ascii=False, indent=1)
    return Made(files)


def _die_edges() -> list[list[tuple[float, float]]]:
    """A d20 seen face on, as closed outlines: its rim, its top face, and a star between them."""

    def corner(step: int, radius: float) -> tuple[float, float]:
        angle, reach = step * math.pi / 3, radius * _SAFE * _CANVAS / 2
        return _CANVAS / 2 + reach * math.sin(angle), _CANVAS / 2 - reach * math.cos(angle)

    rim, face = [corner(n, 1) for n in range(6)], [corner(n, 0.6) for n in (0, 2, 4)]
    star = [rim[n] if n % 2 else face[n // 2] for n in range(6)]
    return [rim, face, star, *([face[n], rim[2 * n]] for n in range(3))]
