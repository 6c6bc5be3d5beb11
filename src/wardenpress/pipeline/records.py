"""What each job made last time, and whether that still stands."""

from typing import NamedTuple

from wardenpress.model.problem import Problem
from wardenpress.pipeline.cache import digest
from wardenpress.pipeline.project import Project
from wardenpress.pipeline.recording import RecordingCatalog
from wardenpress.pipeline.workbench import Done
from wardenpress.render.job import Job


class Record(NamedTuple):
    files: dict[str, str]
    problems: tuple[Problem, ...]
    sources: list[str]
    inputs: str
    """A digest of the settings, the theme and those sources."""
    questions: str
    answers: str
    outline: str
    """The catalog under which those answers were last seen to hold."""


class Records:
    def __init__(self, saved: dict[str, Record], project: Project) -> None:
        self.by_key = dict(saved)
        self._look = digest(repr(project.look[:3]))
        self._contents = project.contents
        self._outline = digest(project.outline + self._look + repr(project.catalog.printables()))
        self._catalog = RecordingCatalog(project.catalog)

    def standing(self, job: Job, intact: dict[str, str]) -> Record | None:
        """The job's record, if running it again would change nothing."""
        key = job.key
        record = self.by_key.get(key)
        if not record or not record.files.items() <= intact.items():
            return None
        if record.inputs != self._inputs(record.sources):
            return None
        if record.outline != self._outline:
            if record.answers != self._catalog.replay(record.questions):
                return None
            self.by_key[key] = record._replace(outline=self._outline)
        return record

    def note(self, job: Job, done: Done) -> None:
        files = {path: content for path, (content, _) in done.files.items()}
        inputs = self._inputs(done.sources)
        self.by_key[job.key] = Record(
            files,
            done.problems,
            done.sources,
            inputs,
            done.questions,
            done.answers,
            self._outline,
        )

    def problems(self, jobs: list[Job]) -> list[Problem]:
        return [problem for job in jobs for problem in self.by_key[job.key].problems]

    def _inputs(self, sources: list[str]) -> str:
        return digest(" ".join([self._look, *[self._contents.get(file, "") for file in sources]]))
