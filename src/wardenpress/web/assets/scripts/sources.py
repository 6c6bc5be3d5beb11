"""Sorts a theme's scripts into ours, a project's replacements for them, and its additions."""

from functools import lru_cache

from wardenpress.bundled import bundled
from wardenpress.render.theme import Theme

SITE = "site"
"""The bundle that every page loads, from the folders core/ and site/."""


def default_paths() -> list[str]:
    folder = bundled("templates") / "scripts"
    return sorted(file.relative_to(folder).as_posix() for file in folder.glob("*/**/*.js"))


def default_text(path: str) -> str:
    return (bundled("templates") / "scripts" / path).read_text("utf-8")


def theme_scripts(theme: Theme) -> dict[str, str]:
    """Text by path within scripts/: in name order, but start.js last, as it sets things going."""
    paths = [path for path in theme.folder("scripts") if path.endswith(".js")]
    paths.sort(key=lambda path: path.endswith("/start.js"))
    return {p.removeprefix("scripts/"): theme.files[p] for p in paths if p.count("/") > 1}


def bundle_of(path: str) -> str:
    folder = path.partition("/")[0]
    return SITE if folder == "core" else folder


@lru_cache(maxsize=1)
def added_scripts(theme: Theme) -> dict[str, dict[str, str]]:
    """For each of our bundles, the output file of each script that the project adds to it."""
    ours = set(default_paths())
    added: dict[str, dict[str, str]] = {bundle_of(path): {} for path in sorted(ours)}
    for path in theme_scripts(theme):
        if bundle_of(path) in added and path not in ours:
            added[bundle_of(path)][path] = f"wardenpress/added/{path}"
    return added
