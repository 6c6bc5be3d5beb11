"""Puts a project's classic scripts, as written for the first release, in the place of modules."""

from wardenpress.web.assets.scripts.former_files import FORMER_FILES
from wardenpress.web.assets.scripts.module import Module, ScriptError, declared_names


def classic_replacement(path: str, text: str, modules: dict[str, Module]) -> dict[str, Module]:
    """All the modules afterwards. The script must declare all that is imported from it."""
    paths = FORMER_FILES.get(path, (path,))
    replaced = [modules[each] for each in paths]
    needed = {
        name
        for module in modules.values()
        for source, names, _ in module.imports
        if source in paths and module.path not in paths
        for name in names
    }
    declared = declared_names(text)
    if missing := sorted(needed - declared):
        message = f"other scripts need {', '.join(missing)} from it"
        raise ScriptError(message, path, hint=copy_hint(path))
    exports = tuple(name for module in replaced for name in module.exports if name in declared)
    # It runs where the first of them would have, and whatever imported the others imports it.
    first = replaced[0]._replace(exports=exports, code=text)
    others = {
        module.path: module._replace(
            imports=tuple(
                each._replace(path=first.path) if each.path in paths else each
                for each in module.imports
            )
        )
        for module in modules.values()
        if module.path not in paths
    }
    return others | {first.path: first}


def copy_hint(path: str) -> str:
    files = " and ".join(f"templates/scripts/{each}" for each in FORMER_FILES.get(path, (path,)))
    return f"Make your changes in a fresh copy of {files}."
