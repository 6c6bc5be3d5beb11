"""Joins modules into one classic script.

Each module runs in a function, so its other names are private. Its exports are constants of the
whole bundle, so an import needs no code, and nothing that another script declares can reach them.
"""

from collections.abc import Collection, Iterable, Mapping

from wardenpress.web.assets.comments import without_comments
from wardenpress.web.assets.scripts.module import Module, ScriptError

# Exports also become globals, for a project's own scripts, unless the browser has that name.
_SHARE = """const $share = (names = {}) => {
for (const name in names) if (!Object.hasOwn(window, name)) window[name] = names[name];
return Object.assign((wardenpress.bundles[%s] ??= {}), names);
};
"""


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
        for source, names, line in modules[path].imports:
            if source not in modules:
                hint = _where_exported(names, modules)
                raise ScriptError(f"there is no module {source}", path, line, hint)
            if missing := [name for name in names if name not in modules[source].exports]:
                message = f"{source} does not export {', '.join(missing)}"
                raise ScriptError(message, path, line, _where_exported(missing, modules))
            if source in (trail := (*importers, path)):
                circle = " → ".join((*trail[trail.index(source) :], source))
                raise ScriptError(f"these import each other: {circle}", path, line)
            visit(source, trail)
        ordered[path] = modules[path]

    for entry in entries:
        visit(entry, ())
    return list(ordered.values())


def join(quoted_name: str, ordered: list[Module]) -> str:
    """What they import from modules that are not among them comes from site.js."""
    paths = {module.path for module in ordered}
    sources = {
        name: source
        for module in ordered
        for source, names, _ in module.imports
        if source not in paths
        for name in names
    }
    parts = [f"const {{{','.join(sources)}}} = wardenpress.bundles.site;\n"] if sources else []
    for module in ordered:
        for name in module.exports:
            if sources.setdefault(name, module.path) != module.path:
                message = f"{sources[name]} also exports {name}"
                raise ScriptError(message, module.path, hint="Rename one of them.")
        names, code = f"{{{','.join(module.exports)}}}", without_comments(module.code)
        parts.append(f"const {names}=$share((()=>{{\n{code}\nreturn{names}}})());\n")
    return f"{{\n{_SHARE % quoted_name}{''.join(parts)}}}\n"
