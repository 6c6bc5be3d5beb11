"""The work that one process does for a build: reading files, and running jobs."""

from __future__ import annotations

import gc
import pickle
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeVar

from wardenpress.codes import Code
from wardenpress.model.problem import Problem, ProblemError
from wardenpress.model.project.catalog import Catalog
from wardenpress.model.project.secrecy import Cut
from wardenpress.model.project.summary import Summary
from wardenpress.pipeline.cache import digest, to_json
from wardenpress.pipeline.configuration import Configuration
from wardenpress.pipeline.dependencies import TrackedLibrary
from wardenpress.pipeline.output.folder import new_folder
from wardenpress.pipeline.source_files import SourceFiles
from wardenpress.render.job import Job, Made
from wardenpress.web.search.documents import holds_documents
from wardenpress.web.search.index import FileWords, words_of

Item = TypeVar("Item")
Result = TypeVar("Result")


class ReadResult(NamedTuple):
    summary: Summary
    text_digest: str
    """A digest of the file's text, and of what was cut from it."""
    catalog_digest: str
    """A digest of what the catalog learns from it."""


class StagedFile(NamedTuple):
    digest: str
    location: str
    """Where it waits to be moved into the output. Empty if nothing is being written."""


class JobResult(NamedTuple):
    """What a job made, and what it depended on: see `JobRun`."""

    files: dict[str, StagedFile]
    """By path in the output folder."""
    problems: tuple[Problem, ...]
    sources: list[str]
    queries: str
    answers: str
    words: dict[str, FileWords]
    """For each file of search documents, what the index needs of it."""
    page_counts: dict[str, int]


class Worker:
    def __init__(self, root: Path) -> None:
        self.source_files = SourceFiles(root)

    def map(self, method: Callable[[Worker, Item], Result], batch: list[Item]) -> list[Result]:
        return [method(self, item) for item in batch]

    def read(self, file: str, cut: Cut | None = None) -> ReadResult:
        summary = self.source_files.summarise(file, cut)
        catalog_digest = digest(
            to_json(summary._replace(problems=(), citations=(), typed_links=()))
        )
        text_digest = self.source_files.digests.get(file, "")
        return ReadResult(
            summary, digest(f"{text_digest}{cut}") if cut else text_digest, catalog_digest
        )

    def read_cut(self, asked: tuple[str, Cut]) -> ReadResult:
        return self.read(*asked)

    def read_one_of_many(self, file: str) -> ReadResult:
        """Reading leaves next to no garbage, yet looking for it takes a tenth as long again.

        All that the process holds is hidden from the collector, garbage too. So this is not for
        the few files that `serve` reads after each save.
        """
        result = self.read(file)
        gc.freeze()
        return result

    def prepare(
        self, configuration: Configuration, catalog: Catalog | bytes, stage: str | None
    ) -> None:
        """Comes before any job. Without a `stage`, jobs run but their files are not written.

        `catalog` may be pickled, so that the parent pickles it once for all its workers.
        """
        from wardenpress.render.theme import Theme

        known = catalog if isinstance(catalog, Catalog) else pickle.loads(catalog)
        self.source_files.call_home(configuration.strings["site.home"])
        self._library = TrackedLibrary(self.source_files, known)
        self._theme = Theme(configuration.templates, configuration.strings, configuration.settings)
        self._own_templates = configuration.own_templates
        self._stage = stage and new_folder(f"{stage}/")
        self._staged = 0

    def run(self, job: Job) -> JobResult:
        made = self._make(job)
        files, words = {}, {}
        for path, content in made.files.items():
            data = content.encode(errors="replace") if isinstance(content, str) else content
            files[path] = StagedFile(digest(data), self._stage_file(data))
            if holds_documents(path):
                words[path] = words_of(data)
        sources, self._library.opened = list(self._library.opened), {}
        queries = self._library.tracked_catalog.take_queries()
        return JobResult(files, made.problems, sources, *queries, words, dict(made.page_counts))

    def _make(self, job: Job) -> Made:
        try:
            return job.make(self._library, self._theme, *job.arguments)
        except ProblemError as error:
            return Made({}, (error.problem,))
        except Exception as error:
            if problem := self._template_fault(error):
                return Made({}, (problem,))
            raise

    def _template_fault(self, error: Exception) -> Problem | None:
        """Blames an error in a template on the innermost of the project's own templates."""
        frames = []
        for frame, line in traceback.walk_tb(error.__traceback__):
            # Jinja corrects line numbers itself, except in a macro that was called from Python.
            if template := frame.f_globals.get("__jinja_template__"):
                line = template.get_corresponding_lineno(line)
            frames.append((frame.f_code.co_filename, line))
        if not (self._own_templates and any(name.startswith("templates/") for name, _ in frames)):
            return None
        own = [frame for frame in frames if frame[0] in self._own_templates]
        file, line = own[-1] if own else (self._own_templates[0], 1)
        hint = "Compare it with the default template of this name, or remove it to use that."
        return Problem(Code.BAD_TEMPLATE, f"{type(error).__name__}: {error}", file, line, hint)

    def _stage_file(self, data: bytes) -> str:
        if not self._stage:
            return ""
        self._staged += 1
        path = f"{self._stage}/{self._staged}"
        with open(path, "wb") as stream:
            stream.write(data)
        return path
