"""Finds a project's scripts that can be joined, but would not do what their author expects."""

import posixpath
import re
from collections.abc import Collection, Mapping

from wardenpress.web.assets.comments import without_comments
from wardenpress.web.assets.scripts.module import Module, ScriptError, declared_names

OFFERED = ("play", "TABLES", "parseDice", "element", "say", "siteAddress")
"""The names that an added script can use with no import. docs/templates.md explains each."""

_NOT_CODE = re.compile(r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|//.*|/\*.*?\*/""")
_TEMPLATE = re.compile(r"`(?:\\.|[^`\\])*`")
_KEPT_OF_TEMPLATE = re.compile(r"\$\{.*?\}|\n")
_DECLARED = re.compile(r"\b(?:function\*?|class)\s+([\w$]+)")
_NAME = re.compile(r"(?<![\w$.#-])[A-Za-z_$][\w$]*")
# A call, a member or an index. Brackets that a brace follows belong to a definition.
_USE = re.compile(r"\((?![^()]*\)\s*\{)|\??\.[A-Za-z_$]|\[")


def check_not_moved(
    path: str, text: str, ours: Mapping[str, Module], modules: Mapping[str, Module]
) -> None:
    """Refuses a copy of one of our scripts, under a name that ours does not have."""
    module = modules.get(path)
    names = set(module.exports) if module else declared_names(text)
    is_imported = any(each.path == path for other in modules.values() for each in other.imports)
    alike = [each for each in ours.values() if names.intersection(each.exports)]
    namesakes = [each for each in alike if each.path.endswith(f"/{posixpath.basename(path)}")]
    if originals := namesakes or (alike if module and not is_imported else []):
        files = " or ".join(f"templates/scripts/{each.path}" for each in originals)
        message = "this seems to replace a script of Wardenpress, but none has this name"
        raise ScriptError(message, path, hint=f"Make your changes in a fresh copy of {files}.")


def check_names(path: str, text: str, ours: Mapping[str, Module], known: Collection[str]) -> None:
    """Refuses the use of a name that our modules keep to themselves.

    The script is not parsed. A name that stands anywhere but in a use may be the script's own.
    """
    homes = {name: module.path for module in ours.values() for name in module.exports}
    code = _NOT_CODE.sub("", without_comments(text))
    code = _TEMPLATE.sub(lambda found: "".join(_KEPT_OF_TEMPLATE.findall(found[0])), code)
    uses: dict[str, int] = {}
    own = {*OFFERED, *known, *_DECLARED.findall(code)}
    for found in _NAME.finditer(code):
        if found[0] in homes and _USE.match(code, found.end()):
            uses.setdefault(found[0], found.start())
        else:
            own.add(found[0])
    if private := [name for name in uses if name not in own]:
        line = code.count("\n", 0, uses[private[0]]) + 1
        message = f"Wardenpress does not offer {', '.join(private)} to your scripts"
        hint = (
            f"They can use {', '.join(OFFERED)}. You can import {private[0]} from "
            f"{homes[private[0]]}, but it may change in any release."
        )
        raise ScriptError(message, path, line, hint)
