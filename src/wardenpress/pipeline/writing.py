"""Turns a checked project into a draft of its output, repeating only what must be repeated."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from wardenpress.model.problem import Problem, has_errors
from wardenpress.pipeline.cache import digest
from wardenpress.pipeline.crew import Crew
from wardenpress.pipeline.draft import Draft
from wardenpress.pipeline.indexing import Indexer
from wardenpress.pipeline.project import Project, in_order
from wardenpress.pipeline.records import Record, Records
from wardenpress.pipeline.workbench import Done
from wardenpress.press.engine import require_pango
from wardenpress.press.jobs import print_jobs
from wardenpress.render.job import Job
from wardenpress.web.assets.offline import final_files
from wardenpress.web.search import document as search_document
from wardenpress.web.site import site_jobs


class Remembered(NamedTuple):
    """What one build's writer leaves for the next."""

    records: dict[str, Record]
    search_files: dict[str, str]


class Writer:
    def __init__(self, project: Project, draft: Draft, saved: Remembered | None) -> None:
        self._saved, search_files = saved or ({}, {})
        self._project = project
        self._draft = draft
        self._indexer = Indexer(draft, search_files)
        self._printing = list(print_jobs(project.catalog))

    def plan(self, pdf: bool) -> None:
        """Decides which jobs to run. Raises CannotRun if PDFs are due and cannot be made."""
        project, intact = self._project, self._draft.intact
        if not pdf:
            project.keep_printables(self._keep_earlier_pdfs())
        self._records = Records(self._saved, project)
        due = [job for job in self._printing if pdf and not self._records.standing(job, intact)]
        if due:
            require_pango()
        pages, documents = list(site_jobs(project.catalog)), search_document.jobs(project.catalog)
        due += [
            job
            for job in documents
            if not (self._indexer.files and self._records.standing(job, intact))
        ]
        self._due = due + [job for job in pages if not self._records.standing(job, intact)]
        self._jobs = [*pages, *documents, *(self._printing if pdf else ())]

    def write(self, crew: Crew, progress: Callable[[str], None]) -> list[Problem]:
        project, draft, records = self._project, self._draft, self._records
        staged: dict[str, str] = {}
        for job, done in _run(crew, project, self._due, draft.stage, progress):
            records.note(job, done)
            staged.update((path, file) for path, (_, file) in done.files.items())
            for path, words in done.words.items():
                self._indexer.note(path, words)
        for job in self._jobs:
            for path, content in records.by_key[job.key].files.items():
                draft.add(path, content, staged.get(path, ""), job.source)
        problems = records.problems(self._jobs)
        if not has_errors(problems):
            self._indexer.write()
            digests = dict(sorted(draft.digests.items()))
            for path, text in final_files(digests, project.theme, project.look.settings).items():
                draft.write(path, text)
        return problems

    def remembered(self) -> Remembered:
        """PDFs that were only skipped are remembered too."""
        known = self._records.by_key
        keys = (job.key for job in (*self._jobs, *self._printing))
        return Remembered({key: known[key] for key in keys if key in known}, self._indexer.files)

    def _keep_earlier_pdfs(self) -> frozenset[str]:
        draft = self._draft
        listed = {each.url for each in self._project.catalog.printables()}
        files = {path: draft.output.folder / path for path in listed & {*draft.output.written()}}
        kept = frozenset(path for path, f in files.items() if f.is_file() and f.resolve() == f)
        for path in sorted(kept):
            draft.add(path, draft.intact.get(path) or digest(files[path].read_bytes()))
        return kept


def check_print(project: Project, progress: Callable[[str], None]) -> list[Problem]:
    """The project's problems, with those that only show when its PDFs are laid out."""
    require_pango()
    with Crew(project.root) as crew:
        done = _run(crew, project, list(print_jobs(project.catalog)), None, progress)
        return in_order([*project.problems, *(p for _, each in done for p in each.problems)])


def _run(
    crew: Crew,
    project: Project,
    jobs: list[Job],
    stage: str | None,
    progress: Callable[[str], None],
) -> Iterator[tuple[Job, Done]]:
    slow, finished = sum(1 for job in jobs if job.label), 0
    if slow:
        progress("Typesetting…")
    for job, done in crew.run(jobs, project.look, project.catalog, stage) if jobs else ():
        if job.label:
            finished += 1
            progress(f"  {finished:>{len(str(slow))}}/{slow}  {job.label}")
        yield job, done
