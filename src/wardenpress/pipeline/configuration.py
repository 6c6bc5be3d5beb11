"""A project's settings and theme: what every page and PDF depends on."""

import re
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from wardenpress.bundled import bundled
from wardenpress.codes import Code
from wardenpress.kinds.registry import kind_of
from wardenpress.model.problem import Problem, ProblemError
from wardenpress.model.project.secrecy import Cut
from wardenpress.model.project.summary import Summary
from wardenpress.model.settings import Settings
from wardenpress.pipeline.cache import digest
from wardenpress.pipeline.files import read_text, scan
from wardenpress.read import settings as settings_file
from wardenpress.read.fonts import FontFinder
from wardenpress.read.look import Themes
from wardenpress.read.old_site import old_title
from wardenpress.read.strings import FOLDER as STRINGS
from wardenpress.read.strings import Strings

_THEME_ENDINGS = (".html", ".css", ".js", ".yaml", ".yml", ".svg", ".xml", ".txt", ".json", ".ts")
_SITE_ONLY = re.compile(r"(styles|scripts|worker|preview)/|themes/[^/]+/site\.css$")


class Configuration(NamedTuple):
    settings: Settings
    templates: dict[str, str]
    strings: dict[str, str]
    own_templates: list[str]
    summary: Summary

    def digest(self) -> str:
        """Covers everything here that a job can read."""
        return digest(repr((self.settings, self.templates, self.strings)))

    def print_digest(self) -> str:
        """The same without the site's styles and scripts, unless a template includes one."""
        html = "".join(text for path, text in self.templates.items() if path.endswith(".html"))
        kept = {
            p: t
            for p, t in self.templates.items()
            if not _SITE_ONLY.match(p) or f'"{p}"' in html or f"'{p}'" in html
        }
        return self._replace(templates=kept).digest()


class _ThemeFiles(NamedTuple):
    templates: dict[str, str]
    strings: dict[str, str]
    problems: list[Problem]


def read_configuration(root: Path, files: Collection[str], cut: Cut | None = None) -> Configuration:
    home = bundled("templates").parent
    own = [] if home == root.resolve() else [f for f in files if f.startswith("templates/")]
    default = _default_theme(home, tuple(scan(home, ("templates",)).stamps.items()))
    projects = _read_theme(root, own)
    problems = [*default.problems, *projects.problems]
    strings = Strings(default.strings, projects.strings, "\n".join(projects.templates.values()))

    templates = default.templates | projects.templates
    themes = Themes(templates, FontFinder(files, lambda file: (root / file).read_bytes()))

    text = _text_of(root, settings_file.FILE, problems) if settings_file.FILE in files else ""
    kinds = {file: kind_of(file) for file in files}
    old = (f for f, kind in kinds.items() if kind == "old_site" and not f.lower().endswith(".md"))
    title = next(filter(None, (old_title(each, _text_of(root, each, [])) for each in old)), "")
    settings, summary = settings_file.read_settings(text, strings, themes, kinds, cut, title)
    problems += (*strings.problems, *themes.problems)
    summary = summary._replace(problems=(*summary.problems, *problems))
    return Configuration(settings, templates, settings.strings, own, summary)


@lru_cache(maxsize=1)
def _default_theme(home: Path, stamps: tuple[tuple[str, str], ...]) -> _ThemeFiles:
    """Remembered until one of its files changes, since `serve` needs it after each save."""
    return _read_theme(home, dict(stamps), "utf-8")


def _read_theme(folder: Path, files: Collection[str], encoding: str | None = None) -> _ThemeFiles:
    templates, strings, problems = theme = _ThemeFiles({}, {}, [])
    for file in files:
        if not file.endswith(_THEME_ENDINGS):
            message, hint = "this is no template, style or script", "Images go in content/."
            problems.append(Problem(Code.IGNORED_FILE, message, file, 1, hint, "warning"))
        elif file.startswith(STRINGS):
            strings[file] = _text_of(folder, file, problems, encoding)
        elif file.startswith("templates/themes/") and file.endswith(".svg") and not encoding:
            from wardenpress.read.copies import public_copy

            # A drawing in a project's own theme is published within its styles.
            drawing = public_copy(file, _text_of(folder, file, problems).encode())
            templates[file.removeprefix("templates/")] = drawing.decode()
        else:
            templates[file.removeprefix("templates/")] = _text_of(folder, file, problems, encoding)
    return theme


def _text_of(folder: Path, file: str, problems: list[Problem], encoding: str | None = None) -> str:
    try:
        return read_text(folder, file, problems, encoding)
    except ProblemError as error:
        problems.append(error.problem)
        return ""
