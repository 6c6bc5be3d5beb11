"""A project's settings and theme: what every page and PDF depends on."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from wardenpress.bundled import bundled
from wardenpress.codes import Code
from wardenpress.model.problem import Problem, ProblemError
from wardenpress.model.project.summary import Summary
from wardenpress.model.settings import Settings
from wardenpress.pipeline.cache import digest
from wardenpress.pipeline.files import read_text, scan
from wardenpress.read import settings as settings_file
from wardenpress.read.fonts import FontFinder
from wardenpress.read.look import Themes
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


def read_configuration(root: Path, files: Collection[str]) -> Configuration:
    problems: list[Problem] = []

    def text_of(folder: Path, file: str) -> str:
        try:
            return read_text(folder, file, problems)
        except ProblemError as error:
            problems.append(error.problem)
            return ""

    def read_theme(folder: Path, names: Collection[str]) -> tuple[dict[str, str], dict[str, str]]:
        """The text of its templates, and of its strings files."""
        templates, strings = {}, {}
        for file in names:
            if not file.endswith(_THEME_ENDINGS):
                message, hint = "this is no template, style or script", "Images go in content/."
                problems.append(Problem(Code.IGNORED_FILE, message, file, 1, hint, "warning"))
            elif file.startswith(STRINGS):
                strings[file] = text_of(folder, file)
            else:
                templates[file.removeprefix("templates/")] = text_of(folder, file)
        return templates, strings

    home = bundled("templates").parent
    own = [] if home == root.resolve() else [f for f in files if f.startswith("templates/")]
    default_templates, default_strings = read_theme(home, scan(home, ("templates",)).stamps)
    own_templates, own_strings = read_theme(root, own)
    strings = Strings(default_strings, own_strings, "\n".join(own_templates.values()))

    templates = default_templates | own_templates
    themes = Themes(templates, FontFinder(files, lambda file: (root / file).read_bytes()))

    text = text_of(root, settings_file.FILE) if settings_file.FILE in files else ""
    settings, summary = settings_file.read_settings(text, strings, themes, files)
    problems += (*strings.problems, *themes.problems)
    summary = summary._replace(problems=(*summary.problems, *problems))
    return Configuration(settings, templates, settings.strings, own, summary)
