"""The build: read, check, write, commit."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wardenpress.model.problem import Problem, has_errors
from wardenpress.model.project.secrecy import Edition
from wardenpress.pipeline.cache import Cache, digest
from wardenpress.pipeline.files import Scan, scan
from wardenpress.pipeline.output.folder import Output
from wardenpress.pipeline.output.last_build import LastBuild, Remarks

if TYPE_CHECKING:
    from wardenpress.model.project.summary import TableSummary

Progress = Callable[[str], None]


class Options(NamedTuple):
    output: Path | None = None
    pdf: bool = True
    zip: bool = False
    strict: bool = False
    force: bool = False
    """Whether to replace files that no build wrote."""
    edition: Edition | None = None
    """None asks for the project's own, and for the Warden's beside it if they differ."""

    def fails_on(self, problems: list[Problem]) -> bool:
        return bool(problems) if self.strict else has_errors(problems)


class Outcome(NamedTuple):
    problems: list[Problem]
    files: tuple[str, ...] = ()
    """Everything in the first site; nothing if the build failed, and left the last as it was."""
    changed: int = 0
    no_pdf_because: str = ""
    notes: tuple[str, ...] = ()
    """What it removed from the output."""
    tables: tuple[TableSummary, ...] | None = None
    """Those of the whole project, unless nothing had to be read or nothing was built."""
    remarks: Remarks = Remarks()


def build(root: Path, options: Options, progress: Progress) -> Outcome:
    output, sources, cache = Output(root, options.output), scan(root), Cache(root)
    last_build, inputs = LastBuild(cache, output), _digest_inputs(sources, options)
    others = [Output(root, Path(each)) for each in list(last_build.remarks.folders.values())[1:]]
    if all(
        each.is_up_to_date(inputs) for each in (last_build, *(LastBuild(cache, o) for o in others))
    ):
        return Outcome(last_build.problems, last_build.site(), remarks=last_build.remarks)

    # Imported only now, so that a build with nothing to do is over at once.
    from wardenpress.pipeline.lock import turn_to_build

    with turn_to_build(cache, progress) as has_waited:
        if has_waited or last_build.is_superseded():
            sources, last_build = scan(root), LastBuild(cache, output)
        return _rebuild(root, sources, last_build, options, progress)


def _rebuild(
    root: Path, sources: Scan, usual: LastBuild, options: Options, progress: Progress
) -> Outcome:
    from wardenpress.pipeline.editions.editions import Editions, of_both
    from wardenpress.pipeline.editions.folders import folders_for, remarks_on
    from wardenpress.pipeline.output import ownership
    from wardenpress.pipeline.output.staged import StagedOutput
    from wardenpress.pipeline.pool import WorkerPool
    from wardenpress.pipeline.project import read_project
    from wardenpress.pipeline.writing import Writer

    cache = usual.cache
    with WorkerPool(root) as pool, ExitStack() as stages:
        editions = Editions(read_project(pool, sources, cache))
        editions.warden.readings.save()
        if options.fails_on(editions.problems):
            return Outcome(editions.problems)

        folders = folders_for(editions, options.edition, options.output)
        problems = editions.problems
        written: list[tuple[Writer, LastBuild]] = []
        # The whole edition comes first, so that the players' can reuse what has no secret.
        for edition, folder in reversed(folders.items()):
            last = (
                usual if folder == usual.output.folder else LastBuild(cache, Output(root, folder))
            )
            stage = stages.enter_context(last.output.staging())
            staged = StagedOutput(last.output, stage, last.intact)
            writer = Writer(editions.named(edition), staged, cache)
            no_pdf_because = writer.plan(options.pdf, written[0][0] if written else None)
            found = writer.write(pool, progress)
            if options.zip and not options.fails_on(found):
                found += staged.write_zip()
            if edition == "warden" != editions.own:
                staged.write(".gitignore", "*\n")
            found += staged.problems()
            problems = of_both(problems, found) if written else of_both([*problems, *found], ())
            if options.fails_on(problems):
                return Outcome(problems)
            written.insert(0, (writer, last))

        for writer, last in () if options.force else written:
            ownership.refuse_foreign_files(writer.staged_output, last)
        notes: list[str] = []
        remarks = remarks_on(editions, folders)
        # With PDFs still to make, the next build has work to do even if no source changes.
        inputs = None if no_pdf_because else _digest_inputs(sources, options)
        for writer, last in written:
            staged = writer.staged_output
            notes += ownership.copy_edited_files(staged, last)
            if editions.secrets and staged.output.folder == folders.get("players"):
                assets = {each.asset for each in editions.warden.summaries}
                notes += ownership.withdraw_unlisted_files(staged, last, assets)
            notes += ownership.describe_removals(staged)
            staged.commit()
            writer.save_history()
            last.replace(inputs, staged.digests, problems, remarks)

    first, tables = written[0][0].staged_output, editions.warden.catalog.tables()
    said = tuple(dict.fromkeys(notes))
    files = tuple(first.digests)
    return Outcome(problems, files, len(first.staged), no_pdf_because, said, tables, remarks)


def _digest_inputs(sources: Scan, options: Options) -> str:
    return digest(repr((sources, options._replace(force=False))))
