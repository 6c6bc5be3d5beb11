from pathlib import Path

import click

from wardenpress.cli import options, report
from wardenpress.model.problem import CannotRun
from wardenpress.model.project.secrecy import Edition
from wardenpress.model.wording import counted


@click.command()
@click.option("--no-pdf", is_flag=True, help="Write only the site, and remove out-of-date PDFs.")
@click.option("--zip", "pack", is_flag=True, help="Also pack it all as site.zip.")
@click.option(
    "-o",
    "output",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to write, if not the project's output folder.",
)
@options.edition
@options.strict
@options.force_build
@click.pass_obj
def build(
    root: Path,
    no_pdf: bool,
    pack: bool,
    output: Path | None,
    edition: Edition | None,
    strict: bool,
    force: bool,
) -> None:
    """Write the site and the PDFs."""
    from wardenpress.pipeline import build as pipeline
    from wardenpress.pipeline.files import SOURCE_NAMES

    if not any((root / name).exists() for name in SOURCE_NAMES):
        hint = "Run this in a project's folder, or start one with: wardenpress init my-game"
        click.echo(f"There is no content/ or tables/ here, so the site is empty. {hint}", err=True)
    wanted = pipeline.Options(output, not no_pdf, pack, strict, force, edition)
    try:
        outcome = pipeline.build(root, wanted, report.progress)
    except OSError as error:
        advice = "No file is half-written. Put this right, and build again."
        raise CannotRun(f"the build could not finish: {error}. {advice}") from error
    report.print_problems(root, outcome.problems)
    if not outcome.files:
        click.echo(f"Nothing was written: {report.tally(outcome.problems)}.")
        raise SystemExit(1)
    for note in outcome.notes:
        click.echo(report.printable(note))
    pages, pdfs = (sum(f.endswith(end) for f in outcome.files) for end in (".html", ".pdf"))
    made = f"{counted(pages, 'page')} and {counted(pdfs, 'PDF')}"
    changed = counted(outcome.changed, "file")
    click.echo(f"Built {made} ({changed} changed): {report.tally(outcome.problems)}.")
    for line in outcome.remarks.lines:
        click.echo(report.printable(line))
    folder = Path(next(iter(outcome.remarks.folders.values())))
    click.echo(f"Open {(output or root / folder.name) / 'index.html'}")
    if outcome.no_pdf_because:
        raise CannotRun(f"the site is written, but not the PDFs. {outcome.no_pdf_because}")
