"""What each job made last time, and whether that is still up to date."""

from typing import NamedTuple

from wardenpress.model.problem import Problem
from wardenpress.pipeline.cache import digest
from wardenpress.pipeline.dependencies import TrackedCatalog
from wardenpress.pipeline.project import Project
from wardenpress.pipeline.worker import JobResult
from wardenpress.render.job import Job


class JobRun(NamedTuple):
    files: dict[str, str]
    """The digest of each file that it made, by path."""
    problems: tuple[Problem, ...]
    sources: list[str]
    """The source files that it opened."""
    inputs: str
    """A digest of the settings, the theme and those sources."""
    queries: str
    """What it asked the catalog, as JSON."""
    answers: str
    """A digest of the catalog's answers."""
    catalog_digest: str
    """The last catalog that gave those answers. While it is unchanged, they are not asked for."""
    page_counts: dict[str, int]


class JobHistory:
    def __init__(self, saved: dict[str, JobRun], project: Project) -> None:
        self.by_key = dict(saved)
        self._configuration = project.configuration.digest()
        self._print_configuration = project.configuration.print_digest()
        self._source_versions = project.source_versions
        self._catalog_digest = digest(
            project.catalog_digest + self._configuration + repr(project.catalog.printed)
        )
        self._catalog = TrackedCatalog(project.catalog)

    def is_up_to_date(self, job: Job, intact: dict[str, str]) -> bool:
        """Whether running the job again would change nothing."""
        key = job.key
        last_run = self.by_key.get(key)
        if not last_run or not last_run.files.items() <= intact.items():
            return False
        if last_run.inputs != self._inputs(job, last_run.sources):
            return False
        if last_run.catalog_digest != self._catalog_digest:
            if last_run.answers != self._catalog.replay(last_run.queries):
                return False
            self.by_key[key] = last_run._replace(catalog_digest=self._catalog_digest)
        return True

    def add(self, job: Job, result: JobResult) -> None:
        files = {path: file.digest for path, file in result.files.items()}
        inputs = self._inputs(job, result.sources)
        self.by_key[job.key] = JobRun(
            files,
            result.problems,
            result.sources,
            inputs,
            result.queries,
            result.answers,
            self._catalog_digest,
            result.page_counts,
        )

    def problems(self, jobs: list[Job]) -> list[Problem]:
        return [problem for job in jobs for problem in self.by_key[job.key].problems]

    def _inputs(self, job: Job, sources: list[str]) -> str:
        versions = [self._source_versions.get(file, "") for file in sources]
        configuration = self._print_configuration if job.label else self._configuration
        return digest(" ".join([configuration, *versions]))
