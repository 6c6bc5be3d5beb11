"""Minifies our own scripts and styles. A project's are served as they were typed.

The libraries misread a few forms: a template literal inside another, a space in
`url("old map.png")`, and `a :hover` in a nested rule or @container, for which we write `a *:hover`.
A test shows that our own files mean the same afterwards.
"""

from rcssmin import cssmin
from rjsmin import jsmin

from wardenpress.bundled import bundled
from wardenpress.render.theme import Theme


def is_ours(theme: Theme, path: str) -> bool:
    """Whether the project has left this file of templates/ as it is."""
    file = bundled("templates") / path
    return file.is_file() and file.read_text("utf-8") == theme.files[path]


def minified(theme: Theme, path: str, code: str) -> str:
    """`code` was made from the file at `path`."""
    minify = cssmin if path.endswith(".css") else jsmin
    return str(minify(code)) if is_ours(theme, path) else code
