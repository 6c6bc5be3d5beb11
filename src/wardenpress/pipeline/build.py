"""The build: read, check, write, commit."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wardenpress.model.problem import CannotRun, Problem, has_errors
from wardenpress.pipeline.cache import Cache, digest
from wardenpress.pipeline.files import Scan, scan
from wardenpress.pipeline.output.folder import Output
from wardenpress.pipeline.output.last_build import LastBuild, LeftOut

if TYPE_CHECKING:
    from wardenpress.model.project.summary import TableSummary
    from wardenpress.pipeline.output.staged import StagedOutput
    from wardenpress.pipeline.writing import Writer

Progress = Callable[[str], None]


class Options(NamedTuple):
    output: Path | None = None
    pdf: bool = True
    zip: bool = False
    strict: bool = False
    force: bool = False
    """Whether to replace files that no build wrote."""

    def fails_on(self, problems: list[Problem]) -> bool:
        return bool(problems) if self.strict else has_errors(problems)


class Outcome(NamedTuple):
    problems: list[Problem]
    files: tuple[str, ...] = ()
    """Everything in the site; nothing if the build failed, and left the last one as it was."""
    changed: int = 0
    no_pdf_because: str = ""
    notes: tuple[str, ...] = ()
    """What it removed from the output, or stopped linking to."""
    tables: tuple[TableSummary, ...] | None = None
    """Those of the site, unless nothing had to be read or nothing was built."""
    left_out: LeftOut = LeftOut()


def build(root: Path, options: Options, progress: Progress) -> Outcome:
    output, sources, cache = Output(root, options.output), scan(root), Cache(root)
    last_build = LastBuild(cache, output)
    if last_build.is_up_to_date(_digest_inputs(sources, options)):
        return Outcome(last_build.problems, last_build.site(), left_out=last_build.left_out)

    # Imported only now, so that a build with nothing to do is over at once.
    from wardenpress.pipeline.lock import turn_to_build

    with turn_to_build(cache, progress) as has_waited:
        if has_waited or last_build.is_superseded():
            sources, last_build = scan(root), LastBuild(cache, output)
        return _rebuild(root, sources, last_build, options, progress)


def _rebuild(
    root: Path, sources: Scan, last_build: LastBuild, options: Options, progress: Progress
) -> Outcome:
    from wardenpress.pipeline.output import ownership
    from wardenpress.pipeline.output.staged import StagedOutput
    from wardenpress.pipeline.pool import WorkerPool
    from wardenpress.pipeline.project import in_order, read_project
    from wardenpress.pipeline.writing import Writer

    output, cache = last_build.output, last_build.cache
    with WorkerPool(root) as pool:
        project = read_project(pool, sources, cache, update_cache=True)
        if options.fails_on(project.problems):
            return Outcome(project.problems)

        with output.staging() as stage:
            staged = StagedOutput(output, stage, last_build.intact)
            writer = Writer(project, staged, cache)
            no_pdf_because = _plan(writer, options)
            job_problems = writer.write(pool, progress)
            problems = in_order([*project.problems, *_finish(staged, job_problems, options)])
            if options.fails_on(problems):
                return Outcome(problems)
            if not options.force:
                ownership.refuse_foreign_files(staged, last_build)
            notes = (
                *ownership.copy_edited_files(staged, last_build),
                *ownership.describe_removals(staged),
            )
            staged.commit()

    writer.save_history()
    # With PDFs still to make, the next build has work to do even if no source changes.
    inputs = None if no_pdf_because else _digest_inputs(sources, options)
    last_build.replace(inputs, staged.digests, problems, project.left_out)
    files, tables = tuple(staged.digests), project.catalog.tables()
    return Outcome(
        problems, files, len(staged.staged), no_pdf_because, notes, tables, project.left_out
    )


def _digest_inputs(sources: Scan, options: Options) -> str:
    """Leaves out the output folder, since each has a cache of its own."""
    return digest(repr((sources, options._replace(output=None, force=False))))


def _plan(writer: Writer, options: Options) -> str:
    """Plans the site alone if the PDFs cannot be made here, and returns the reason."""
    try:
        writer.plan(options.pdf)
    except CannotRun as error:
        writer.plan(pdf=False)
        return str(error)
    return ""


def _finish(staged: StagedOutput, job_problems: list[Problem], options: Options) -> list[Problem]:
    """Packs the site if asked, and adds any problems with the addresses of its files."""
    if options.zip and not options.fails_on(job_problems):
        job_problems = [*job_problems, *staged.write_zip()]
    return [*job_problems, *staged.problems()]
