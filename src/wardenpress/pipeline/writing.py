"""Turns a checked project into its staged output, repeating only what must be repeated."""

from collections.abc import Callable, Iterator
from shutil import copyfile
from typing import NamedTuple

from wardenpress.kinds.jobs import print_jobs, site_jobs
from wardenpress.model.print.printables import preview_url
from wardenpress.model.problem import CannotRun, Problem, has_errors
from wardenpress.pipeline.cache import Cache, digest
from wardenpress.pipeline.indexing import Indexer
from wardenpress.pipeline.job_history import JobHistory, JobRun
from wardenpress.pipeline.output.staged import StagedOutput
from wardenpress.pipeline.pool import WorkerPool
from wardenpress.pipeline.project import Project
from wardenpress.pipeline.worker import JobResult
from wardenpress.press.engine import require_pango
from wardenpress.render.job import PROGRESS, Job
from wardenpress.web.assets.offline import final_files
from wardenpress.web.pages.to_print import make_print_page
from wardenpress.web.search import documents as search_documents


class WriterCache(NamedTuple):
    """What one build's writer leaves for the next."""

    history: dict[str, JobRun]
    search_files: dict[str, str]


class Writer:
    def __init__(self, project: Project, staged_output: StagedOutput, cache: Cache) -> None:
        self._cache, self._cache_name = cache, f"jobs-{staged_output.output.id}"
        self._saved = cache.load(self._cache_name, WriterCache) or WriterCache({}, {})
        self._project = project
        self.staged_output = staged_output
        self._indexer = Indexer(staged_output, self._saved.search_files)
        self._printing = list(print_jobs(project.catalog))
        printables = project.catalog.printables()
        staged_output.for_press = {each.url for each in printables if each.is_for_press}
        self._due: list[Job] = []
        self._locations: dict[str, str] = {}
        """Where each file that a job has made waits in the stage."""

    def plan(self, pdf: bool, other: "Writer | None") -> str:
        """Decides which jobs to run. If PDFs are due and cannot be made, returns the reason.

        `other` has written another edition, whose files are copied where they would be the same.
        """
        reason = ""
        try:
            self._plan(pdf)
        except CannotRun as error:
            reason = str(error)
            self._plan(pdf=False)
        if other:
            theirs = JobHistory(other._history.by_key, self._project)
            self._due = [job for job in self._due if not self._copy(job, other, theirs)]
        return reason

    def _copy(self, job: Job, other: "Writer", theirs: JobHistory) -> bool:
        """The search index needs the words of the jobs that make its documents, so those run."""
        source = other.staged_output
        if job.make is search_documents.make_documents or not theirs.is_up_to_date(
            job, source.digests
        ):
            return False
        run = self._history.by_key[job.key] = theirs.by_key[job.key]
        for path in run.files:
            self._locations[path] = f"{self.staged_output.stage}/copy-{len(self._locations)}"
            copyfile(source.staged.get(path) or source.output.folder / path, self._locations[path])
        return True

    def _plan(self, pdf: bool) -> None:
        project, intact = self._project, self.staged_output.intact
        if not pdf:
            project.keep_printables(self._keep_earlier_pdfs())
        self._history = JobHistory(self._saved.history, project)
        due = [
            job for job in self._printing if pdf and not self._history.is_up_to_date(job, intact)
        ]
        if due:
            require_pango()
        pages = list(site_jobs(project.catalog))
        self._print_pages = [job for job in pages if job.make is make_print_page]
        pages = [job for job in pages if job.make is not make_print_page]
        documents = list(search_documents.jobs(project.catalog, project.size_of))
        due += [
            job
            for job in documents
            if not (self._indexer.files and self._history.is_up_to_date(job, intact))
        ]
        self._due = due + [job for job in pages if not self._history.is_up_to_date(job, intact)]
        self._jobs = [*pages, *documents, *(self._printing if pdf else ())]

    def write(self, pool: WorkerPool, progress: Callable[[str], None]) -> list[Problem]:
        project, staged_output = self._project, self.staged_output
        self._write(self._jobs, self._due, pool, progress)
        if self._print_pages:
            # These pages count the pages of the PDFs, so they are made last.
            if project.catalog.printed is None:
                project.keep_printables(_page_counts(self._history, self._printing))
            history = self._history = JobHistory(self._history.by_key, project)
            due = [
                j for j in self._print_pages if not history.is_up_to_date(j, staged_output.intact)
            ]
            self._write(self._print_pages, due, pool, progress)
            self._jobs += self._print_pages
        problems = self._history.problems(self._jobs)
        if not has_errors(problems):
            self._indexer.write()
            for path, text in final_files(staged_output.site(), project.theme).items():
                staged_output.write(path, text)
        return problems

    def _write(
        self, jobs: list[Job], due: list[Job], pool: WorkerPool, progress: Callable[[str], None]
    ) -> None:
        for job, result in _run(pool, self._project, due, self.staged_output.stage, progress):
            self._history.add(job, result)
            self._locations.update((path, file.location) for path, file in result.files.items())
            self._indexer.made |= result.words
        for job in jobs:
            for path, content in self._history.by_key[job.key].files.items():
                self.staged_output.add(path, content, self._locations.get(path, ""), job.source)

    def save_history(self) -> None:
        """Keeps the history of skipped PDFs too, so that --no-pdf does not make them due."""
        known = self._history.by_key
        keys = (job.key for job in (*self._jobs, *self._printing))
        history = {key: known[key] for key in keys if key in known}
        self._cache.save(self._cache_name, WriterCache(history, self._indexer.files))

    def _keep_earlier_pdfs(self) -> dict[str, int]:
        """Keeps the PDFs of earlier builds that are up to date, and gives their page counts."""
        staged_output, output = self.staged_output, self.staged_output.output
        listed = {each.url for each in self._project.catalog.printables()}
        previews = set(map(preview_url, listed))
        files = {path: output.folder / path for path in (listed | previews) & {*output.written()}}
        kept = {
            path: staged_output.intact.get(path) or digest(file.read_bytes())
            for path, file in sorted(files.items())
            if file.is_file() and file.resolve() == file
        }
        if not kept:
            return {}
        history = JobHistory(self._saved.history, self._project)
        jobs = [job for job in self._printing if history.is_up_to_date(job, kept)]
        current = frozenset(path for job in jobs for path in history.by_key[job.key].files)
        for path in sorted(current):
            staged_output.add(path, kept[path])
        staged_output.outdated = kept.keys() - current - previews
        return _page_counts(history, jobs)


def _page_counts(history: JobHistory, jobs: list[Job]) -> dict[str, int]:
    return {url: n for job in jobs for url, n in history.by_key[job.key].page_counts.items()}


def check_print(project: Project, progress: Callable[[str], None]) -> list[Problem]:
    """The problems that only show when the project's PDFs are laid out."""
    require_pango()
    with WorkerPool(project.root) as pool:
        results = _run(pool, project, list(print_jobs(project.catalog)), None, progress)
        return [problem for _, each in results for problem in each.problems]


def _run(
    pool: WorkerPool,
    project: Project,
    jobs: list[Job],
    stage: str | None,
    progress: Callable[[str], None],
) -> Iterator[tuple[Job, JobResult]]:
    if not jobs:
        return
    slow, finished = sum(1 for job in jobs if job.label), 0
    if slow:
        progress("Typesetting…")
    PROGRESS.set(lambda line: progress(f"    {line}"))
    for job, result in pool.run(jobs, project.configuration, project.catalog, stage):
        if job.label:
            finished += 1
            progress(f"  {finished:>{len(str(slow))}}/{slow}  {job.label}")
        yield job, result
