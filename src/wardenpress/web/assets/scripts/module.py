"""Reads a script's imports and exports. eslint.config.js holds our own to the same few forms."""

import posixpath
import re
from collections.abc import Sequence
from typing import NamedTuple

from wardenpress.web.assets.comments import without_comments

_DECLARATION = r"(?:(?:async )?function\*?|class|const) ([\w$]+)"
_IMPORT = re.compile(
    r"""^import\s*\{([\w$,\s]+)\}\s*from\s*["'](\.[^"'\n]*\.js)["'];?""", re.MULTILINE
)
_EXPORT = re.compile(rf"^export (?={_DECLARATION})", re.MULTILINE)
_ANY_IMPORT_OR_EXPORT = re.compile(r"""^(?:import|export)(?: +[\w$]| *[{*"'])""", re.MULTILINE)
_TOP_LEVEL = re.compile(rf"^(?:{_DECLARATION}|(?:let|var) ([\w$]+))", re.MULTILINE)
_FORMS = (
    'Write `import { a, b } from "./file.js";`, and `export` before a function, class or const.'
)


class ScriptError(Exception):
    """`others` are the scripts that may be at fault, if the one at `path` is not."""

    def __init__(
        self, message: str, path: str, line: int = 1, hint: str = "", others: Sequence[str] = ()
    ) -> None:
        super().__init__(message)
        self.message, self.path, self.line, self.hint = message, path, line, hint
        self.others = others


class Import(NamedTuple):
    path: str
    names: tuple[str, ...]
    line: int


class Module(NamedTuple):
    path: str
    """Within scripts/."""
    imports: tuple[Import, ...]
    exports: tuple[str, ...]
    code: str
    """Without its imports and the word `export`."""


def is_module(text: str) -> bool:
    """Otherwise it is a classic script, which has only the names that we offer."""
    return bool(_ANY_IMPORT_OR_EXPORT.search(without_comments(text)))


def declared_names(text: str) -> set[str]:
    return {constant or variable for constant, variable in _TOP_LEVEL.findall(text)}


def read_module(path: str, text: str) -> Module:
    text = without_comments(text)
    imports = []
    for found in _IMPORT.finditer(text):
        source = posixpath.normpath(posixpath.join(posixpath.dirname(path), found[2]))
        names = tuple(found[1].replace(",", " ").split())
        if "as" in names:
            raise ScriptError("an import cannot be renamed", path, line_of(found), _FORMS)
        imports.append(Import(source, names, line_of(found)))
    code = _EXPORT.sub("", _IMPORT.sub(lambda found: "\n" * found[0].count("\n"), text))
    if other := _ANY_IMPORT_OR_EXPORT.search(code):
        raise ScriptError("this form of import or export is not read", path, line_of(other), _FORMS)
    return Module(path, tuple(imports), tuple(_EXPORT.findall(text)), code)


def line_of(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1
