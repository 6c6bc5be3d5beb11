"""A project's settings and theme: what every page and PDF depends on."""

import posixpath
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
from wardenpress.read.yaml.fields import FieldReader

_THEME_ENDINGS = (".html", ".css", ".js", ".yaml", ".svg", ".xml", ".txt", ".json", ".ts")


class Configuration(NamedTuple):
    settings: Settings
    templates: dict[str, str]
    strings: dict[str, str]
    own_templates: list[str]
    summary: Summary

    def digest(self) -> str:
        """Covers everything here that a job can read."""
        return digest(repr((self.settings, self.templates, self.strings)))


def read_configuration(root: Path, files: Collection[str]) -> Configuration:
    problems: list[Problem] = []
    templates: dict[str, str] = {}
    strings: dict[str, str] = {}

    def text_of(folder: Path, file: str) -> str:
        try:
            return read_text(folder, file, problems)
        except ProblemError as error:
            problems.append(error.problem)
            return ""

    home = bundled("templates").parent
    own = [] if home == root.resolve() else [f for f in files if f.startswith("templates/")]
    for folder, names in ((home, scan(home, ("templates",)).stamps), (root, own)):
        for file in names:
            if not file.endswith(_THEME_ENDINGS):
                message, hint = "this is no template, style or script", "Images go in content/."
                problems.append(Problem(Code.IGNORED_FILE, message, file, 1, hint, "warning"))
            elif file.startswith("templates/strings/"):
                reader = FieldReader(file, text_of(folder, file))
                strings |= settings_file.read_strings(reader, reader.only_document())
                problems += reader.problems
            else:
                templates[file.removeprefix("templates/")] = text_of(folder, file)

    text = text_of(root, settings_file.FILE) if settings_file.FILE in files else ""
    settings, summary = settings_file.read_settings(text, strings, _folders(files))
    summary = summary._replace(problems=(*summary.problems, *problems))
    return Configuration(settings, templates, strings | settings.strings, own, summary)


def _folders(files: Collection[str]) -> set[str]:
    """Every folder within content/ and tables/."""
    folders = set()
    for folder in {file.rpartition("/")[0] for file in files if not file.startswith("templates/")}:
        folder = folder.partition("/")[2]
        while folder:
            folders.add(folder)
            folder = posixpath.dirname(folder)
    return folders
