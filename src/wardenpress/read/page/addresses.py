"""The other addresses at which a page was served."""

import posixpath
import re
from collections.abc import Iterator
from urllib.parse import unquote

from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.read.page.front_matter import FrontMatter

_NO_FILE_NAME = re.compile(r'[\x00-\x1f\\:*?"<>|]|(?:^|/)\.|[^/]{120}|.{400}')
# In Obsidian an alias is a name, and `url` is where a note was clipped from.
_is_path = re.compile(r"\.{0,2}/(?!/)|[\w-]+(?:/\S*)?(?:/|\.html?)$").match


def read_redirects(front: FrontMatter, file: str, problems: list[Problem]) -> tuple[str, ...]:
    """The files in the output at which the page's other addresses are served."""
    files = []
    for key, typed in _addresses(front, posixpath.dirname(file.removeprefix("content"))):
        address = re.sub("/+", "/", unquote(typed.partition("#")[0])).lstrip("/")
        if _NO_FILE_NAME.search(address):
            message = f"'{typed}' cannot be an address within the site"
            hint = "Write it from the site's root, such as /rules/combat/"
            problems.append(Problem(Code.BAD_VALUE, message, file, front.lines[key], hint))
        elif address.endswith((".html", ".htm")):
            files.append(address)
        else:
            files.append(posixpath.join(address, "index.html"))
    return tuple(dict.fromkeys(files))


def _addresses(front: FrontMatter, folder: str) -> Iterator[tuple[str, str]]:
    for key in ("permalink", "redirect_from"):
        yield from ((key, typed) for typed in front.texts(key))
    for typed in front.texts("url"):
        if _is_path(typed) or re.fullmatch(r"[\w/-]+", typed):
            yield "url", typed
    for typed in front.texts("aliases"):
        if _is_path(typed) or not front.is_yaml:
            yield "aliases", posixpath.normpath(posixpath.join(folder, typed))
