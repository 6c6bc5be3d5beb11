"""The scripts that pages load: a bundle for each folder, and a file for each added script."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from rjsmin import jsmin

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.model.project.library import Library
from wardenpress.render.card_names import translated_cards
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.assets.scripts.checks import OFFERED, check_names, check_not_moved
from wardenpress.web.assets.scripts.join import in_order, join
from wardenpress.web.assets.scripts.module import (
    Module,
    ScriptError,
    declared_names,
    is_module,
    read_module,
)
from wardenpress.web.assets.scripts.sources import (
    SITE,
    added_scripts,
    bundle_of,
    default_paths,
    default_text,
    theme_scripts,
)
from wardenpress.web.data.tables import script_json

_BROWSER_LIMITS = (
    "DICE",
    "SIDES",
    "DIGITS",
    "EXPLOSIONS",
    "ODDS_STEPS",
    "NESTED_ROLLS",
    "REPEATS",
    "RESULT_LENGTH",
)
_STRING_AREA = re.compile(r"[\"'`](\w+)\.")
_LEFT_OUT = "this script is left out"


def make_scripts(library: Library, theme: Theme) -> Made:
    bundler = _Bundler(theme)
    code = bundler.our_bundles() | bundler.projects_own_files()
    files: dict[str, str | bytes] = {}
    site_file = f"wardenpress/{SITE}.js"
    in_site = _strings(theme, code[site_file])
    for file, text in code.items():
        if file == site_file:
            head = f"var wardenpress = {script_json(_built(library, theme, in_site))};"
        else:
            strings = {k: words for k, words in _strings(theme, text).items() if k not in in_site}
            head = f"Object.assign(wardenpress.strings, {script_json(strings)});" if strings else ""
        # On the script's first line, so that a browser's errors give an added script's own lines.
        files[file] = f'"use strict";{head}{text}'
    return Made(files, tuple(bundler.problems))


class _Bundler:
    """A project's script that cannot be joined is left out with a warning, and ours still run."""

    def __init__(self, theme: Theme) -> None:
        self.problems: list[Problem] = []
        self._added = added_scripts(theme)
        self._texts = theme_scripts(theme)
        defaults = {path: default_text(path) for path in default_paths()}
        self._ours = {path: _our_module(path, text) for path, text in defaults.items()}
        self._modules = dict(self._ours)
        self._classics: dict[str, str] = {}
        self._in_site: set[str] = set()
        self._read({path: text for path, text in self._texts.items() if text != defaults.get(path)})

    def _read(self, own: dict[str, str]) -> None:
        for path, text in own.items():
            with self._warning(_LEFT_OUT):
                if path in self._ours:
                    self._modules[path] = self._replacement(path, text)
                elif is_module(text):
                    self._modules[path] = read_module(path, text)
                else:
                    self._classics[path] = text
        as_read = dict(self._modules)
        shared = {name for text in self._classics.values() for name in declared_names(text)}
        for path, text in own.items():
            try:
                if path not in self._ours:
                    check_not_moved(path, text, self._ours, as_read)
            except ScriptError as error:
                self._warn(error, _LEFT_OUT)
                self._modules.pop(path, None)
                self._classics.pop(path, None)
            if path in self._classics or self._modules.get(path) != self._ours.get(path):
                with self._warning("this script will stop here"):
                    check_names(path, text, self._ours, shared)

    def _replacement(self, path: str, text: str) -> Module:
        """It must have every export, since pages call some that no module imports."""
        module = read_module(path, text)
        if missing := [name for name in self._ours[path].exports if name not in module.exports]:
            raise _misfit(ScriptError(f"it does not export {', '.join(missing)}", path), path)
        return module

    def our_bundles(self) -> dict[str, str]:
        """Each replacement that does not fit gives way to our own script, until all can join."""
        while True:
            try:
                return self._join_ours()
            except ScriptError as error:
                replaced = [p for p, ours in self._ours.items() if self._modules[p] != ours]
                if not replaced:
                    raise
                path = next((p for p in (error.path, *error.others) if p in replaced), replaced[0])
                self._warn(_misfit(error, path), _LEFT_OUT)
                self._modules[path] = self._ours[path]

    def projects_own_files(self) -> dict[str, str]:
        """Each script that it adds to one of our folders, and each folder of its own."""
        groups = {file: [path] for each in self._added.values() for path, file in each.items()}
        for path in self._texts:
            if bundle_of(path) not in self._added:
                groups.setdefault(f"wardenpress/{bundle_of(path)}.js", []).append(path)
        files = dict.fromkeys(groups, "")
        for file, paths in groups.items():
            entries = [path for path in paths if path in self._modules]
            with self._warning(_LEFT_OUT):
                if ordered := in_order(entries, self._modules, self._in_site):
                    files[file] = join(file, ordered)
            files[file] += "".join(f"{self._classics[p]}\n" for p in paths if p in self._classics)
        return files

    def _join_ours(self) -> dict[str, str]:
        def modules_of(name: str, loaded: set[str]) -> list[Module]:
            paths = (p for p in self._texts if p in self._ours and bundle_of(p) == name)
            return in_order(paths, self._modules, loaded)

        site = modules_of(SITE, set())
        self._in_site = {module.path for module in site}
        code = {n: join(n, modules_of(n, self._in_site)) for n in self._added if n != SITE}
        offer = "".join(f"window.{name}=wardenpress.bundles.site.{name};" for name in OFFERED)
        code[SITE] = join(SITE, site) + offer
        return {f"wardenpress/{name}.js": text for name, text in code.items()}

    @contextmanager
    def _warning(self, consequence: str) -> Iterator[None]:
        try:
            yield
        except ScriptError as error:
            self._warn(error, consequence)

    def _warn(self, error: ScriptError, consequence: str) -> None:
        message, file = f"{error.message}, so {consequence}", f"templates/scripts/{error.path}"
        self.problems.append(
            Problem(Code.BAD_TEMPLATE, message, file, error.line, error.hint, "warning")
        )


def _misfit(error: ScriptError, path: str) -> ScriptError:
    message = f"this replacement does not fit this version of Wardenpress ({error.message})"
    hint = f"Make your changes in a fresh copy of templates/scripts/{path}. {error.hint}"
    return ScriptError(message, path, error.line if error.path == path else 1, hint.strip())


@lru_cache(maxsize=512)
def _our_module(path: str, text: str) -> Module:
    """Remembered, so that `serve` follows an edit of a project's styles or scripts sooner.

    Only our own scripts are minified, for the reason in minify.py.
    """
    module = read_module(path, text)
    return module._replace(code=jsmin(module.code))


def _built(library: Library, theme: Theme, strings: dict[str, str]) -> dict[str, object]:
    """templates/scripts/core/built.js has the type."""
    added = added_scripts(theme)
    return {
        "limits": {name: getattr(limits, name) for name in _BROWSER_LIMITS},
        "ruleSets": sorted((s.folder, s.title) for s in library.catalog.settings.rule_sets),
        "strings": strings,
        "cardNames": translated_cards(theme.strings),
        "bundles": {},
        "styled": [name for name in added if theme.folder(f"styles/{name}")],
        "added": {name: list(files.values()) for name, files in added.items() if files},
    }


def _strings(theme: Theme, code: str) -> dict[str, str]:
    """The strings of every area that the code names, so that it may also compute their keys."""
    areas = set(_STRING_AREA.findall(code))
    return {key: text for key, text in theme.strings.items() if key.partition(".")[0] in areas}
