"""What `serve` makes only when it is asked for: PDFs, and pages that link to all of them.

None of it is written to the output folder, which so never links to a PDF that it lacks.
"""

import tempfile
import threading
from pathlib import Path
from typing import NamedTuple

from wardenpress.kinds.jobs import print_jobs, site_jobs
from wardenpress.model.problem import Problem, has_errors
from wardenpress.model.project.secrecy import Edition
from wardenpress.pipeline.cache import Cache, digest
from wardenpress.pipeline.editions.editions import Editions
from wardenpress.pipeline.files import Scan, scan
from wardenpress.pipeline.job_history import JobHistory, JobRun
from wardenpress.pipeline.output.folder import Output
from wardenpress.pipeline.pool import WorkerPool
from wardenpress.pipeline.project import Project, read_project
from wardenpress.pipeline.worker import JobResult, Worker
from wardenpress.pipeline.writing import WriterCache
from wardenpress.render.job import Job


class Typeset(NamedTuple):
    pdf: bytes | None
    """None if the problems include an error."""
    problems: tuple[Problem, ...]


class _InThisProcess(WorkerPool):
    """Requests come in threads, and only the main one may start workers."""

    def _start_processes(self, count: int) -> None:
        pass


class OnRequest:
    def __init__(self, root: Path, edition: Edition, folder: Path) -> None:
        self._root, self._output, self._cache = root, Output(root, folder), Cache(root)
        self._edition = edition
        self._opening, self._typesetting = threading.Lock(), threading.Lock()
        self._opened: tuple[Scan, Project] | None = None
        self._built: tuple[object, dict[str, JobRun]] = None, {}
        self._runs: dict[str, JobRun] = {}
        self._pdfs: dict[str, bytes] = {}

    def pdf_urls(self) -> list[str]:
        return [each.url for each in self._project().catalog.printables()]

    def pdf(self, url: str) -> Typeset | None:
        """As the sources are now, or None if they ask for no such PDF.

        It is typeset again only if something in it has changed.
        """
        with self._typesetting:
            project = self._project()
            if not (job := _job_for(url, project)):
                return None
            if has_errors(project.problems):
                return Typeset(None, tuple(project.problems))
            file = self._output.folder / url
            built = {url: file.read_bytes()} if file.is_file() else {}
            for runs, pdfs in ((self._runs, self._pdfs), (self._built_runs(), built)):
                run = runs.get(job.key)
                is_intact = run and url in pdfs and digest(pdfs[url]) == run.files.get(url)
                if run and is_intact and JobHistory(runs, project).is_up_to_date(job, run.files):
                    return Typeset(pdfs[url], run.problems)
            result, files = self._run(job, project)
            history = JobHistory(self._runs, project)
            history.add(job, result)
            self._runs, self._pdfs = history.by_key, self._pdfs | files
            return Typeset(files.get(url), result.problems)

    def page(self, path: str) -> bytes | None:
        """A page of the site with every link to a PDF, or None if the built one will do."""
        if (key := self._pages_that_list_pdfs().get(path)) is None:
            return None
        project = self._project()
        if not project.catalog.printables() or has_errors(project.problems):
            return None
        job = next((job for job in site_jobs(project.catalog) if job.key == key), None)
        return self._run(job, project)[1].get(path) if job else None

    def _pages_that_list_pdfs(self) -> dict[str, str]:
        """The key of the job for each."""
        runs = self._built_runs().items()
        return {
            path: key for key, run in runs if '"printables"' in run.queries for path in run.files
        }

    def _built_runs(self) -> dict[str, JobRun]:
        name = f"jobs-{self._output.id}"
        if (stamp := self._cache.stamp(name)) != self._built[0]:
            saved = self._cache.load(name, WriterCache)
            self._built = stamp, saved.history if saved else {}
        return self._built[1]

    def _project(self) -> Project:
        with self._opening:
            sources = scan(self._root)
            if not self._opened or self._opened[0] != sources:
                whole = read_project(_InThisProcess(self._root), sources, self._cache)
                self._opened = sources, Editions(whole).named(self._edition)
            return self._opened[1]

    def _run(self, job: Job, project: Project) -> tuple[JobResult, dict[str, bytes]]:
        with tempfile.TemporaryDirectory(prefix="wardenpress-") as stage:
            worker = Worker(self._root)
            worker.prepare(project.configuration, project.catalog, stage)
            result = worker.run(job)
            files = result.files.items()
            return result, {path: Path(each.location).read_bytes() for path, each in files}


def _job_for(url: str, project: Project) -> Job | None:
    """A booklet's other copies are listed after it, and come from its job."""
    jobs, job = list(print_jobs(project.catalog)), None
    for each in project.catalog.printables():
        job = next((own for own in jobs if own.label.startswith(each.url)), job)
        if each.url == url:
            return job
    return None
