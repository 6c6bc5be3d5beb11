"""Warns of a font or a picture that one of the site's style sheets asks for in vain."""

import posixpath
import re
from collections.abc import Collection, Iterator
from urllib.parse import unquote

from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.model.project.catalog import Catalog
from wardenpress.render.theme import Theme
from wardenpress.web.assets.comments import without_comments

_RELATIVE = re.compile(r"""url\(\s*["']?([^"'():#?/][^"'():#?]*?)(?:[#?][^"')]*)?["']?\s*\)""")


def missing_files(catalog: Catalog, theme: Theme, paths: Collection[str]) -> Iterator[Problem]:
    """`paths` are in templates/. Their addresses start from the output's folder wardenpress/."""
    for path in paths:
        for number, line in enumerate(without_comments(theme.files[path]).split("\n"), 1):
            for typed in _RELATIVE.findall(line) if "data:" not in line else ():
                is_drawing = f"{posixpath.dirname(path)}/{posixpath.normpath(typed)}" in theme.files
                if not (is_drawing and path.startswith("themes/")) and _is_missing(catalog, typed):
                    message = f"there is no file at '{typed}', so the site does without it"
                    hint = "Put it in content/. For content/art/rule.png, write ../art/rule.png"
                    file = f"templates/{path}"
                    yield Problem(Code.BROKEN_LINK, message, file, number, hint, "warning")


def _is_missing(catalog: Catalog, typed: str) -> bool:
    wanted = posixpath.normpath(f"wardenpress/{unquote(typed)}")
    if wanted.startswith(("wardenpress/fonts/Source", "wardenpress/icon")):
        return False
    return wanted not in catalog.assets()
