"""The build: read, check, write."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from wardenpress.model.problem import CannotRun, Problem
from wardenpress.pipeline.cache import Cache, digest
from wardenpress.pipeline.files import scan
from wardenpress.pipeline.output import FILE_LIST, Output

Progress = Callable[[str], None]


class Options(NamedTuple):
    output: Path | None = None
    pdf: bool = True
    zip: bool = False
    strict: bool = False


class Outcome(NamedTuple):
    problems: list[Problem]
    files: tuple[str, ...] = ()
    """Everything in the output; nothing if the build failed, and left the last one as it was."""
    changed: int = 0
    no_pdf_because: str = ""


def build(root: Path, options: Options, progress: Progress) -> Outcome:
    output, found, cache = Output(root, options.output), scan(root), Cache(root)
    name = digest(str(output.folder))
    inputs = digest(repr((found, options[1:])))
    last = cache.load(f"files-{name}") or {"inputs": "", "files": {}}
    intact = {path: was[0] for path, was in last["files"].items() if output.stamp(path) == was[1]}
    if last["inputs"] == inputs and len(intact) == len(last["files"]):
        del intact[FILE_LIST]
        return Outcome([Problem(*values) for values in last["problems"]], tuple(intact))

    # Imported only now, so that a build with nothing to do is over at once.
    from wardenpress.pipeline.pool import WorkerPool
    from wardenpress.pipeline.project import in_order, read_project
    from wardenpress.pipeline.staged_output import StagedOutput
    from wardenpress.pipeline.writing import Writer, WriterCache

    def fails(problems: list[Problem]) -> bool:
        return any(options.strict or problem.severity == "error" for problem in problems)

    with WorkerPool(root) as pool:
        project = read_project(pool, found, cache, remember=True)
        if fails(project.problems):
            return Outcome(project.problems)
        with output.staging() as stage:
            staged_output = StagedOutput(output, stage, intact)
            writer = Writer(project, staged_output, cache.load(f"jobs-{name}", WriterCache))
            no_pdf_because = ""
            try:
                writer.plan(options.pdf)
            except CannotRun as error:
                no_pdf_because = str(error)
                writer.plan(pdf=False)
            made = writer.write(pool, progress)
            if options.zip and not fails(made):
                staged_output.write_zip()
            problems = in_order([*project.problems, *made, *staged_output.problems()])
            if fails(problems):
                return Outcome(problems)
            staged_output.commit()

    files = {path: (content, output.stamp(path)) for path, content in staged_output.digests.items()}
    files[FILE_LIST] = "", output.stamp(FILE_LIST)
    inputs = "" if no_pdf_because else inputs
    cache.save(f"jobs-{name}", writer.to_cache())
    cache.save(f"files-{name}", {"inputs": inputs, "files": files, "problems": problems})
    return Outcome(
        problems, tuple(staged_output.digests), len(staged_output.staged), no_pdf_because
    )
