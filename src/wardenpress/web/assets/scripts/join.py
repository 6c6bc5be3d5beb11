"""Joins modules into one classic script.

Each module runs in a function, so its other names are private. Its exports are constants of the
whole bundle, so an import needs no code, and nothing that another script declares can reach them.
"""

import json
from collections.abc import Collection, Iterable, Mapping

from wardenpress.web.assets.scripts.module import Module, ScriptError


def _where_exported(names: Iterable[str], modules: Mapping[str, Module]) -> str:
    return " ".join(
        f"{name} is in {path}."
        for name in names
        for path, module in modules.items()
        if name in module.exports
    )


def in_order(
    entries: Iterable[str], modules: Mapping[str, Module], loaded: Collection[str] = ()
) -> list[Module]:
    """The entries and all that they import, but for `loaded`, each after what it imports."""
    ordered: dict[str, Module] = {}

    def visit(path: str, importers: tuple[str, ...]) -> None:
        if path in ordered or path in loaded:
            return
        trail = (*importers, path)
        for source, names, line in modules[path].imports:
            if source not in modules:
                hint = _where_exported(names, modules)
                raise ScriptError(f"there is no module {source}", path, line, hint)
            if missing := [name for name in names if name not in modules[source].exports]:
                message = f"{source} does not export {', '.join(missing)}"
                raise ScriptError(message, path, line, _where_exported(missing, modules))
            if source in trail:
                circle = trail[trail.index(source) :]
                message = f"these import each other: {' → '.join((*circle, source))}"
                raise ScriptError(message, path, line, others=circle)
            visit(source, trail)
        ordered[path] = modules[path]

    for entry in entries:
        visit(entry, ())
    return list(ordered.values())


def join(bundle: str, ordered: list[Module]) -> str:
    """What they import from modules that are not among them comes from site.js."""
    paths = {module.path for module in ordered}
    sources = {
        name: source
        for module in ordered
        for source, names, _ in module.imports
        if source not in paths
        for name in names
    }
    parts = [f"const $exports=wardenpress.bundles[{json.dumps(bundle)}]={{}};"]
    if sources:
        parts.append(f"const{{{','.join(sources)}}}=wardenpress.bundles.site;")
    for path, _, exports, code in ordered:
        for name in exports:
            if (other := sources.setdefault(name, path)) != path:
                message = f"{other} and {path} both export {name}"
                raise ScriptError(message, path, 1, "Rename one of them.", [other])
        names = f"{{{','.join(exports)}}}"
        parts.append(f"const{names}=Object.assign($exports,(()=>{{{code}\nreturn{names}}})());\n")
    return f"{{{''.join(parts)}}}\n"
