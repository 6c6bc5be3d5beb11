"""The scripts that pages load: a bundle for each folder, and a file for each added script."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from wardenpress import limits
from wardenpress.codes import Code
from wardenpress.model.problem import Problem
from wardenpress.model.project.library import Library
from wardenpress.render.job import Made
from wardenpress.render.theme import Theme
from wardenpress.web.assets.comments import without_comments
from wardenpress.web.assets.compact import compact_script
from wardenpress.web.assets.scripts.former_files import FORMER_FILES
from wardenpress.web.assets.scripts.join import in_order, join
from wardenpress.web.assets.scripts.module import Module, ScriptError, is_module, read_module
from wardenpress.web.assets.scripts.replacements import classic_replacement, copy_hint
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
        self._texts = theme_scripts(theme)
        self._added = added_scripts(theme)
        self._ours = {path: default_text(path) for path in default_paths()}
        self._modules = {path: _our_module(path, text) for path, text in self._ours.items()}
        self._in_site: set[str] = set()

    def our_bundles(self) -> dict[str, str]:
        changed = {path: text for path, text in self._texts.items() if text != self._ours.get(path)}
        defaults = dict(self._modules)
        for path, text in changed.items():
            with self._warning("this script is left out"):
                if is_module(text) and path in FORMER_FILES and path not in self._ours:
                    raise ScriptError(
                        "the script that it replaced has moved", path, 1, copy_hint(path)
                    )
                if is_module(text):
                    self._modules[path] = read_module(path, text)
        for path, text in changed.items():
            with self._warning("this script is left out"):
                if not is_module(text) and (path in self._ours or path in FORMER_FILES):
                    self._modules = classic_replacement(path, text, self._modules)
        with self._warning("the default scripts are used instead of your replacements"):
            return self._join_ours()
        self._modules |= defaults
        return self._join_ours()

    def projects_own_files(self) -> dict[str, str]:
        """Each script that it adds to one of our folders, and each folder of its own."""
        groups = {file: [path] for each in self._added.values() for path, file in each.items()}
        for path in self._texts:
            if bundle_of(path) not in self._added:
                groups.setdefault(f"wardenpress/{bundle_of(path)}.js", []).append(path)
        files = dict.fromkeys(groups, "")
        for file, paths in groups.items():
            if entries := [path for path in paths if path in self._modules]:
                with self._warning("this script is left out"):
                    ordered = in_order(entries, self._modules, self._in_site)
                    name = file.removeprefix("wardenpress/").removesuffix(".js")
                    files[file] = join(script_json(name), ordered) if ordered else ""
            classic = "".join(f"{self._texts[p]}\n" for p in paths if not is_module(self._texts[p]))
            files[file] += (
                classic if file.startswith("wardenpress/added/") else without_comments(classic)
            )
        return files

    def _join_ours(self) -> dict[str, str]:
        def modules_of(name: str, loaded: set[str]) -> list[Module]:
            paths = (p for p in self._texts if p in self._ours and p in self._modules)
            return in_order((p for p in paths if bundle_of(p) == name), self._modules, loaded)

        site = modules_of(SITE, set())
        self._in_site = {module.path for module in site}
        bundles = {name: modules_of(name, self._in_site) for name in self._added} | {SITE: site}
        return {f"wardenpress/{n}.js": join(script_json(n), each) for n, each in bundles.items()}

    @contextmanager
    def _warning(self, consequence: str) -> Iterator[None]:
        try:
            yield
        except ScriptError as error:
            message, file = f"{error.message}, so {consequence}", f"templates/scripts/{error.path}"
            self.problems.append(
                Problem(Code.BAD_TEMPLATE, message, file, error.line, error.hint, "warning")
            )


@lru_cache(maxsize=512)
def _our_module(path: str, text: str) -> Module:
    """Remembered, so that `serve` follows an edit of a project's styles or scripts sooner."""
    module = read_module(path, text)
    return module._replace(code=compact_script(module.code))


def _built(library: Library, theme: Theme, strings: dict[str, str]) -> dict[str, object]:
    """templates/scripts/core/built.js has the type."""
    added = added_scripts(theme)
    return {
        "limits": {name: getattr(limits, name) for name in _BROWSER_LIMITS},
        "ruleSets": sorted((s.folder, s.title) for s in library.catalog.settings.rule_sets),
        "strings": strings,
        "bundles": {},
        "styled": [name for name in added if theme.folder(f"styles/{name}")],
        "added": {name: list(files.values()) for name, files in added.items() if files},
    }


def _strings(theme: Theme, code: str) -> dict[str, str]:
    """The strings of every area that the code names, so that it may also compute their keys."""
    areas = set(_STRING_AREA.findall(code))
    return {key: text for key, text in theme.strings.items() if key.partition(".")[0] in areas}
